import { sql } from 'kysely';
import { cardCompleted, completionCorrected } from '#modules/learning/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import { findBalance, isReversed, lockWallets, moveCoins } from './ledger.ts';
import { coinsPerCompletion, isWalletEnabled } from './settings.ts';

/** Only a curator's cards earn: anyone can write a card, so two friends could otherwise mint coins for each other. */
export const earnOnCompletion = cardCompleted.subscribe({
  name: 'billing.earn-coins',
  inTransaction: true,
  async run(ctx, { personId, cardId, completionId }) {
    const amount = await readSetting(ctx, coinsPerCompletion);
    if (amount === 0 || !(await readSetting(ctx, isWalletEnabled))) return;

    // Learning holds this person's lock, so no other completion of theirs is under way.
    const earning = ctx.db
      .selectFrom('cards')
      .select('id')
      .where('id', '=', cardId)
      .where('courseId', 'is', null)
      .where('cardType', '<>', 'poll')
      .where('authorId', '<>', personId)
      .where(
        sql<boolean>`author_id in ${holdersOf('MANAGE_CONTENT')} and not exists (
          select from ledger_entries where person_id = ${personId} and card_id = ${cardId} and kind = 'earned'
        )`,
      );
    if (!(await earning.executeTakeFirst())) return;
    await lockWallets(ctx, [personId]);
    await moveCoins(ctx, [personId], { kind: 'earned', amount, cardId, completionId });
  },
});

/** As many as are left of the coins that a voided completion earned. */
export const takeBackOnVoiding = completionCorrected.subscribe({
  name: 'billing.take-back-coins',
  inTransaction: true,
  async run(ctx, { personId, cardId, completionId, isVoid }) {
    if (!isVoid) return;
    const earned = await ctx.db
      .selectFrom('ledgerEntries as entry')
      .select(['id', 'amount'])
      .where('personId', '=', personId)
      .where('completionId', '=', completionId)
      .where((eb) => eb.not(isReversed))
      .executeTakeFirst();
    if (!earned) return;

    await lockWallets(ctx, [personId]);
    const amount = -Math.min(earned.amount, await findBalance(ctx, personId));
    if (amount < 0)
      await moveCoins(ctx, [personId], {
        kind: 'withdrawn',
        amount,
        cardId,
        reversesId: earned.id,
      });
  },
});
