import type { RawBuilder } from 'kysely';
import type { PrivacyTopic, RetentionRule } from '#rules/privacy.ts';
import type { Context } from './context.ts';
import type { Tables } from './db/kysely.ts';

/** The person whom an export or an erasure is about. */
export interface Subject {
  id: number;
  /** Those that they have or had, and nobody else has now. */
  names: string[];
  addresses: string[];
  /** Their addresses, employee ids and user names, in lower case. */
  keys: string[];
  /** Their handle and their slug as a mentor, which are parts of links. */
  slugs: string[];
}

type Table = keyof Tables;
type Column<T extends Table> = keyof Tables[T] & string;

interface Rule<T extends Table> {
  table: T;
  /** The columns that hold the person's id or, with `via`, the id of a row that the first rule for that table finds. */
  by?: Column<T> | Column<T>[];
  via?: Table;
  /** Finds the rows in place of `by`, which then only says which columns are provided for. */
  where?: (subject: Subject) => RawBuilder<boolean>;

  /** An export has every column unless these say otherwise. `shows: []` leaves the rows out. */
  shows?: Column<T>[];
  hides?: Column<T>[];
  /** Narrows an export, and not an erasure. */
  showsWhere?: RawBuilder<boolean>;
  /** More for an export, such as the words that an id stands for. */
  adds?: Record<string, RawBuilder<unknown>>;
  /** Exported beside the table, in place of rows that the person may see only in sum. */
  summary?: { name: string; query: (subject: Subject, now: Date) => RawBuilder<unknown> };

  /** People keep their row and id, so a row that is kept names nobody. An object gives the values that blank it. */
  erase:
    | 'delete'
    | 'keep'
    | Partial<Record<Column<T>, string | boolean | null | RawBuilder<unknown>>>
    | ((ctx: Context, rows: RawBuilder<boolean>, subject: Subject) => Promise<unknown>);
  /** Erasure waits until the organisation's period for this has run, counted from `since`. */
  retention?: { rule: RetentionRule; since: RawBuilder<Date> };
  /** The kind of owner under which the rows have files, and the column with its id. They are exported and erased too. */
  files?: { kind: string; id: Column<T> };
}

interface Mention<T extends Table> {
  table: T;
  texts?: Column<T>[];
  json?: Column<T>[];
  /** Without this, the name is replaced. A kept row is the organisation's own wording, and the preview counts it. */
  erase?: 'delete' | 'keep';
  /** Makes the table's `search` column again from its first text. */
  search?: (text: string) => string;
}

type AnyRule = { [T in Table]: Rule<T> }[Table];
type AnyMention = { [T in Table]: Mention<T> }[Table];
export type PersonRule = AnyRule & { topic: PrivacyTopic };
export type MentionRule = AnyMention & { topic: PrivacyTopic };

/** How a module exports and erases one person. */
export interface PersonalData {
  /** List a table before those that refer to it: erasure goes backwards. */
  rules?: PersonRule[];
  /** Where a name or an address can be written out, whoever the row belongs to. */
  mentions?: MentionRule[];
}

export const about = (topic: PrivacyTopic, ...rules: AnyRule[]): PersonRule[] =>
  rules.map((rule) => ({ ...rule, topic }));

export const namedIn = (topic: PrivacyTopic, ...mentions: AnyMention[]): MentionRule[] =>
  mentions.map((mention) => ({ ...mention, topic }));

/** For rows that are someone else's, or the organisation's, and only say that the person acted. They are kept. */
export const actedOn = (
  ...rules: { [T in Table]: Required<Pick<Rule<T>, 'table' | 'by' | 'shows'>> }[Table][]
): PersonRule[] => rules.map((rule) => ({ ...rule, erase: 'keep', topic: 'actions' }));
