import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/feed.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { isVisibleChannel } from '#modules/channels/api.ts';
import { isVisibleCard } from '#modules/content/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { isAnyOf, jsonb, lock } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { cardTypes } from '#rules/cards.ts';

const usual = (['featured', 'channels', 'popular', 'newest', 'providers'] as const).map(
  (kind): contract.Carousel => ({ kind, title: '', ids: [], value: '' }),
);

export const loadCarousels = async ({ db }: Context) =>
  (await db.selectFrom('carousels').selectAll().executeTakeFirst()) ?? { items: usual, version: 0 };

/** Those of a carousel's skill, channel or cards that the actor may know of. A merged skill answers with the name of its successor. */
export async function findChosen(ctx: Context, { kind, ids }: contract.Carousel) {
  if (ids.length === 0) return [];
  const rows =
    kind === 'skill'
      ? sql`select asked.id, kept.name, kept.id::text as key from skills asked join skills kept on kept.id = coalesce(asked.merged_into, asked.id)`
      : kind === 'channel'
        ? sql`select id, name, slug as key from channels channel where ${isVisibleChannel(ctx)}`
        : sql`select id, title as name, slug as key from cards card where ${isVisibleCard(ctx)}`;
  const chosen = sql<{
    id: number;
    name: string;
    key: string;
  }>`select * from (${rows}) as known where ${isAnyOf('id', ids)}`;
  return (await chosen.execute(ctx.db)).rows;
}

export async function getCarousels(ctx: UserContext) {
  const { items, version } = await loadCarousels(ctx);
  const described = [];
  for (const carousel of items) {
    const names = new Map((await findChosen(ctx, carousel)).map(({ id, name }) => [id, name]));
    const chosen = carousel.ids.map((id) => ({ id, name: names.get(id) ?? '' }));
    described.push({ ...carousel, chosen });
  }
  return { items: described, version };
}

/** Keeps only the fields that its kind uses. What was there already may stay, even if the actor cannot see it. */
async function check(
  ctx: Context,
  given: contract.Carousel,
  index: number,
  stored: contract.Carousel[],
) {
  const { kind, title } = given;
  const refuse = (field: string, code: 'required' | 'unknownItem' = 'required') =>
    invalidField(`items.${index}.${field}`, code);
  if (kind === 'provider' || kind === 'cardType') {
    if (given.value === '') throw refuse('value');
    if (kind === 'cardType' && !cardTypes.some((type) => type === given.value))
      throw refuse('value', 'unknownItem');
    return { ...given, ids: [] };
  }
  if (kind !== 'skill' && kind !== 'channel' && kind !== 'picked')
    return { kind, title, ids: [], value: '' };

  if (kind === 'picked' && title === '') throw refuse('title');
  const ids = [...new Set(given.ids)].slice(0, kind === 'picked' ? undefined : 1);
  if (ids.length === 0) throw refuse('ids');
  const kept = stored.flatMap((one) => (one.kind === kind ? one.ids : []));
  const added = ids.filter((id) => !kept.includes(id));
  if ((await findChosen(ctx, { ...given, ids: added })).length < added.length)
    throw refuse('ids', 'unknownItem');
  return { kind, title, ids, value: '' };
}

export function saveCarousels(
  outer: Context,
  { items, version }: CheckedInput<typeof contract.saveCarousels>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'carousels');
    const stored = await loadCarousels(ctx);
    if (stored.version !== version) throw new Problem('editConflict');
    const checked: contract.Carousel[] = [];
    for (const [index, given] of items.entries())
      checked.push(await check(ctx, given, index, stored.items));
    await ctx.db.deleteFrom('carousels').execute();
    await ctx.db
      .insertInto('carousels')
      .values({ items: jsonb(checked), version: version + 1 })
      .execute();
    await recordAudit(ctx, 'feed.carousels_changed');
  });
}
