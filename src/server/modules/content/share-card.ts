import type { CheckedInput } from '#contract/endpoint.ts';
import type { GroupAction } from '#contract/groups.ts';
import type * as contract from '#contract/sharing.ts';
import { findGroup, membersOf } from '#modules/groups/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { found, Problem } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { paths } from '#rules/paths.ts';
import { getCard } from './read-cards.ts';

/** It names no group: one notice goes to all of them, and some may be private. */
export const cardShared: NotificationKind<{
  cardId: number;
  name: string;
  title: string;
  quote: string;
}> = {
  key: 'cardShared',
  feature: 'groups',
  mail: 'daily',
  async stillHolds({ db }, personId, { cardId }) {
    const share = await db
      .selectFrom('cardShares')
      .innerJoin('cards', 'cards.id', 'cardId')
      .innerJoin('groupMemberships as membership', 'membership.groupId', 'cardShares.groupId')
      .select('cardId')
      .where('cardId', '=', cardId)
      .where('cards.status', '=', 'published')
      .where('membership.personId', '=', personId)
      .where('membership.endedAt', 'is', null)
      .executeTakeFirst();
    return share !== undefined;
  },
};

export function shareCard(
  outer: UserContext,
  { cardId, groupIds, message }: CheckedInput<typeof contract.shareCard>,
) {
  return transaction(outer, async (ctx) => {
    const card = await getCard(ctx, cardId);
    if (card.status !== 'published') throw new Problem('cardNotPublished');
    const ids = [...new Set(groupIds)];
    for (const id of ids) await findGroup(ctx, id, 'share');

    const shared = await ctx.db
      .insertInto('cardShares')
      .values(
        ids.map((groupId) => ({
          groupId,
          cardId,
          message,
          sharedBy: ctx.actor.id,
          sharedAt: ctx.clock.now(),
        })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning('groupId')
      .execute();
    // Keyed on sharer and card, so that going from group to group does not tell anyone twice.
    await notify(ctx, cardShared, {
      key: `${cardId} ${ctx.actor.id} ${hashToken(message)}`,
      to: membersOf(shared.map(({ groupId }) => groupId)),
      params: { cardId, name: await actorName(ctx), title: card.title, quote: message },
      path: paths.card(card),
    });
    return { shared: shared.length, alreadyShared: ids.length - shared.length };
  });
}

export const mayUnshare = (ctx: UserContext, group: { actions: GroupAction[] }, sharedBy: number) =>
  sharedBy === ctx.actor.id || group.actions.includes('moderate');

export async function unshareCard(
  ctx: UserContext,
  { cardId, groupId }: CheckedInput<typeof contract.unshareCard>,
): Promise<void> {
  const group = await findGroup(ctx, groupId, 'read');
  const { sharedBy } = found(
    await ctx.db
      .selectFrom('cardShares')
      .select('sharedBy')
      .where('groupId', '=', groupId)
      .where('cardId', '=', cardId)
      .executeTakeFirst(),
  );
  if (!mayUnshare(ctx, group, sharedBy)) throw new Problem('forbidden');
  await ctx.db
    .deleteFrom('cardShares')
    .where('groupId', '=', groupId)
    .where('cardId', '=', cardId)
    .execute();
}
