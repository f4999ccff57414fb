import type {
  ImportChange,
  ImportOptions,
  ImportSummary,
  RowOutcome,
} from '#contract/people-import.ts';
import type { Actor } from '#platform/context.ts';
import { columnLabel } from '#platform/tabular/columns.ts';
import { nameKey } from '#platform/text-search.ts';
import { personSearchVector } from '../directory.ts';
import { identifyPeople, rejectTakenAddresses } from './identify-people.ts';
import {
  isAccepted,
  isEntry,
  nameOf,
  valueOf,
  type ColumnOf,
  type Entry,
  type KnownPerson,
  type PlannedRow,
} from './model.ts';
import { protectAdministrators } from './protect-administrators.ts';
import { resolveManagers } from './resolve-managers.ts';

export interface Directory {
  people: KnownPerson[];
  departmentKeys: Set<string>;
  locationKeys: Set<string>;
}

const comparedFields = [
  ['employeeId', 'employee_id'],
  ['email', 'email'],
  ['firstName', 'first_name'],
  ['lastName', 'last_name'],
  ['jobTitle', 'job_title'],
  ['department', 'department'],
  ['location', 'location'],
  ['hireDate', 'hire_date'],
  ['leaveDate', 'leave_date'],
  ['status', 'status'],
  ['timeZone', 'time_zone'],
] as const;

/** When more than this share of the people is absent, the file may have been cut off. */
const usualShareOfLeavers = 0.1;

/**
 * Decides what each row does. It reads and writes nothing but the entries, to which it adds one for each
 * absent leaver. `planRow` then gives a row's plan, so that the caller need not hold all of them at once.
 */
export function planImport(
  entries: Entry[],
  directory: Directory,
  columns: readonly string[],
  options: ImportOptions,
  actor: Actor,
) {
  const { people } = directory;
  const columnOf: ColumnOf = (...fields) => {
    const index = fields.map((field) => options.uses.indexOf(field)).find((found) => found >= 0);
    return index === undefined ? (fields[0] ?? '') : columnLabel(columns, index);
  };

  identifyPeople(entries, people, columnOf);
  if (options.absentHaveLeft) addAbsentLeavers(entries, people);

  // A rejected row changes nothing, which can leave an address taken or close another cycle.
  const countAccepted = () => entries.filter(isAccepted).length;
  let before: number;
  do {
    before = countAccepted();
    protectAdministrators(entries, people, actor, columnOf);
    rejectTakenAddresses(entries, people, columnOf);
    resolveManagers(entries, people, columnOf);
  } while (countAccepted() < before);

  const positions = new Map(entries.map((entry, position) => [entry, position]));
  const byId = new Map<number | null | undefined, KnownPerson>(
    people.map((person) => [person.id, person]),
  );
  const changesOf = (entry: Entry) => findChanges(entry, byId.get(entry.known?.managerId));

  return {
    summary: summarise(entries, directory, changesOf),
    planRow: (entry: Entry) => planRow(entry, changesOf(entry), positions),
  };
}

/** Someone whose row was rejected is still in the file. Someone who is in it, and had left, is back. */
function addAbsentLeavers(entries: Entry[], people: readonly KnownPerson[]): void {
  const present = new Set(entries.map((entry) => entry.known));
  for (const { known, fields } of entries) {
    if (known?.status === 'left' && fields.status === undefined)
      Object.assign(fields, { status: 'active', leaveDate: null });
  }
  for (const known of people) {
    if (!known.isImported || known.status === 'left' || present.has(known)) continue;
    entries.push({
      row: null,
      known,
      fields: { status: 'left' },
      custom: [],
      errors: [],
      warnings: [],
    });
  }
}

const idOf = (person: Entry | KnownPerson) => (isEntry(person) ? person.known?.id : person.id);

function findChanges(entry: Entry, oldManager: KnownPerson | undefined): ImportChange[] {
  const { known, manager } = entry;
  const changes: ImportChange[] = [];

  for (const [key, field] of comparedFields) {
    const [from, to] = [known?.[key] || null, valueOf(entry, key) || null];
    const isSameName =
      (key === 'department' || key === 'location') && from && to && nameKey(from) === nameKey(to);
    if (from !== to && !isSameName) changes.push({ field, isCustom: false, from, to });
  }
  if (manager ? !oldManager || idOf(manager) !== oldManager.id : oldManager) {
    changes.push({
      field: 'manager',
      isCustom: false,
      from: oldManager ? nameOf(oldManager) : null,
      to: manager ? nameOf(manager) : null,
    });
  }
  for (const [field, value] of entry.custom) {
    const key = nameKey(field);
    const from =
      known?.custom && Object.hasOwn(known.custom, key) ? (known.custom[key] ?? null) : null;
    if (from !== (value || null)) changes.push({ field, isCustom: true, from, to: value || null });
  }
  return changes;
}

function outcomeOf(entry: Entry, changes: ImportChange[]): RowOutcome {
  if (entry.isSuperseded) return 'unchanged';
  if (!isAccepted(entry)) return 'rejected';
  if (!entry.known) return 'created';
  return changes.length > 0 ? 'updated' : 'unchanged';
}

function planRow(entry: Entry, changes: ImportChange[], positions: Map<Entry, number>): PlannedRow {
  const outcome = outcomeOf(entry, changes);
  const base = {
    position: positions.get(entry) ?? 0,
    row: entry.row,
    outcome,
    name: nameOf(entry),
    personId: entry.known?.id ?? null,
  } as const;
  if (outcome === 'rejected') return { ...base, person: null, changes: [], notes: entry.errors };
  if (outcome === 'unchanged') return { ...base, person: null, changes: [], notes: entry.warnings };

  const { manager } = entry;
  const [department, location] = [valueOf(entry, 'department'), valueOf(entry, 'location')];
  const identity = {
    employeeId: valueOf(entry, 'employeeId'),
    email: valueOf(entry, 'email'),
    firstName: valueOf(entry, 'firstName') ?? '',
    lastName: valueOf(entry, 'lastName') ?? '',
    jobTitle: valueOf(entry, 'jobTitle'),
  };
  return {
    ...base,
    changes,
    notes: entry.warnings,
    person: {
      ...identity,
      search: personSearchVector(identity),
      hireDate: valueOf(entry, 'hireDate'),
      leaveDate: valueOf(entry, 'leaveDate'),
      status: valueOf(entry, 'status') ?? 'active',
      timeZone: entry.fields.timeZone ?? null,
      department: department ? { name: department, key: nameKey(department) } : null,
      location: location
        ? {
            name: location,
            city: null,
            state: null,
            country: null,
            ...entry.place,
            key: nameKey(location),
          }
        : null,
      managerId: (manager && idOf(manager)) ?? null,
      managerPosition:
        manager && isEntry(manager) && !manager.known ? (positions.get(manager) ?? null) : null,
      custom: changes
        .filter(({ isCustom }) => isCustom)
        .map(({ field, to }) => ({ name: field, key: nameKey(field), value: to ?? '' })),
    },
  };
}

function summarise(
  entries: Entry[],
  directory: Directory,
  changesOf: (entry: Entry) => ImportChange[],
): ImportSummary {
  const outcomes = { created: 0, updated: 0, unchanged: 0, rejected: 0 };
  for (const entry of entries) outcomes[outcomeOf(entry, entry.known ? changesOf(entry) : [])] += 1;

  const accepted = entries.filter(isAccepted);
  const count = (test: (entry: Entry) => unknown) => accepted.filter(test).length;
  const countNew = (key: 'department' | 'location', existing: Set<string>) =>
    new Set(accepted.flatMap(({ fields }) => fields[key] ?? []).map(nameKey)).difference(existing)
      .size;

  const absent = count(({ row }) => row === null);
  const present = directory.people.filter(
    (person) => person.isImported && person.status !== 'left',
  ).length;
  return {
    ...outcomes,
    warnings: entries.filter(({ errors, warnings }) => errors.length === 0 && warnings.length > 0)
      .length,
    leavers: count(
      ({ known, fields }) => known && known.status !== 'left' && fields.status === 'left',
    ),
    rehires: count(
      ({ known, fields }) => known?.status === 'left' && fields.status && fields.status !== 'left',
    ),
    absent,
    newDepartments: countNew('department', directory.departmentKeys),
    newLocations: countNew('location', directory.locationKeys),
    needsConfirmation: absent > present * usualShareOfLeavers,
  };
}
