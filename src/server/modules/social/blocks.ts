import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/moderation.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { isInReach, mayManageAccountOf, searchColleagues } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { retractComment } from './comment-notices.ts';
import { findColleague } from './follows.ts';
import { isTakingPart } from './policy.ts';

type Search = CheckedInput<typeof contract.listBlockedPeople>;

export function listBlockedPeople(ctx: UserContext, { q, ...paging }: Search) {
  const query = ctx.db
    .selectFrom('personBlocks as block')
    .innerJoin('people as person', 'person.id', 'block.personId')
    .innerJoin('people as blocker', 'blocker.id', 'block.blockedBy')
    .select(['person.id', 'person.name', 'person.jobTitle', 'reason', 'blockedAt'])
    .select(namedOrNull('blocker').$notNull().as('blockedBy'))
    .where(isInReach(ctx, 'MANAGE_PEOPLE'))
    .where(matchesSearch('person.search', q));
  return pageFrom(query.orderBy('blockedAt', 'desc').orderBy('person.id'), paging);
}

export const listBlockablePeople = (ctx: UserContext, search: Search) =>
  searchColleagues(
    ctx,
    sql`${isTakingPart} and person.id <> ${ctx.actor.id} and ${isInReach(ctx, 'MANAGE_PEOPLE')}`,
    search,
  );

async function checkInCharge(ctx: UserContext, personId: number): Promise<void> {
  if (personId === ctx.actor.id || !(await mayManageAccountOf(ctx, personId)))
    throw new Problem('cannotBlock');
}

export function blockPerson(
  outer: UserContext,
  { personId, reason }: CheckedInput<typeof contract.blockPerson>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await findColleague(ctx, personId);
    await checkInCharge(ctx, personId);
    const added = await ctx.db
      .insertInto('personBlocks')
      .values({ personId, reason, blockedBy: ctx.actor.id, blockedAt: ctx.clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('personId')
      .executeTakeFirst();
    if (!added) return;
    await retractComment(ctx, { about: { authorId: personId } });
    await recordAudit(ctx, 'moderation.blocked', { personId, personal: { reason } });
  });
}

export function unblockPerson(outer: UserContext, { personId }: { personId: number }) {
  return transaction(outer, async (ctx) => {
    await checkInCharge(ctx, personId);
    const removed = await ctx.db
      .deleteFrom('personBlocks')
      .where('personId', '=', personId)
      .returning('personId')
      .executeTakeFirst();
    if (removed) await recordAudit(ctx, 'moderation.unblocked', { personId });
  });
}
