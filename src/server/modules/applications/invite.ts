import { sql } from 'kysely';
import type * as contract from '#contract/applications.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findOpportunity, lockOpportunity } from '#modules/opportunities/api.ts';
import { searchColleagues } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { can, transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { overseerOf } from '#rules/opportunities.ts';
import { makeMove } from './make-move.ts';

export function invite(
  outer: UserContext,
  { opportunityId, personIds, message }: CheckedInput<typeof contract.inviteToOpportunity>,
) {
  return transaction(outer, async (ctx) => {
    const opportunity = await lockOpportunity(ctx, opportunityId, 'manage');
    const ids = new Set(personIds);
    if (ids.has(ctx.actor.id)) throw new Problem('ownInvitation');
    if (!can(ctx, overseerOf[opportunity.kind])) await checkDailyLimit(ctx, ids.size);
    const move = { to: 'pendingconfirmation', party: 'owner', comment: message } as const;
    for (const id of ids) await makeMove(ctx, opportunity, id, move);
    return { invited: ids.size };
  });
}

/** Anyone can post a project, and an invitation is a mail in their own words. */
async function checkDailyLimit(ctx: UserContext, adding: number): Promise<void> {
  const { sent } = await ctx.db
    .selectFrom('applicationMoves')
    .select(sql<number>`count(*)`.as('sent'))
    .where('actorId', '=', ctx.actor.id)
    .where('state', '=', 'pendingconfirmation')
    .where('movedAt', '>', fromNow(ctx.clock, -1, 'days'))
    .executeTakeFirstOrThrow();
  const limit = limits.invitationsPerDay;
  if (sent + adding > limit) throw new Problem('tooManyInvitations', { limit });
}

export async function listInvitableColleagues(
  ctx: UserContext,
  { opportunityId, ...search }: CheckedInput<typeof contract.listInvitableColleagues>,
) {
  await findOpportunity(ctx, opportunityId, 'manage');
  const isInvitable = sql<boolean>`person.status <> 'left' and person.id <> ${ctx.actor.id} and person.id not in (
    select person_id from opportunity_owners where opportunity_id = ${opportunityId}
    union all
    select person_id from applications where opportunity_id = ${opportunityId} and state not in ('rejected', 'withdrawn')
  )`;
  return searchColleagues(ctx, isInvitable, search);
}
