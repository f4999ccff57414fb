import { sql, type RawBuilder } from 'kysely';
import type { Opportunity, OpportunityLink } from '#contract/opportunities.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { readRequirements } from '#modules/matching/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, namedOrNull } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { isNamedBy } from '#platform/slug.ts';
import { careerAccess, type OpportunityKind } from '#rules/opportunities.ts';
import { hasBeenOpen, isManaged, mayBrowse, phaseOf } from './policy.ts';

type Action = 'view' | 'manage';

/** Of `opportunities as opportunity`, as one value for any module's query. */
export const linkToOpportunity = sql<OpportunityLink>`json_build_object(
  'id', opportunity.id, 'kind', opportunity.kind, 'slug', opportunity.slug, 'title', opportunity.title
)`;

const listOf = <Row>(rows: RawBuilder<unknown>) =>
  sql<Row>`(select coalesce(json_agg(one order by ${byName('one.name')}), '[]') from (${rows}) as one)`;

const locations = listOf<Opportunity['locations']>(sql`
  select id, name from opportunity_locations join locations on id = location_id where opportunity_id = opportunity.id
`);

/** Selects all that `opportunitySummary` has, and the rest of the row, from `opportunities as opportunity`. */
export const selectOpportunities = (ctx: Context) =>
  ctx.db
    .selectFrom('opportunities as opportunity')
    .selectAll('opportunity')
    .select([phaseOf(ctx).as('phase'), locations.as('locations')]);

/** One by id or by slug, if the actor may do this with it. Naming a kind keeps out the other. */
export async function findOpportunity(
  ctx: Context,
  reference: number | string,
  action: Action,
  kind?: OpportunityKind,
) {
  const row = await selectOpportunities(ctx)
    .select([isManaged(ctx).as('mayManage'), hasBeenOpen(ctx).as('isShown')])
    .where(isNamedBy('opportunity', reference))
    .executeTakeFirst();
  const opportunity = found(
    kind && row?.kind !== kind ? undefined : row,
    'opportunityNotAvailable',
  );

  if (!(await isFeatureOpen(ctx, careerAccess[opportunity.kind].feature)))
    throw new Problem('featureOff');
  if (opportunity.mayManage) return opportunity;
  if (!opportunity.isShown || !(await mayBrowse(ctx, opportunity.kind)))
    throw new Problem('opportunityNotAvailable');
  if (action === 'manage') throw new Problem('forbidden');
  return opportunity;
}

export type FoundOpportunity = Awaited<ReturnType<typeof findOpportunity>>;

/** Makes every other change to it, and to its applications, wait until this transaction ends. It asks for no permission. */
export async function holdOpportunity(ctx: Context, reference: number | string) {
  const { id } = found(
    await ctx.db
      .selectFrom('opportunities')
      .select('id')
      .where(isNamedBy('opportunities', reference))
      .forNoKeyUpdate()
      .executeTakeFirst(),
    'opportunityNotAvailable',
  );
  return selectOpportunities(ctx).where('id', '=', id).executeTakeFirstOrThrow();
}

/** As `findOpportunity`, with the lock of `holdOpportunity`. */
export async function lockOpportunity(
  ctx: Context,
  reference: number | string,
  action: Action,
  kind?: OpportunityKind,
) {
  await holdOpportunity(ctx, reference);
  return findOpportunity(ctx, reference, action, kind);
}

export async function describeOpportunity(ctx: Context, opportunity: FoundOpportunity) {
  const links = await ctx.db
    .selectFrom('opportunities as opportunity')
    .leftJoin('jobTerms as level', 'level.id', 'opportunity.jobLevelId')
    .leftJoin('jobTerms as track', 'track.id', 'opportunity.careerTrackId')
    .select([
      namedOrNull('level').as('jobLevel'),
      namedOrNull('track').as('careerTrack'),
      listOf<Opportunity['skills']>(sql`
        select id, name, source, is_required, level from opportunity_skills join skills on id = skill_id
        where opportunity_id = opportunity.id and not is_retired
      `).as('skills'),
      listOf<Opportunity['owners']>(sql`
        select id, name, job_title from opportunity_owners join people on id = person_id
        where opportunity_id = opportunity.id and status <> 'left'
      `).as('owners'),
      listOf<Opportunity['jobRoles']>(sql`
        select id, title as name from opportunity_roles join job_roles on id = role_id where opportunity_id = opportunity.id
      `).as('jobRoles'),
      listOf<Opportunity['divisions']>(sql`
        select id, name from opportunity_units join org_units on id = unit_id where opportunity_id = opportunity.id
      `).as('divisions'),
      sql<Opportunity['certificate']>`(
        select json_build_object('id', id, 'slug', slug, 'title', title) from cards where id = opportunity.certificate_card_id
      )`.as('certificate'),
    ])
    .where('opportunity.id', '=', opportunity.id)
    .executeTakeFirstOrThrow();
  return { ...opportunity, ...links };
}

/** What the match formula needs to know of it. */
export const requirementsOf = (ctx: Context, id: number) =>
  readRequirements(
    ctx,
    sql`select skill_id, is_required, level from opportunity_skills where opportunity_id = ${id} and not is_retired`,
  );
