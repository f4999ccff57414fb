import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/notifications.ts';
import { translatorFor } from '#modules/languages/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { isShown, wordsFor } from './kinds.ts';
import { readerColumns } from './readers.ts';
import { announceChange, countUnseen } from './unseen.ts';

export async function listNotifications(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listNotifications>,
) {
  let query = ctx.db
    .selectFrom('notifications')
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select(['notifications.id', 'kind', 'params', 'path', 'seenAt', 'createdAt'])
    .where('personId', '=', ctx.actor.id)
    .where(await isShown(ctx));
  if (input.show) query = query.where('seenAt', 'is', null);
  const { items, total } = await pageFrom(query.orderBy('notifications.id', 'desc'), input);

  const reader = await ctx.db
    .selectFrom('people as person')
    .select(await readerColumns(ctx))
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const translator = await translatorFor(ctx, reader);
  return {
    total,
    items: items.map((item) => ({
      ...item,
      ...wordsFor(translator, item),
      unseen: item.seenAt === null,
    })),
    language: reader.language,
    ...(await countUnseen(ctx)),
  };
}

/** "All" means up to one that the person had on screen, so that one which has just arrived is not missed. */
export async function markSeen(
  ctx: UserContext,
  { id, andEarlier }: CheckedInput<typeof contract.markSeen>,
) {
  await ctx.db
    .updateTable('notifications')
    .set({ seenAt: ctx.clock.now() })
    .where('personId', '=', ctx.actor.id)
    .where('id', andEarlier ? '<=' : '=', id)
    .where('seenAt', 'is', null)
    .execute();
  await announceChange(ctx, [ctx.actor.id]);
  return countUnseen(ctx);
}
