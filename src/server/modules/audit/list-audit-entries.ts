import { sql, type RawBuilder } from 'kysely';
import type { listAuditEntries as endpoint } from '#contract/audit.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { Context } from '#platform/context.ts';
import { inBulk } from '#platform/db/bulk.ts';
import { pageFrom, pageWithCount } from '#platform/db/sql.ts';

/** The modules that know these are in higher rows, so `app/` supplies them. */
export interface Directory {
  findNames: (ctx: Context, ids: number[]) => Promise<Map<number, string>>;
  /** A subquery for the ids of the people whom a search finds. */
  peopleMatching: (text: string) => RawBuilder<number>;
  timeZone: (ctx: Context) => Promise<string>;
}

/** Whether the text is in any value of a JSON column. Keys do not count. */
const hasValue = (
  column: string,
  text: string,
) => sql<boolean>`coalesce(${sql.ref(column)}, '{}') <> '{}' and exists (
  select from jsonb_path_query(${sql.ref(column)}, 'strict $.** ? (@.type() == "string")') as found (value)
  where strpos(lower(value #>> '{}' collate "und-x-icu"), lower(${text} collate "und-x-icu")) > 0
)`;

/** A search reads every entry of the period. */
export const listAuditEntries = (
  ctx: Context,
  input: CheckedInput<typeof endpoint>,
  directory: Directory,
) =>
  input.q
    ? inBulk(ctx, (bulk) => readEntries(bulk, input, directory))
    : readEntries(ctx, input, directory);

async function readEntries(
  ctx: Context,
  input: CheckedInput<typeof endpoint>,
  { findNames, peopleMatching, timeZone }: Directory,
) {
  let query = ctx.db
    .selectFrom('auditEntries as entry')
    .leftJoin('auditPersonalValues as personal', 'personal.entryId', 'entry.id')
    .selectAll('entry')
    .select('personal.details as personal')
    .orderBy('entry.id', 'desc');
  if (input.action) query = query.where('action', '=', input.action);
  const involves = (people: RawBuilder<unknown>) => sql<boolean>`(
    entry.actor_id in ${people} or entry.person_id in ${people} or (entry.details ->> 'impersonatorId')::bigint in ${people}
  )`;
  if (input.personId) query = query.where(involves(sql`(${input.personId})`));
  if (input.q)
    query = query.where((eb) =>
      eb.or([
        involves(peopleMatching(input.q)),
        hasValue('entry.details', input.q),
        hasValue('personal.details', input.q),
      ]),
    );
  const zone = await timeZone(ctx);
  if (input.from)
    query = query.where(
      sql<boolean>`entry.at >= ${input.from}::date::timestamp at time zone ${zone}`,
    );
  if (input.to)
    query = query.where(
      sql<boolean>`entry.at < (${input.to}::date + 1)::timestamp at time zone ${zone}`,
    );

  const { items, total } = await (input.q ? pageWithCount : pageFrom)(query, input);
  const impersonatorOf = ({ details }: (typeof items)[number]) =>
    typeof details.impersonatorId === 'number' ? details.impersonatorId : null;
  const names = await findNames(
    ctx,
    items
      .flatMap((entry) => [entry.actorId, entry.personId, impersonatorOf(entry)])
      .filter((id) => id !== null),
  );
  const named = (id: number | null) => (id === null ? null : { id, name: names.get(id) ?? '' });

  return {
    total,
    items: items.map((entry) => ({
      ...entry,
      actor: named(entry.actorId),
      impersonator: named(impersonatorOf(entry)),
      person: named(entry.personId),
      details: { ...entry.details, ...entry.personal },
    })),
  };
}
