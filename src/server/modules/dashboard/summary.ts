import { sql } from 'kysely';
import type { AssignmentState } from '#contract/assignments.ts';
import { soonDays, type TeamDepth } from '#contract/dashboard.ts';
import { isExpiring, joinCertificates } from '#modules/certificates/api.ts';
import { findTeam, teamOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { findArrangement } from './settings.ts';
import { isInTeam, standingsOf } from './team.ts';

export async function getTeamSummary(ctx: UserContext, { people }: { people: TeamDepth }) {
  const team = await findTeam(ctx, people);
  const tally = sql<{ state: AssignmentState; count: number; soon: number }>`
    select state, count(*), count(*) filter (where due_at <= ${fromNow(ctx.clock, soonDays, 'days')}) as soon
    from ${await standingsOf(ctx, team)} standing group by state
  `;
  const { rows } = await team.read(({ db }) => tally.execute(db));
  const of = (state: AssignmentState) =>
    rows.find((row) => row.state === state) ?? { count: 0, soon: 0 };

  const expiring = joinCertificates(ctx)
    .select(sql<number>`count(*)`.as('count'))
    .where(sql<boolean>`person.id in (select id from team)`)
    .where(await isExpiring(ctx));
  const counts = await ctx.db
    .with('team', (db) => db.selectFrom('people as person').select('id').where(isInTeam(team)))
    .selectFrom('team')
    .select([
      sql<number>`count(*)`.as('people'),
      sql<number>`${expiring}`.as('expiring'),
      sql<boolean>`exists (
        select from people where status <> 'left' and manager_id in ${teamOf(ctx.actor.id, 'direct')}
      )`.as('hasIndirectReports'),
    ])
    .executeTakeFirstOrThrow();

  return {
    ...counts,
    arrangement: await findArrangement(ctx),
    dueSoon: of('not_started').soon + of('in_progress').soon,
    states: {
      overdue: of('overdue').count,
      not_started: of('not_started').count,
      in_progress: of('in_progress').count,
      completed: of('completed').count,
      missed: of('missed').count,
      excused: of('excused').count,
      exempt: of('exempt').count,
    },
  };
}
