import { sql } from 'kysely';
import type { CareerSearch } from '#contract/career-search.ts';
import { ownScore } from '#modules/matching/api.ts';
import {
  capacityFacet,
  familyValue,
  hasBeenOpen,
  isOpen,
  searchCatalogue,
  selectOpportunities,
  showsDepartmentsOn,
  skillFacet,
  treeFacet,
  type Catalogue,
} from '#modules/opportunities/api.ts';
import { readSetting } from '#modules/org/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import type { ApplicationState } from '#rules/applications.ts';
import { durationStarts, projectDurations } from '#rules/career-search.ts';
import type { OpportunityKind } from '#rules/opportunities.ts';
import { termFacets } from './role-catalogue.ts';

const linked = (table: string, column: string) =>
  sql`select opportunity_id as id, ${sql.ref(column)} as value from ${sql.table(table)}`;
const inArray = (column: string) =>
  sql`select id, unnest(${sql.ref(column)}) as value from opportunities`;

const locatedAt = linked('opportunityLocations', 'locationId');
const needs = sql`select opportunity_id as id, skill_id, is_required, level from opportunity_skills where not is_retired`;

function catalogueOf(kind: OpportunityKind, ownFacets: Catalogue['facets']): Catalogue {
  return {
    type: kind,
    buckets: ['all', 'bookmarked', 'applied', 'dismissed'],
    locatedAt,
    facets: {
      skills: skillFacet(sql`select id, skill_id as value from (${needs}) as need`),
      locations: treeFacet('locations', locatedAt),
      units: treeFacet('orgUnits', linked('opportunityUnits', 'unitId')),
      roleIds: {
        pairs: linked('opportunityRoles', 'roleId'),
        names: sql`select id, title as name from job_roles`,
      },
      jobFamily: {
        pairs: sql`
          select distinct opportunity_id as id, ${familyValue} as value
          from opportunity_roles join job_roles on id = role_id where family is not null
        `,
      },
      languages: { pairs: inArray('languages') },
      capacity: capacityFacet,
      ...ownFacets,
    },
    items: async (ctx) => sql`
      select opportunity.id, title, search, ${await ownScore(ctx, 'opportunities', needs)} as score,
        published_at as listed_at, max_positions - places_taken as openings,
        ${isOpen(ctx)} as is_listed,
        opportunity.id in (select opportunity_id from applications where person_id = ${ctx.actor.id}) as is_applied,
        job_level_id, career_track_id, workplace_model, job_type, schedule, is_remote_possible, end_date - start_date + 1 as days
      from opportunities opportunity where kind = ${kind} and ${hasBeenOpen(ctx)}
    `,
  };
}

export const vacancyCatalogue = catalogueOf('job_vacancy', {
  ...termFacets,
  workplaceModel: { of: sql`item.workplace_model` },
  jobType: { of: sql`item.job_type` },
  schedule: { of: sql`item.schedule` },
});

const durationCases = projectDurations
  .toReversed()
  .map((name) => sql`when item.days >= ${sql.lit(durationStarts[name])} then ${sql.lit(name)}`);

export const projectCatalogue = catalogueOf('project', {
  duration: { of: sql`case ${sql.join(durationCases, sql` `)} end` },
  remote: { of: sql`case when item.is_remote_possible then 'yes' else 'no' end` },
  timezone: { pairs: inArray('timeZones') },
});

const departmentsOnCard = (shownOn: string[]) => sql<string[]>`to_json(array(
  select name from opportunity_units join org_units on id = unit_id
  where opportunity_id = opportunity.id and opportunity.kind || '_card' = any(${shownOn}::text[]) order by ${byName('name')}
))`;

export const findIn = (catalogue: Catalogue) => (ctx: UserContext, input: CareerSearch) =>
  searchCatalogue(ctx, catalogue, input, async (ids) =>
    selectOpportunities(ctx)
      .select(
        sql<ApplicationState | null>`(
          select state from applications where opportunity_id = opportunity.id and person_id = ${ctx.actor.id}
        )`.as('applicationState'),
      )
      .select(departmentsOnCard(await readSetting(ctx, showsDepartmentsOn)).as('departments'))
      .where(isAnyOf('id', ids))
      .execute(),
  );
