import { sql } from 'kysely';
import type * as contract from '#contract/applications.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { holdOpportunity, mayBrowse } from '#modules/opportunities/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { colleague, teamOf } from '#modules/people/api.ts';
import { can, transaction, type UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { careerAccess, opportunityKinds, overseerOf } from '#rules/opportunities.ts';
import { selectReleases } from './ask-release.ts';
import { makeMove } from './make-move.ts';
import { isReleaser } from './policy.ts';
import { appliedFor } from './read-applications.ts';

/** Every page asks this of every reader, so it starts from the few people who could concern them. */
function mayConcern(ctx: UserContext) {
  const standsIn = opportunityKinds.some((kind) => can(ctx, overseerOf[kind]));
  const unmanaged = sql`
    union all select id from people where manager_id is null
    union all select id from people where manager_id in (select id from people where status = 'left')
  `;
  return sql<boolean>`release.application_id = any(array(
    select id from applications where person_id = any(array(${teamOf(ctx.actor.id, 'direct')} ${standsIn ? unmanaged : sql``}))
    union all select application_id from application_moves where actor_id = ${ctx.actor.id} and party = 'manager'
  ))`;
}

export async function listReleases(
  ctx: UserContext,
  { q, status, ...paging }: CheckedInput<typeof contract.listReleases>,
) {
  // A manager is asked even if the feature is limited to groups that they are not in.
  const kinds = [];
  for (const kind of opportunityKinds)
    if (await isFeatureEnabled(ctx, careerAccess[kind].feature)) kinds.push(kind);
  const all = selectReleases(ctx)
    .leftJoin('applicationMoves as decision', 'decision.id', 'release.decisionId')
    .where(sql<boolean>`opportunity.kind = any(${kinds}::text[])`)
    .where(mayConcern(ctx))
    // One that was answered stays with whoever answered it, and does not pass to a later manager.
    .where(sql<boolean>`coalesce(decision.actor_id = ${ctx.actor.id}, ${isReleaser(ctx)})`);
  if (!(await all.select('release.id').limit(1).executeTakeFirst()))
    return { items: [], total: 0, hasAny: false };

  let query = all
    .leftJoin('people as decider', 'decider.id', 'decision.actorId')
    .select(['release.id', 'release.status', 'requestedAt', 'decision.movedAt as decidedAt'])
    .select([
      'decision.reason',
      sql<string>`coalesce(decision.comment, '')`.as('comment'),
      colleague.as('person'),
      appliedFor.as('opportunity'),
      namedOrNull('decider').as('decidedBy'),
    ])
    .where((eb) =>
      eb.or([matchesSearch('person.search', q), matchesSearch('opportunity.search', q)]),
    )
    .orderBy(sql`case when release.status = 'pendingapproval' then release.id end`)
    .orderBy('release.id', 'desc');
  if (status !== 'all') query = query.where('release.status', '=', status);

  const { items, total } = await pageFrom(query, paging);
  const mayOpen = {
    project: await mayBrowse(ctx, 'project'),
    job_vacancy: await mayBrowse(ctx, 'job_vacancy'),
  };
  const actions: contract.Release['actions'] = isInOwnName(ctx) ? ['APPROVE', 'REJECT'] : [];
  return {
    total,
    hasAny: true,
    items: items.map((item) => ({
      ...item,
      mayOpen: mayOpen[item.opportunity.kind],
      actions: item.status === 'pendingapproval' ? actions : [],
    })),
  };
}

export function decideRelease(
  outer: UserContext,
  { id, action, ...said }: CheckedInput<typeof contract.decideRelease>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const request = selectReleases(ctx)
      .select(['release.status', 'opportunityId', 'personId', 'awaitedState', 'kind'])
      .where('release.id', '=', id)
      .where(isReleaser(ctx));
    const { opportunityId, kind } = found(await request.executeTakeFirst());
    if (!(await isFeatureEnabled(ctx, careerAccess[kind].feature))) throw new Problem('featureOff');

    const opportunity = await holdOpportunity(ctx, opportunityId);
    const { status, personId, awaitedState } = found(await request.executeTakeFirst());
    if (status !== 'pendingapproval' || !awaitedState) throw new Problem('releaseNotWaiting');
    const to = action === 'APPROVE' ? awaitedState : 'rejected';
    await makeMove(ctx, opportunity, personId, { ...said, to, party: 'manager' });
  });
}
