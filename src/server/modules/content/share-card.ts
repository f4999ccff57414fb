import type { CheckedInput } from '#contract/endpoint.ts';
import type { GroupAction } from '#contract/groups.ts';
import type * as contract from '#contract/sharing.ts';
import { findGroup, membersOf } from '#modules/groups/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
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

/** It leaves the group out, so that sharing with one group after another does not tell anyone twice. */
const noticeKey = (cardId: number, { sharedBy, message }: { sharedBy: number; message: string }) =>
  `${cardId} ${sharedBy} ${hashToken(message)}`;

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

    await notify(ctx, cardShared, {
      key: noticeKey(cardId, { sharedBy: ctx.actor.id, message }),
      to: membersOf(shared.map(({ groupId }) => groupId)),
      params: { cardId, name: await actorName(ctx), title: card.title, quote: message },
      path: paths.card(card),
    });
    return { shared: shared.length, alreadyShared: ids.length - shared.length };
  });
}

export const mayUnshare = (ctx: UserContext, group: { actions: GroupAction[] }, sharedBy: number) =>
  sharedBy === ctx.actor.id || group.actions.includes('moderate');

export function unshareCard(
  outer: UserContext,
  { cardId, groupId }: CheckedInput<typeof contract.unshareCard>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const group = await findGroup(ctx, groupId, 'read');
    const share = found(
      await ctx.db
        .deleteFrom('cardShares')
        .where('groupId', '=', groupId)
        .where('cardId', '=', cardId)
        .returningAll()
        .executeTakeFirst(),
    );
    if (!mayUnshare(ctx, group, share.sharedBy)) throw new Problem('forbidden');
    await retract(ctx, cardShared, {
      keys: [noticeKey(cardId, share)],
      from: membersOf([groupId]),
    });
  });
}
