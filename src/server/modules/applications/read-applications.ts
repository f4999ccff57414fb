import { sql } from 'kysely';
import type * as contract from '#contract/applications.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findOpportunity, isManaged, mayBrowse } from '#modules/opportunities/api.ts';
import { colleague } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { applicationStates, isIn, openStates, transitionsFrom } from '#rules/applications.ts';
import { opportunityKinds } from '#rules/opportunities.ts';
import { obstacleToInviting, partyTo, positionOf } from './policy.ts';

/** Of `opportunities as opportunity`. */
export const appliedFor = sql<contract.AppliedFor>`json_build_object(
  'id', opportunity.id, 'kind', opportunity.kind, 'slug', opportunity.slug, 'title', opportunity.title,
  'start_date', opportunity.start_date, 'end_date', opportunity.end_date, 'time_commitment', opportunity.time_commitment
)`;

const selectApplications = ({ db }: UserContext) =>
  db
    .selectFrom('applications as application')
    .innerJoin('opportunities as opportunity', 'opportunity.id', 'application.opportunityId')
    .innerJoin('people as person', 'person.id', 'application.personId')
    .select(['application.id', 'state', 'awaitedState', 'sentAt', 'movedAt'])
    .select(['kind', 'isApplicationRequired', colleague.as('person'), appliedFor.as('opportunity')])
    .select(
      sql<contract.Application['match']>`case when score is not null
        then json_build_object('score', explanation -> 'score', 'level', explanation -> 'level')
      end`.as('match'),
    );

type Row = Awaited<ReturnType<ReturnType<typeof selectApplications>['execute']>>[number];

function withMoves<Found extends Row>(ctx: UserContext, row: Found) {
  const transitions = isIn(openStates, row.state)
    ? transitionsFrom(positionOf(row, row), partyTo(ctx, row.person.id))
    : [];
  return { ...row, moves: transitions.map(({ to }) => to) };
}

/** To anyone but the applicant and those who manage the opportunity, it does not exist. */
export async function findApplication(ctx: UserContext, id: number) {
  const row = await selectApplications(ctx)
    .select(['explanation', 'isShared'])
    .where('application.id', '=', id)
    .where((eb) => eb.or([eb('personId', '=', ctx.actor.id), isManaged(ctx)]))
    .executeTakeFirst();
  const application = found(row);
  await findOpportunity(ctx, application.opportunity.id, 'view');
  return withMoves(ctx, application);
}

const inOrderOf = (states: readonly string[]) => sql`array_position(${states}::text[], state)`;

const orders = {
  next: [
    inOrderOf(['accepted', 'applied', 'inprogress', ...applicationStates]),
    sql`score desc nulls last`,
  ],
  match: [sql`score desc nulls last`],
  newest: [sql`sent_at desc`],
  name: [byName('person.name')],
};

export async function listApplicants(
  ctx: UserContext,
  { opportunityId, q, status, sort, ...paging }: CheckedInput<typeof contract.listApplicants>,
) {
  const opportunity = await findOpportunity(ctx, opportunityId, 'manage');
  let query = selectApplications(ctx)
    .where('opportunityId', '=', opportunityId)
    .where(matchesSearch('person.search', q));
  if (status !== 'all') query = query.where('state', '=', status);
  for (const order of orders[sort]) query = query.orderBy(order);
  const { items, total } = await pageFrom(query.orderBy('application.id', 'desc'), paging);

  const counts = await ctx.db
    .selectFrom('applications')
    .select(['state', sql<number>`count(*)`.as('count')])
    .where('opportunityId', '=', opportunityId)
    .groupBy('state')
    .orderBy(inOrderOf(applicationStates))
    .execute();
  const mayInvite = obstacleToInviting(opportunity) === null;
  return { items: items.map((item) => withMoves(ctx, item)), total, counts, mayInvite };
}

export async function listMyApplications(
  ctx: UserContext,
  { q, kind, status, ...paging }: CheckedInput<typeof contract.listMyApplications>,
) {
  const kinds = [];
  for (const one of kind ? [kind] : opportunityKinds)
    if (await mayBrowse(ctx, one)) kinds.push(one);
  let query = selectApplications(ctx)
    .where('personId', '=', ctx.actor.id)
    .where(sql<boolean>`kind = any(${kinds}::text[])`)
    .where(matchesSearch('opportunity.search', q))
    .orderBy(inOrderOf(['pendingconfirmation', 'approved', 'inprogress', ...openStates]))
    .orderBy('movedAt', 'desc')
    .orderBy('application.id', 'desc');
  if (status !== 'all') query = query.where('state', '=', status);
  const { items, total } = await pageFrom(query, paging);
  return { items: items.map((item) => withMoves(ctx, item)), total };
}
