import { email as emailSchema, isTimeZone } from '#contract/common.ts';
import {
  bareAddress,
  isRoundedId,
  placeholder,
  spreadsheetError,
  tidyId,
  vaguePlaceholder,
} from '#platform/tabular/cells.ts';
import { columnLabel } from '#platform/tabular/columns.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import type { MessageParams } from '#rules/messages.ts';
import type { ColumnUse, ImportField, ImportReason } from '#rules/people.ts';
import { isAccepted, note, type Entry, type ManagerReference, type PersonFields } from './model.ts';
import { splitName } from './person-names.ts';
import { readStatus } from './read-status.ts';

export interface Reading {
  columns: readonly string[];
  uses: readonly ColumnUse[];
  /** The fewest cells that a row may have. */
  minimumCells: number;
  today: string;
  readDay(field: ImportField, text: string): string | undefined;
}

const longest = { field: 200, custom: 2000 };

const managerColumns = [
  ['manager_employee_id', 'id'],
  ['manager_email', 'email'],
  ['manager', 'any'],
  ['manager_name', 'name'],
] as const;

/** What one row says, checked on its own. */
export function readEntry(row: Row, reading: Reading): Entry {
  const entry: Entry = { row: row.number, fields: {}, custom: [], errors: [], warnings: [] };
  const cells = new Cells(row, reading, entry);

  const fields: Partial<PersonFields> = {
    // These say who the person is, so an empty cell never clears them.
    employeeId: readEmployeeId(cells),
    email: readEmail(cells),
    ...readName(cells),
    timeZone: readTimeZone(cells),
    jobTitle: cells.text('job_title'),
    department: cells.text('department'),
    ...readEmployment(cells, reading),
  };
  entry.fields = fields;
  readPlace(cells, entry);
  entry.managerReferences = readManager(cells);
  entry.namesManagerById = managerColumns.every(
    ([field, kind]) => cells.has(field) === (kind === 'id'),
  );

  for (const [index, use] of reading.uses.entries()) {
    if (use === 'custom')
      entry.custom.push([
        columnLabel(reading.columns, index),
        cells.at(index, longest.custom) ?? '',
      ]);
  }

  if (isAccepted(entry) && !fields.employeeId && !fields.email)
    cells.reject(cells.has('employee_id') ? 'employee_id' : 'email', 'noKey');

  // With a separator too many or too few, values sit in the wrong columns, and any other fault is a symptom.
  const expected = reading.columns.length;
  const hasSurplus = row.cells.slice(expected).some((cell) => cell !== '');
  if (hasSurplus || row.cells.length < reading.minimumCells) {
    const column = columnLabel(reading.columns, Math.min(row.cells.length, expected - 1));
    entry.errors = [note(column, 'wrongCellCount', { found: row.cells.length, expected })];
  }
  return entry;
}

/** A row's cells by field: undefined where the file has no such column, and null where the cell is empty. */
class Cells {
  readonly #row: Row;
  readonly #reading: Reading;
  readonly #entry: Entry;

  constructor(row: Row, reading: Reading, entry: Entry) {
    this.#row = row;
    this.#reading = reading;
    this.#entry = entry;
  }

  has(field: ImportField): boolean {
    return this.#reading.uses.includes(field);
  }

  column(field: ImportField): string {
    return columnLabel(this.#reading.columns, this.#reading.uses.indexOf(field));
  }

  reject(field: ImportField, code: ImportReason, params?: MessageParams): undefined {
    this.#entry.errors.push(note(this.column(field), code, params));
  }

  warn(field: ImportField, code: ImportReason, params?: MessageParams): undefined {
    this.#entry.warnings.push(note(this.column(field), code, params));
  }

  at(index: number, max: number): string | null | undefined {
    const value = (this.#row.cells[index] ?? '').replaceAll(/\s+/g, ' ');
    // Null is a real family name, but nobody is written NULL or null among names in ordinary case.
    if (value === '' || (placeholder.test(value) && value !== 'Null')) return null;

    const fault =
      value.length > max
        ? 'valueTooLong'
        : spreadsheetError.test(value)
          ? 'spreadsheetError'
          : value.includes('\uFFFD')
            ? 'unreadableText'
            : undefined;
    if (!fault) return value;
    this.#entry.errors.push(
      note(columnLabel(this.#reading.columns, index), fault, { value: value.slice(0, 60), max }),
    );
    return undefined;
  }

  text(field: ImportField): string | null | undefined {
    const index = this.#reading.uses.indexOf(field);
    return index < 0 ? undefined : this.at(index, longest.field);
  }

  /** For fields that hold a code, an address or a date, and never an ordinary word. */
  value(field: ImportField): string | null | undefined {
    const text = this.text(field);
    return text && vaguePlaceholder.test(text) ? null : text;
  }
}

function readEmployeeId(cells: Cells): string | undefined {
  const value = cells.value('employee_id');
  if (!value) return undefined;
  return isRoundedId(value) ? cells.reject('employee_id', 'idRounded', { value }) : tidyId(value);
}

function readEmail(cells: Cells): string | undefined {
  const value = cells.value('email');
  if (!value) return undefined;
  return (
    emailSchema.safeParse(bareAddress(value)).data ?? cells.reject('email', 'badEmail', { value })
  );
}

function readName(cells: Cells): Partial<PersonFields> {
  const [firstName, lastName, fullName] = [
    cells.text('first_name'),
    cells.text('last_name'),
    cells.text('full_name'),
  ];
  if (fullName && !(firstName && lastName)) return splitName(fullName);
  return { firstName: firstName ?? undefined, lastName: lastName ?? undefined };
}

const knownZones = new Set<string>();

function readTimeZone(cells: Cells): string | undefined {
  const value = cells.value('time_zone');
  if (!value) return undefined;
  // Asking Intl is slow, and a file repeats a few zones many times.
  if (!knownZones.has(value) && !isTimeZone(value))
    return cells.warn('time_zone', 'badTimeZone', { value });
  knownZones.add(value);
  return value;
}

function readEmployment(cells: Cells, reading: Reading): Partial<PersonFields> {
  const day = (field: ImportField) => {
    const value = cells.value(field);
    if (!value) return value;
    const result = reading.readDay(field, value);
    // HR systems write "no end" as the last day of the year 9999.
    if (result?.startsWith('9999')) return null;
    return result ?? cells.reject(field, 'badDate', { value });
  };
  const [firstHired, rehired, leaveDate] = [
    day('hire_date'),
    day('rehire_date'),
    day('leave_date'),
  ];
  const hireDate = rehired ?? firstHired;

  const word = cells.value('status');
  const stated = word
    ? (readStatus(word, cells.column('status')) ??
      cells.reject('status', 'badStatus', { value: word }))
    : undefined;

  // The leave date is the last day at work. One before the hire date belongs to an earlier employment.
  const ended = leaveDate && !(hireDate && hireDate > leaveDate) ? leaveDate : null;
  const hasPassed = ended !== null && ended < reading.today;
  const status = stated ?? (leaveDate === undefined ? undefined : hasPassed ? 'left' : 'active');
  if (ended && hasPassed && status !== 'left')
    cells.warn('leave_date', 'stayedPastLastDay', { value: ended });
  else if (ended && !hasPassed)
    cells.warn('leave_date', status === 'left' ? 'leftBeforeLastDay' : 'leavesLater', {
      value: ended,
    });

  if (status === undefined) return { hireDate };
  return {
    hireDate,
    status,
    leaveDate: status === 'left' ? (hasPassed ? ended : undefined) : null,
  };
}

function readPlace(cells: Cells, entry: Entry): void {
  const given = [
    cells.text('location'),
    cells.text('city'),
    cells.text('state'),
    cells.text('country'),
  ];
  if (given.every((part) => part === undefined)) return;

  const [location, city = null, state = null, country = null] = given;
  const name = location ?? [city, state, country].filter(Boolean).join(', ');
  entry.fields.location = name || null;
  if (name) entry.place = { name, city, state, country };
}

function readManager(cells: Cells): ManagerReference[] | undefined {
  const present = managerColumns.filter(([field]) => cells.has(field));
  if (present.length === 0) return undefined;
  return present.flatMap(([field, kind]) => {
    const text = cells.value(field);
    return text
      ? [
          {
            kind,
            value: text.includes('@') ? bareAddress(text) : tidyId(text),
            column: cells.column(field),
          },
        ]
      : [];
  });
}
