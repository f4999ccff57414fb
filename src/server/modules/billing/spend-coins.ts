import { recordAudit } from '#modules/audit/api.ts';
import { openCard } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { pricesOf } from './items.ts';
import { findBalance, lockWallets, moveCoins } from './ledger.ts';
import { coinsChanged } from './notices.ts';
import { findOpening } from './paid-cards.ts';
import { selectEntries } from './read-wallet.ts';

export function buyWithCoins(outer: UserContext, seen: { id: number; coins: number }) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    await lockWallets(ctx, [personId]);
    const card = await openCard(ctx, seen.id);
    const { coins } = pricesOf(card);
    if (!coins || !card.isLive) throw new Problem('notForSale');
    if (await findOpening(ctx, personId, card)) throw new Problem('alreadyOpen');
    if (coins !== seen.coins) throw new Problem('priceChanged');

    const spending = { kind: 'spent', amount: -coins, cardId: card.id } as const;
    const paidIds = await moveCoins(ctx, [personId], spending);
    const balance = await findBalance(ctx, personId);
    if (paidIds.length === 0) throw new Problem('notEnoughCoins', { missing: coins - balance });
    return { balance };
  });
}

export function refundCoins(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const entry = selectEntries(ctx).where('entry.id', '=', id);
    const { personId, cardId, amount, note } = found(await entry.executeTakeFirst());
    await lockWallets(ctx, [personId]);
    if (!(await entry.executeTakeFirst())?.isRefundable) throw new Problem('notRefundable');

    const coins = -amount;
    await moveCoins(ctx, [personId], { kind: 'refunded', amount: coins, cardId, reversesId: id });
    await recordAudit(ctx, 'coins.refunded', {
      personId,
      details: { entryId: id, coins },
      personal: { title: note },
    });
    await notify(ctx, coinsChanged, {
      key: `refund ${id}`,
      to: [personId],
      params: { coins, quote: note, variant: 'refunded' },
      path: paths.ledger,
    });
  });
}
