import { sql, type RawBuilder } from 'kysely';
import type { Context, UserContext } from '#platform/context.ts';
import { inBulk } from '#platform/db/bulk.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { ReportKind } from '#rules/assignments.ts';
import { reportsOf } from './directory.ts';
import { areSecondariesOn, secondaryReportsOf } from './secondary-managers.ts';

/** A subquery for a person's manager and secondary managers: the reverse of a direct `teamOf`. */
export const managersOf = (person: number | RawBuilder<unknown>) => sql<number>`(
  select report.manager_id from people report where report.id = ${person}
  union select link.manager_id from secondary_managers link where link.person_id = ${person} and ${areSecondariesOn}
)`;

/** A subquery for everyone whom a manager leads. Being someone's secondary manager does not reach that person's own reports. */
export const teamOf = (managerId: number, depth: 'direct' | 'all') =>
  sql<number>`(${reportsOf(managerId, depth)} union ${secondaryReportsOf(managerId)})`;

/** Whether one person is in all of a manager's `teamOf`. It looks upwards, since a reporting line is short and a chief executive's reports are everyone. */
export const leads = (managerId: number, personId: number) => sql<boolean>`(exists (
  with recursive above (id) as (
    select manager_id from people where id = ${personId} union select manager_id from people join above using (id)
  )
  select from above where id = ${managerId}
) or ${personId} in ${secondaryReportsOf(managerId)})`;

/** A subquery for everyone who leads a team, some of them many times. */
export const teamLeaders = sql<number>`(
  select manager_id from people where status <> 'left'
  union all select link.manager_id from secondary_managers link join people report on report.id = link.person_id
  where report.status <> 'left' and ${areSecondariesOn}
)`;

/** Beyond this many people, reading whole tables is quicker than looking each person up. */
const largeTeam = 5000;

/**
 * The planner cannot tell how many people are below a manager. So a small team is named in `members`, a subquery like `teamOf`,
 * and `read` takes a large one in bulk.
 */
export async function findTeam(ctx: UserContext, depth: 'direct' | 'all') {
  const { id } = ctx.actor;
  const ids = await idsFrom(
    ctx.db,
    sql`select id from ${reportsOf(id, depth)} team limit ${largeTeam + 1}`,
  );
  const isLarge = ids.length > largeTeam;
  return {
    members: isLarge
      ? teamOf(id, depth)
      : sql<number>`(select unnest(${ids}::bigint[]) union ${secondaryReportsOf(id)})`,
    read: <T>(work: (reading: UserContext) => Promise<T>) =>
      isLarge ? inBulk(ctx, work) : work(ctx),
  };
}

export type Team = Awaited<ReturnType<typeof findTeam>>;

export function reportsOfKind(managerId: number, kind: ReportKind) {
  if (kind === 'line') return reportsOf(managerId, 'direct');
  return kind === 'secondary' ? secondaryReportsOf(managerId) : teamOf(managerId, kind);
}

export const findLeadership = ({ db }: Context, personId: number) =>
  db
    .selectNoFrom([
      sql<boolean>`exists (select from people where manager_id = ${personId} and status <> 'left')`.as(
        'hasReporters',
      ),
      sql<boolean>`exists ${secondaryReportsOf(personId)}`.as('isSecondaryManager'),
    ])
    .executeTakeFirstOrThrow();
