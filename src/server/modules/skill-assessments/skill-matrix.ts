import { sql } from 'kysely';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import type { getSkillMatrix as endpoint } from '#contract/skill-assessments.ts';
import { colleague, teamOf } from '#modules/people/api.ts';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { matrixWidth } from '#rules/skill-assessments.ts';

/** One statement, whatever the size of the team. The columns are the whole team's, so that they stay put while one searches. */
export async function getSkillMatrix(
  ctx: UserContext,
  { people, roleId, skills, across, q, page, pageSize }: CheckedInput<typeof endpoint>,
) {
  const isInTeam = sql`person_id in (select id from team)`;
  const demand =
    skills === 'held'
      ? sql`select skill_id, count(*) as people from ${currentLevels(ctx, isInTeam)} as held group by skill_id`
      : sql`select skill_id, sum(people) as people
          from (select job_role_id as role_id, count(*) as people from team group by job_role_id) as staffed
          join job_role_skills using (role_id) where is_required group by skill_id`;

  const { rows } = await sql<OutputOf<typeof endpoint>>`
    with everyone as materialized (
      select id, job_role_id from people where status <> 'left' and id in ${teamOf(ctx.actor.id, people)}
    ),
    team as materialized (select * from everyone where ${roleId ? sql`job_role_id = ${roleId}` : true}),
    offered as materialized (
      select id, name, source, people from (${demand}) as demand join skills on id = skill_id where retired_at is null
    ),
    shown as materialized (
      select * from offered order by people desc, ${byName('name')}, id limit ${matrixWidth} offset ${(across - 1) * matrixWidth}
    ),
    cell as materialized (
      select person_id, skill_id, coalesce(level, 0) as level, coalesce(is_verified, false) as is_verified, required_level
      from ${currentLevels(ctx, sql`${isInTeam} and skill_id in (select id from shown)`)} as held
      full join (
        select team.id as person_id, skill_id, coalesce(level, ${await defaultLevel(ctx)}) as required_level
        from team join job_role_skills on role_id = job_role_id where is_required and skill_id in (select id from shown)
      ) as needed using (person_id, skill_id)
    ),
    matching as materialized (
      select id, name from team join people person using (id) where ${matchesSearch('person.search', q)}
    ),
    paged as materialized (
      select id from matching order by ${byName('name')}, id limit ${pageSize} offset ${(page - 1) * pageSize}
    ),
    paged_cell as materialized (select * from cell where person_id in (select id from paged))
    select (select count(*) from matching) as total, (select count(*) from offered) as skill_count,
      (select count(*) from team) as team_size,
      (
        select coalesce(json_agg(json_build_object('id', id, 'name', title) order by ${byName('title')}), '[]')
        from job_roles where id in (select job_role_id from everyone)
      ) as roles,
      (
        select coalesce(json_agg(skill order by people desc, ${byName('name')}, id), '[]') from (
          select id, name, source, people, count(required_level) as required,
            count(*) filter (where level >= required_level) as met, count(*) filter (where level > 0) as held
          from shown join cell on skill_id = id group by id, name, source, people
        ) as skill
      ) as skills,
      (
        select coalesce(json_agg(json_build_object(
          'person', ${colleague}, 'cells', array(select to_json(paged_cell) from paged_cell where person_id = person.id)
        ) order by ${byName('name')}, id), '[]')
        from paged join people person using (id)
      ) as items
  `.execute(ctx.db);
  return found(rows[0]);
}
