import type { CardFields, Release } from '#contract/authoring.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { isAnyOf, lock } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { itemsOf } from '#rules/outlines.ts';
import { publishLessons } from './lessons.ts';
import { findHolders } from './nesting.ts';
import { outlineOf, placedItems } from './prepare-outline.ts';

export async function publishOutline(
  ctx: UserContext,
  outlineId: number,
  fields: CardFields,
  release: Release,
): Promise<void> {
  const outline = outlineOf(fields);
  const items = placedItems(outline);
  if (items.every(({ isOptional }) => isOptional)) throw invalidField('outline', 'nothingRequired');
  if (outline.pace === 'weekly_from_day' && !outline.startDay)
    throw invalidField('outline.startDay', 'required');

  if (fields.cardType === 'course') await publishLessons(ctx, outlineId, outline, release);
  else {
    // Two that were published together, each holding the other, would not see each other.
    await lock(ctx.db, 'nesting');
    const holders = await findHolders(ctx, outlineId);
    const loop = items.find(({ cardId }) => holders.includes(cardId));
    if (loop) throw invalidField(loop.path, 'insideItself');
  }

  await ctx.db.deleteFrom('outlineItems').where('outlineId', '=', outlineId).execute();
  await ctx.db
    .insertInto('outlineItems')
    .values(items.map(({ cardId, isOptional }) => ({ outlineId, cardId, isOptional })))
    .execute();
}

/** The time that its required items take. */
export async function estimateOutline(ctx: Context, { outline }: CardFields) {
  const ids = itemsOf(outline).flatMap(({ cardId, isOptional }) => (isOptional ? [] : cardId));
  const items = await ctx.db
    .selectFrom('cards')
    .select('durationMinutes')
    .where(isAnyOf('id', ids))
    .execute();
  const minutes = items.reduce((sum, { durationMinutes }) => sum + (durationMinutes ?? 0), 0);
  return Math.min(minutes, 100_000) || null;
}
