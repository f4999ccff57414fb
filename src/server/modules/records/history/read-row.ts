import type { HistoryOptions } from '#contract/history-import.ts';
import type { personFinder } from '#modules/people/api.ts';
import { today, type Clock } from '#platform/clock.ts';
import { remembering } from '#platform/remembering.ts';
import {
  placeholder,
  spreadsheetError,
  tidyId,
  vaguePlaceholder,
} from '#platform/tabular/cells.ts';
import { columnLabel } from '#platform/tabular/columns.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import type { HistoryField, HistoryNote, HistoryReason } from '#rules/history-import.ts';
import type { MessageParams } from '#rules/messages.ts';
import { momentOfDay } from '../moments.ts';
import type { Survey } from './survey.ts';
import { splitTime, timeReader } from './times.ts';
import { readCredit, readScore, readStatus } from './values.ts';

interface Reading extends Survey, HistoryOptions {
  columns: string[];
  clock: Clock;
  findPerson: Awaited<ReturnType<typeof personFinder>>;
}

const longestName = 200;
const neverExpires = /^(never|no expiry|no expiration|does not expire)$|\b9999\b/i;
const shown = (value: string) => value.slice(0, 60).toWellFormed();

/** One row's cells by field, and the first thing found wrong with them. A missing column reads as empty. */
function cellsOf({ cells }: Row, { columns, uses }: Reading) {
  const notes: HistoryNote[] = [];
  function text(field: HistoryField): string {
    // A spreadsheet export puts a quote before what looks like a formula.
    const value = (cells[uses.indexOf(field)] ?? '')
      .replaceAll(/\s+/g, ' ')
      .replace(/^'(?=[-=+@])/, '');
    const isVague = field !== 'course_title' && vaguePlaceholder.test(value);
    return isVague || placeholder.test(value) ? '' : value;
  }
  function note(field: HistoryField, code: HistoryReason, params: MessageParams = {}): null {
    const column = columnLabel(columns, uses.indexOf(field));
    notes.push({ column, code, params: { value: shown(text(field)), ...params } });
    return null;
  }
  /** Null for an empty cell, and for one that cannot be read, which is noted. */
  const read = <T>(
    field: HistoryField,
    code: HistoryReason,
    parse: (value: string) => T | undefined,
  ) => (text(field) === '' ? null : (parse(text(field).normalize('NFKC')) ?? note(field, code)));
  const either = (first: HistoryField, second: HistoryField) =>
    text(first) || !uses.includes(second) ? first : second;
  return { notes, text, note, read, either };
}
type Cells = ReturnType<typeof cellsOf>;

function readCourse(cells: Cells) {
  const [code = '', title = ''] = (['course_id', 'course_title'] as const).map((field) => {
    const value = cells.text(field);
    const isBad =
      value.length > longestName || value.includes('\uFFFD') || spreadsheetError.test(value);
    return isBad ? (cells.note(field, 'badCourse', { max: longestName }) ?? '') : value;
  });
  if (!/[\p{L}\p{N}]/u.test(code + title)) {
    cells.note(cells.either('course_title', 'course_id'), 'noCourse');
    return { code: '', title: '' };
  }
  return { code: tidyId(code), title };
}

/** Why the row is no completion, if it is not. What has expired was completed once, but says so only with its expiry. */
function skipReason(cells: Cells, { uses }: Reading): HistoryReason | undefined {
  if (!uses.includes('status')) return undefined;
  if (cells.text('status') === '') return cells.text('completed_at') ? undefined : 'noStatus';
  const status = cells.read('status', 'badStatus', readStatus);
  if (status === 'expired' && !cells.text('expires_on')) cells.note('status', 'noExpiry');
  return status === 'unfinished' ? 'notComplete' : undefined;
}

/** Returns a function that says what one row holds, checked on its own. */
export function rowReader(reading: Reading) {
  const { clock, columns, readDay, findPerson, fullMarks, minimumCells } = reading;
  const readTime = timeReader(reading.timeZone);
  const todayIn = remembering((zone: string) => today(clock, zone));
  const middayIn = remembering((zone: string, day: string) => momentOfDay(clock, day, zone));

  function readWhen(cells: Cells, zone: string) {
    const { date, time } = splitTime(cells.text('completed_at').normalize('NFKC'));
    const day = readDay(date) ?? cells.note('completed_at', date ? 'badDate' : 'noDate');
    if (!day) return { day, completedAt: null };
    const completedAt = time
      ? (readTime(day, time) ?? cells.note('completed_at', 'badTime'))
      : middayIn(zone, day);
    if (completedAt && (time ? completedAt > clock.now() : day > todayIn(zone)))
      cells.note('completed_at', 'futureDate');
    return { day, completedAt };
  }

  function readExpiry(cells: Cells, day: string | null) {
    if (neverExpires.test(cells.text('expires_on'))) return null;
    const expiresOn = cells.read('expires_on', 'badDate', (text) => readDay(splitTime(text).date));
    if (expiresOn && day && expiresOn < day) cells.note('expires_on', 'expiresTooEarly');
    return expiresOn;
  }

  return (row: Row) => {
    const cells = cellsOf(row, reading);
    const skipped = skipReason(cells, reading);
    const who = cells.either('employee_id', 'email');
    const finding = findPerson(
      cells.text('employee_id').slice(0, 254).toWellFormed(),
      cells.text('email').slice(0, 254).toWellFormed(),
    );
    const person =
      'person' in finding ? finding.person : cells.note(who, finding.code, finding.params);
    const course = readCourse(cells);
    const when = readWhen(cells, person?.timeZone ?? reading.timeZone);
    const unit = cells.text('minutes') ? 'minutes' : 'hours';
    const values = {
      ...when,
      row: row.number,
      course,
      writtenPerson: shown(cells.text(who)),
      personId: person?.id ?? null,
      score: cells.read('score', 'badScore', (text) => readScore(text, fullMarks)),
      creditMinutes: cells.read(unit, 'badDuration', (text) => readCredit(text, unit)),
      expiresOn: readExpiry(cells, when.day),
    };

    // With a separator too many or too few, values sit in the wrong columns, and any other fault is a symptom.
    const [found, expected] = [row.cells.length, columns.length];
    if (found < minimumCells || row.cells.slice(expected).some(Boolean)) {
      const column = columnLabel(columns, Math.min(found, expected - 1));
      const note: HistoryNote = { column, code: 'wrongCellCount', params: { found, expected } };
      return { ...values, course: { code: '', title: '' }, outcome: 'rejected', note };
    }
    if (skipped) {
      cells.note('status', skipped);
      return { ...values, outcome: 'skipped', note: cells.notes.at(-1) };
    }
    return { ...values, outcome: cells.notes[0] ? 'rejected' : 'new', note: cells.notes[0] };
  };
}
