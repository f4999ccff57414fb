import { sql } from 'kysely';
import type { CareerSearch } from '#contract/career-search.ts';
import { ownScore } from '#modules/matching/api.ts';
import {
  familyValue,
  isOpen,
  mayBrowse,
  searchCatalogue,
  skillFacet,
  type Catalogue,
} from '#modules/opportunities/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf, namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';

const needs = sql`select role_id as id, * from job_role_skills`;
const termNames = sql`select id, name from job_terms`;

export const termFacets = {
  level: { of: sql`item.job_level_id`, names: termNames },
  careerTrack: { of: sql`item.career_track_id`, names: termNames },
};

async function openVacancies(ctx: UserContext) {
  if (!(await mayBrowse(ctx, 'job_vacancy'))) return sql<number>`0`;
  return sql<number>`(
    select count(*) from opportunity_roles join opportunities opportunity on opportunity.id = opportunity_id
    where role_id = role.id and kind = 'job_vacancy' and ${isOpen(ctx)}
  )`;
}

export const roleCatalogue: Catalogue = {
  type: 'job_role',
  buckets: ['all', 'aspired', 'bookmarked', 'dismissed'],
  facets: {
    ...termFacets,
    skills: skillFacet(sql`select role_id as id, skill_id as value from job_role_skills`),
    jobFamily: { of: familyValue },
  },
  items: async (ctx, { sort }) => sql`
    select role.id, title, search, family, job_level_id, career_track_id, ${await ownScore(ctx, 'jobRoles', needs)} as score,
      null::timestamptz as listed_at, is_adopted as is_listed, false as is_applied,
      ${sort === 'openings' ? await openVacancies(ctx) : sql`0`} as openings
    from job_roles role
  `,
};

const selectRoles = (ctx: UserContext) =>
  ctx.db
    .selectFrom('jobRoles as role')
    .leftJoin('jobTerms as level', 'level.id', 'role.jobLevelId')
    .leftJoin('jobTerms as track', 'track.id', 'role.careerTrackId')
    .select([
      'role.id',
      'title',
      'description',
      'family',
      'source',
      'requiredCount',
      'optionalCount',
      namedOrNull('level').as('jobLevel'),
      namedOrNull('track').as('careerTrack'),
      sql<boolean>`role.id is not distinct from (select job_role_id from people where id = ${ctx.actor.id})`.as(
        'isCurrentRole',
      ),
    ]);

export const getJobRole = async (ctx: UserContext, { id }: { id: number }) =>
  found(await selectRoles(ctx).where('role.id', '=', id).executeTakeFirst());

export const listJobRoles = (ctx: UserContext, input: CareerSearch) =>
  searchCatalogue(ctx, roleCatalogue, input, async (ids) =>
    selectRoles(ctx)
      .select((await openVacancies(ctx)).as('openings'))
      .where(isAnyOf('role.id', ids))
      .execute(),
  );
