import type { RoleOutline } from '#contract/vacancies.ts';
import type { Context } from '#platform/context.ts';
import { byName, namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { opportunityLimits as most } from '#rules/opportunities.ts';

/** A copy, cut to a vacancy's limits. Later changes to the role do not reach what is made from it. */
export async function outlineOfRole({ db }: Context, id: number): Promise<RoleOutline> {
  const { title, description, ...terms } = found(
    await db
      .selectFrom('jobRoles as role')
      .leftJoin('jobTerms as level', 'level.id', 'role.jobLevelId')
      .leftJoin('jobTerms as track', 'track.id', 'role.careerTrackId')
      .select([
        'title',
        'description',
        namedOrNull('level').as('jobLevel'),
        namedOrNull('track').as('careerTrack'),
      ])
      .where('role.id', '=', id)
      .where('isAdopted', '=', true)
      .executeTakeFirst(),
  );
  const skills = await db
    .selectFrom('jobRoleSkills')
    .innerJoin('skills', 'skills.id', 'skillId')
    .select(['id', 'name', 'source', 'isRequired', 'level'])
    .where('roleId', '=', id)
    .orderBy('isRequired', 'desc')
    .orderBy(byName('name'))
    .limit(most.skills)
    .execute();
  return {
    ...terms,
    role: { id, name: title },
    title: title.slice(0, most.title).toWellFormed(),
    description: description.slice(0, most.description).toWellFormed(),
    skills,
  };
}
