import { sql } from 'kysely';
import { roleRequirements } from '#modules/matching/api.ts';
import { isOpen, linkToOpportunity, mayBrowse } from '#modules/opportunities/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf, namedOrNull } from '#platform/db/sql.ts';
import { missingFor } from '#rules/career-paths/explain-route.ts';
import { computeMatch, type Levels } from '#rules/match.ts';

const vacanciesShown = 3;

/** These roles as the actor stands with each today. */
export async function describeStops(ctx: UserContext, ids: number[], held: Levels) {
  const roles = await ctx.db
    .selectFrom('jobRoles as role')
    .leftJoin('jobTerms as level', 'level.id', 'role.jobLevelId')
    .leftJoin('jobTerms as track', 'track.id', 'role.careerTrackId')
    .select(['role.id', 'title', 'description', 'family', 'source'])
    .select([namedOrNull('level').as('jobLevel'), namedOrNull('track').as('careerTrack')])
    .where(isAnyOf('role.id', ids))
    .orderBy('role.id')
    .execute();
  const vacancies = (await mayBrowse(ctx, 'job_vacancy')) ? await openVacancies(ctx, ids) : null;

  const stops = [];
  for (const role of roles) {
    const requirements = await roleRequirements(ctx, role.id);
    const open = vacancies?.filter(({ roleId }) => roleId === role.id);
    stops.push({
      ...role,
      requirements,
      match: computeMatch(requirements, held),
      missingSkills: missingFor(requirements, held).map(({ skillId, name, level }) => ({
        id: skillId,
        name,
        heldLevel: held.get(skillId) ?? 0,
        neededLevel: level,
      })),
      vacancies: open ? { items: open.map(({ link }) => link), total: open[0]?.total ?? 0 } : null,
    });
  }
  return stops;
}

export type DescribedStop = Awaited<ReturnType<typeof describeStops>>[number];

function openVacancies(ctx: UserContext, roleIds: number[]) {
  const open = ctx.db
    .selectFrom('opportunityRoles')
    .innerJoin('opportunities as opportunity', 'opportunity.id', 'opportunityId')
    .select([
      'roleId',
      linkToOpportunity.as('link'),
      sql<number>`count(*) over (partition by role_id)`.as('total'),
      sql<number>`row_number() over (partition by role_id order by published_at desc, opportunity.id desc)`.as(
        'place',
      ),
    ])
    .where(isAnyOf('roleId', roleIds))
    .where('kind', '=', 'job_vacancy')
    .where(isOpen(ctx));
  return ctx.db
    .selectFrom(open.as('open'))
    .selectAll()
    .where('place', '<=', vacanciesShown)
    .orderBy('place')
    .execute();
}
