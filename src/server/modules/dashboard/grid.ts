import { sql } from 'kysely';
import { gridWidth, type getTeamGrid as endpoint } from '#contract/dashboard.ts';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import { findTeam } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { isInTeam, member, standingsOf } from './team.ts';

const isOpen = sql`state in ('overdue', 'not_started', 'in_progress')`;

/** One statement, whatever the size of the team. The columns are the whole team's, so that they stay put while one searches. */
export async function getTeamGrid(
  ctx: UserContext,
  { people, q, show, sort, across, page, pageSize }: CheckedInput<typeof endpoint>,
) {
  const team = await findTeam(ctx, people);
  const order = sql`${sort === 'overdue' ? sql`overdue desc,` : sql``} ${byName('name')}, id`;
  const grid = sql<OutputOf<typeof endpoint>>`
    with standing as materialized ${await standingsOf(ctx, team)},
    requirement as materialized (
      select card_id as id, count(*) filter (where state not in ('exempt', 'excused')) as required,
        count(*) filter (where state = 'completed') as completed, count(*) filter (where state = 'overdue') as overdue,
        count(*) filter (where ${isOpen}) as open
      from standing group by card_id
    ),
    shown as materialized (
      select requirement.*, title from requirement join cards using (id)
      order by overdue desc, open desc, id limit ${gridWidth} offset ${(across - 1) * gridWidth}
    ),
    matching as materialized (
      select person.id, person.name, coalesce(overdue, 0) as overdue
      from people person left join (
        select person_id, count(*) filter (where state = 'overdue') as overdue, count(*) filter (where ${isOpen}) as open
        from standing group by person_id
      ) tally on tally.person_id = person.id
      where ${isInTeam(team)} and ${matchesSearch('person.search', q)} and ${show ? sql`${sql.ref(show)} > 0` : true}
    ),
    paged as materialized (
      select *, row_number() over (order by ${order}) as place
      from (select * from matching order by ${order} limit ${pageSize} offset ${(page - 1) * pageSize}) chosen
    ),
    cell as materialized (
      select * from standing where person_id = any(array(select id from paged)) and card_id = any(array(select id from shown))
    )
    select (select count(*) from matching) as total, (select count(*) from requirement) as requirement_count,
      (select coalesce(json_agg(shown order by overdue desc, open desc, id), '[]') from shown) as requirements,
      (
        select coalesce(json_agg(json_build_object(
          'person', ${member}, 'overdue', overdue, 'cells', array(select to_json(cell) from cell where person_id = person.id)
        ) order by place), '[]')
        from paged join people person using (id)
      ) as items
  `;
  const { rows } = await team.read(({ db }) => grid.execute(db));
  return found(rows[0]);
}
