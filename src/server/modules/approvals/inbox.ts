import { sql } from 'kysely';
import type * as contract from '#contract/approvals.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isVisibleCard } from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { colleague, teamOf } from '#modules/people/api.ts';
import { findWorkToReview } from '#modules/submissions/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { isAskedOf, isOverseen, namesOf, overseesAny, ownApprovers } from './approvers.ts';
import { isWaiting } from './kinds.ts';

export async function listApprovals(
  ctx: UserContext,
  { q, state, gate, whose, ...paging }: CheckedInput<typeof contract.listApprovals>,
) {
  if (whose === 'everyone' && !overseesAny(ctx)) throw new Problem('forbidden');
  let query = ctx.db
    .selectFrom('approvalRequests as request')
    .innerJoin('people as person', 'person.id', 'request.personId')
    .innerJoin('cards as card', 'card.id', 'request.cardId')
    .leftJoin('people as decider', 'decider.id', 'decidedBy')
    .leftJoin('enrolments as enrolment', (join) =>
      join.onRef('enrolment.id', '=', 'enrolmentId').on('gate', '=', 'completionApproval'),
    )
    .select(['request.id', 'gate', 'message', 'requestedAt', 'decidedAt', 'comment', 'finishedAt'])
    .select([
      sql<contract.Approval['state']>`state`.as('state'),
      sql<contract.Approval['card']>`json_build_object(
        'id', card.id, 'slug', slug, 'card_type', card_type, 'title', title, 'duration_minutes', duration_minutes
      )`.as('card'),
      sql<number | null>`coalesce(
        (held_result ->> 'score')::float8, (select score::float8 from completions where enrolment_id = enrolment.id)
      )`.as('score'),
      'request.untilDay',
      sql<string | null>`case when gate = 'extension' and state = 'pending' then (
        select min(due_date) from duties where person_id = person.id and card_id = card.id and status = 'open'
      ) end`.as('dueDate'),
      colleague.as('person'),
      isVisibleCard(ctx).as('mayOpenCard'),
      namesOf(ownApprovers(ctx)).as('approvers'),
      namedOrNull('decider').as('decidedBy'),
    ])
    .where((eb) => eb.or([matchesSearch('person.search', q), matchesSearch('card.search', q)]));
  if (gate) query = query.where('gate', '=', gate);
  if (whose === 'everyone') query = query.where(isOverseen(ctx));
  // A delegate stands in for the manager of a team, and not for an approver whom an author named.
  if (ctx.actor.standing === 'manager_dashboard')
    query = query.where('person.id', 'in', teamOf(ctx.actor.id, 'direct'));

  if (state === 'waiting') {
    query = query.where(isWaiting(ctx)).orderBy('requestedAt');
    if (whose === 'mine') query = query.where(isAskedOf(ctx));
  } else {
    query = query.where('decidedBy', 'is not', null).orderBy('decidedAt', 'desc');
    if (whose === 'mine') query = query.where('decidedBy', '=', ctx.actor.id);
  }

  const { items, total } = await pageFrom(query.orderBy('request.id'), paging);
  const mayDecide = state === 'waiting' && isInOwnName(ctx);
  return {
    total,
    items: items.map((item) => ({
      ...item,
      actions: mayDecide && item.person.id !== ctx.actor.id ? ['decide' as const] : [],
    })),
  };
}

export async function countApprovals(ctx: UserContext) {
  const { requests, hasDecided } = await ctx.db
    .selectFrom('approvalRequests as request')
    .select([
      sql<number>`count(*)`.as('requests'),
      sql<boolean>`exists (select from approval_requests where decided_by = ${ctx.actor.id})`.as(
        'hasDecided',
      ),
    ])
    .where(isWaiting(ctx))
    .where(isAskedOf(ctx))
    .executeTakeFirstOrThrow();
  const projects = await findWorkToReview(ctx);
  const isLikely = can(ctx, 'LEAD_TEAM') || overseesAny(ctx);
  return {
    requests,
    projects,
    isApprover: isLikely || hasDecided || requests + projects.length > 0,
  };
}
