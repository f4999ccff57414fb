import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import type { MentionRule, Subject } from '#platform/personal-data.ts';
import { erasedName } from '#rules/privacy.ts';

/** Of the scripts that space their words. In the others, a name runs on into the text around it. */
const letter = String.raw`[0-9a-z\u00C0-\u052F]`;

const literal = (text: string) => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);

/** For `like`, on a text whose ASCII letters have been lowered. Any other letter that has cases, and each of its own signs, can be anything. */
const likeOf = (text: string) =>
  `%${text.replaceAll(/(?![a-zA-Z])[\p{Changes_When_Casemapped}\\%]/gu, '_').toLowerCase()}%`;

/** PostgreSQL patterns for a person in plain text, or in the text of a JSON value. `likes` and `rough` are quicker, and let more through. */
function patternsFor({ names, addresses }: Subject, isJson: boolean) {
  const stored = (text: string) => (isJson ? JSON.stringify(text).slice(1, -1) : text);
  const written = (text: string) => literal(stored(text));
  // In JSON, the letter of an escape such as \n belongs to no word.
  const notAfter = (before: string) =>
    isJson ? String.raw`(?:(?<!${before})(?<!\\)|(?<=\\[nrt]))` : `(?<!${before})`;

  function name(text: string): string {
    if (text.includes(' ')) return `${notAfter(letter)}${written(text)}(?!${letter})`;
    // A lone "Will" or "May" is the person only where it is the whole of a name.
    return isJson ? `(?<="(?:name|before|after)": ")${written(text)}(?=")` : `^${written(text)}$`;
  }
  const address = (text: string) =>
    String.raw`${notAfter(String.raw`[\w.+-]`)}${written(text)}(?![\w-]|\.\w)`;

  return {
    likes: [...names, ...addresses].map((text) => likeOf(stored(text))),
    rough: [...names, ...addresses].map(written).join('|'),
    exact: [...names.map(name), ...addresses.map(address)].join('|'),
  };
}

const asText = (column: string) => sql`(${sql.ref(column)}::text collate "und-x-icu")`;

function has(column: string, subject: Subject, isJson: boolean): RawBuilder<boolean> {
  const { likes, rough, exact } = patternsFor(subject, isJson);
  if (rough === '') return sql`false`;
  return sql`case when lower(${sql.ref(column)}::text collate "C") like any(${likes}::text[])
    then case when ${asText(column)} ~* ${rough} then ${asText(column)} ~* ${exact} else false end else false end`;
}

function without(column: string, subject: Subject, isJson: boolean) {
  const replaced = sql`regexp_replace(${asText(column)}, ${patternsFor(subject, isJson).exact}, ${erasedName}, 'gi')`;
  return sql`${sql.ref(column)} = ${replaced}::${sql.raw(isJson ? 'jsonb' : 'text')}`;
}

const columnsOf = ({ texts = [], json = [] }: MentionRule) => [
  ...texts.map((column) => ({ column, isJson: false })),
  ...json.map((column) => ({ column, isJson: true })),
];

/** The condition for the rows in which the person's name or address is written out. */
export const mentioning = (rule: MentionRule, subject: Subject) =>
  sql<boolean>`(${sql.join(
    columnsOf(rule).map(({ column, isJson }) => has(column, subject, isJson)),
    sql` or `,
  )})`;

export async function eraseMentions(
  { db }: Context,
  rule: MentionRule,
  subject: Subject,
): Promise<void> {
  if (rule.erase === 'keep') return;
  const [table, rows] = [sql.table(rule.table), mentioning(rule, subject)];
  if (rule.erase === 'delete') {
    await sql`delete from ${table} where ${rows}`.execute(db);
    return;
  }

  const changes = columnsOf(rule).map(({ column, isJson }) => without(column, subject, isJson));
  const update = sql`update ${table} set ${sql.join(changes)} where ${rows}`;
  const [indexed] = rule.texts ?? [];
  if (!rule.search || !indexed) {
    await update.execute(db);
    return;
  }
  const changed = await sql<{
    id: number;
    text: string;
  }>`${update} returning id, ${sql.ref(indexed)} as text`.execute(db);
  for (const { id, text } of changed.rows)
    await sql`update ${table} set search = ${rule.search(text)} where id = ${id}`.execute(db);
}

/** Jobs are outside the organisation's schema, and the queue keeps those that are done, with their errors. */
export async function eraseFromJobs({ db, org }: Context, subject: Subject): Promise<void> {
  for (const column of ['data', 'output'])
    await sql`
      update pgboss.job set ${without(column, subject, true)}
      where data ->> 'orgId' = ${String(org.id)} and ${has(column, subject, true)}
    `.execute(db);
}
