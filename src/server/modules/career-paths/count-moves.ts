import { sql } from 'kysely';
import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { pathRules } from '#rules/career-paths/moves.ts';

/** Counts who has gone from each role to each other, from people's dated history alone. */
export function countMoves(outer: Context): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'role moves');
    await ctx.db.deleteFrom('roleMoves').execute();
    await sql`
      with stays as (
        select id, person_id, value_id as role_id, effective_on,
          lead(effective_on) over (partition by person_id order by id) - effective_on as days
        from person_facts where fact = 'job_role'
      ),
      moves as (
        select person_id, lag(role_id) over (partition by person_id order by id) as from_id, role_id as to_id, effective_on
        from stays where days is null or days >= ${pathRules.shortestStayDays}
      )
      insert into role_moves
      select from_id, to_id, count(distinct person_id) from moves
      where from_id <> to_id and from_id in (select id from job_roles) and to_id in (select id from job_roles)
        and effective_on > ${await orgToday(ctx)}::date - make_interval(years => ${pathRules.yearsOfMoves})
      group by from_id, to_id having count(distinct person_id) >= ${pathRules.smallestGroup}
    `.execute(ctx.db);
  });
}

export const countMovesJob: Job = {
  name: 'career-paths.count-moves',
  schedule: '25 2 * * *',
  run: countMoves,
};
