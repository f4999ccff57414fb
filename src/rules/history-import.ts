import type { MessageParams } from './messages.ts';

export const historyFields = [
  'employee_id',
  'email',
  'course_title',
  'course_id',
  'completed_at',
  'status',
  'score',
  'hours',
  'minutes',
  'expires_on',
] as const;
export type HistoryField = (typeof historyFields)[number];

export const historyUses = [...historyFields, 'ignore'] as const;
export type HistoryUse = (typeof historyUses)[number];

/** Every row has exactly one. `known` is already recorded, and `repeated` is an earlier row again. */
export const historyOutcomes = ['new', 'known', 'repeated', 'skipped', 'rejected'] as const;
export type HistoryOutcome = (typeof historyOutcomes)[number];

/** How a file's course came by its card, or from `record_only` on, why it has none. */
export const courseMatches = [
  'earlier',
  'id',
  'slug',
  'external_id',
  'title',
  'chosen',
  'record_only',
  'left_out',
  'ambiguous',
] as const;
export type CourseMatch = (typeof courseMatches)[number];

export const historyCourses = 20_000;

/** Why a row of a history file was rejected or skipped. */
export const historyReasons = {
  noKey: 'The row has neither an employee id nor an e-mail address.',
  unknownPerson: 'Nobody here has the id or address “{{value}}”. Import people first, leavers too.',
  twoPeople:
    'The id “{{id}}” and the address {{email}} are not the same person’s. If the ids are the old system’s own, leave their column out.',
  idRounded:
    'The id “{{value}}” was rounded by a spreadsheet. Format the column as text and export it again.',
  idLostZeros:
    'The id “{{value}}” looks like {{existing}} with different leading zeros. Format the column as text and export it again.',
  ownRecord: 'This is your own record. Another administrator must import the row.',
  wrongCellCount:
    'The row has {{found}} values, but there are {{expected}} columns. A separator may be missing, or a value may need quotation marks.',
  noCourse: 'The row names no course.',
  badCourse: '“{{value}}” is damaged, or longer than {{max}} characters.',
  courseAmbiguous: 'Several cards match this course. Choose one in the preview, or give its slug.',
  courseLeftOut: 'Its course was left out.',
  noDate: 'The row has no date of completion.',
  badDate: '“{{value}}” is not a date.',
  badTime: 'The time in “{{value}}” cannot be read. Write it as 14:30, 14:30Z or 14:30+01:00.',
  futureDate: '“{{value}}” is in the future.',
  expiresTooEarly: 'It expires on “{{value}}”, before it was completed.',
  badScore: '“{{value}}” is not a score from 0 to 100.',
  badDuration: '“{{value}}” is not a length of time such as 1.5, 90 min or 01:30:00.',
  badStatus: '“{{value}}” is not a known status. Use completed, in progress or failed.',
  noExpiry: 'Its status is “{{value}}”, but it has no expiry date.',
  notComplete: 'Its status is “{{value}}”.',
  noStatus: 'It has neither a status nor a date.',
} as const;
export type HistoryReason = keyof typeof historyReasons;

export interface HistoryNote {
  column: string;
  code: HistoryReason;
  params: MessageParams;
}
