import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/feed.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { openCard } from '#modules/content/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';

export async function setDismissed(
  ctx: UserContext,
  { cardId, isDismissed }: CheckedInput<typeof contract.setDismissed>,
): Promise<void> {
  const row = { personId: ctx.actor.id, cardId };
  if (isDismissed) await openCard(ctx, cardId);
  const write = isDismissed
    ? ctx.db
        .insertInto('dismissedRecommendations')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
    : ctx.db.deleteFrom('dismissedRecommendations').where((eb) => eb.and(row));
  await write.execute();
}

export async function getFeatured({ db }: UserContext, { cardId }: { cardId: number }) {
  const row = db.selectFrom('featuredCards').select('cardId').where('cardId', '=', cardId);
  return { isFeatured: (await row.executeTakeFirst()) !== undefined };
}

export function setFeatured(
  outer: UserContext,
  { cardId, isFeatured }: CheckedInput<typeof contract.setFeatured>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { isLive, courseId, title } = await openCard(ctx, cardId);
    if (isFeatured && (!isLive || courseId)) throw new Problem('cardNotFeaturable');
    const write = isFeatured
      ? ctx.db
          .insertInto('featuredCards')
          .values({ cardId, featuredAt: ctx.clock.now() })
          .onConflict((conflict) => conflict.doNothing())
          .returning('cardId')
      : ctx.db.deleteFrom('featuredCards').where('cardId', '=', cardId).returning('cardId');
    if (!(await write.executeTakeFirst())) return;
    await recordAudit(ctx, isFeatured ? 'feed.featured' : 'feed.unfeatured', {
      details: { cardId },
      personal: { title },
    });
  });
}
