import { sql } from 'kysely';
import { hasBeenOpen, isManaged, mayBrowse } from '#modules/opportunities/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, contains, isAnyOf } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { opportunityKinds } from '#rules/opportunities.ts';
import { reportLimits, type ItemField } from '#rules/reports.ts';
import type { Sql } from './datasets/field.ts';
import { isKnownCard } from './datasets/learning.ts';
import { findOpenDatasets, isKnownGroup, isKnownWell } from './policy.ts';

const offered = 20;

/** A query for the `id`, `name` and `detail` of each item that the actor may know of. */
async function itemsOf(ctx: UserContext, field: ItemField, q: string): Promise<Sql> {
  const matches = matchesSearch('search', q);
  const people = sql`select id, name, job_title from people person
    where ${matches} and (status <> 'left' or ${isKnownWell(ctx, 'person.id')})`;
  const managers = sql`${people} and exists (select from people report where report.manager_id = person.id)`;
  const tree = (table: string) => sql`select item.id, item.name, parent.name
    from ${sql.table(table)} item left join ${sql.table(table)} parent on parent.id = item.parent_id where ${contains('item.name', q)}`;
  const browsed = [];
  for (const kind of opportunityKinds) if (await mayBrowse(ctx, kind)) browsed.push(kind);

  return {
    person: people,
    assignedBy: sql`${people} and id in (select assigned_by from assignments)`,
    manager: managers,
    leader: managers,
    unit: tree('orgUnits'),
    location: tree('locations'),
    jobRole: sql`select id, title, family from job_roles where ${contains('title', q)} and id in (select job_role_id from people)`,
    group: sql`select id, name, null from groups where ${matches} and ${isKnownGroup(ctx)}`,
    card: sql`select id, title, nullif(provider, '') from cards card where ${matches} and course_id is null and status <> 'deleted'
      and (published_at is not null or is_record_only) and ${isKnownCard(ctx)}`,
    skill: sql`select id, name, null from skills where ${matches}`,
    opportunity: sql`select id, title, null from opportunities opportunity
      where ${matches} and (${isManaged(ctx)} or (${hasBeenOpen(ctx)} and kind = any(${browsed}::text[])))`,
  }[field];
}

export async function findChoices(ctx: UserContext, field: ItemField, q: string, ids?: number[]) {
  const { rows } = await sql<{ id: number; name: string; detail: string | null }>`
    select * from (${await itemsOf(ctx, field, q)}) as choice (id, name, detail)
    where ${ids ? isAnyOf('id', ids) : sql`true`}
    order by ${q ? sql`length(name),` : sql``} ${byName('name')}, id limit ${ids ? reportLimits.values : offered}
  `.execute(ctx.db);
  return rows;
}

export async function listReportChoices(
  ctx: UserContext,
  { field, q, ids }: { field: ItemField; q: string; ids?: string },
) {
  if ((await findOpenDatasets(ctx)).length === 0) return { items: [] };
  return { items: await findChoices(ctx, field, q, ids?.split(',').map(Number)) };
}
