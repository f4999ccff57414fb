import { sql } from 'kysely';
import type { CardFields } from '#contract/authoring.ts';
import { outlinePart, type OutlinePart } from '#contract/outline-part.ts';
import { findCard, idsEverAt, isVisibleCard, setStatus } from '#modules/content/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';

export const outlineOf = ({ outline }: { outline?: OutlinePart }) =>
  outlinePart.parse(outline ?? {});

/** Each item, with the path at which the editor shows a fault in it. */
export const placedItems = ({ sections }: OutlinePart) =>
  sections.flatMap(({ items }, section) =>
    items.map((item, index) => ({ ...item, path: `outline.sections.${section}.items.${index}` })),
  );

/** A subquery for every card that an outline's saved draft or any of its versions names. */
export const everNamedBy = (outlineId: number) =>
  idsEverAt(outlineId, 'outline.sections[*].items[*].cardId');

/** Keeps only the settings that this type of card has. */
async function tidy(ctx: Context, fields: CardFields): Promise<OutlinePart> {
  const outline = outlineOf(fields);
  const pace = fields.cardType === 'journey' ? outline.pace : 'self_paced';
  const isOneList = fields.cardType === 'pathways' || outline.sections.length === 0;
  return {
    pace,
    isOrdered: outline.isOrdered,
    sections: isOneList
      ? [{ title: '', items: outline.sections.flatMap(({ items }) => items) }]
      : outline.sections,
    leastScore: fields.cardType === 'course' ? outline.leastScore : null,
    startDay: pace === 'weekly_from_day' ? outline.startDay : null,
    timeZone:
      pace === 'self_paced' ? null : (outline.timeZone ?? (await readSetting(ctx, orgTimeZone))),
  };
}

/** An item that was put in earlier stays, even if it has since been closed to this editor. */
function findAddableCards(ctx: Context, outlineId: number, ids: number[]) {
  return idsFrom(
    ctx.db,
    sql`select id from cards card where ${isAnyOf('id', ids)} and course_id is null
      and (${isVisibleCard(ctx)} or id in ${everNamedBy(outlineId)})`,
  );
}

/** A dropped lesson that is named again, as when an earlier version is restored, can be edited again. */
async function reviveLessons(ctx: Context, courseId: number, ids: number[]) {
  const lessons = await ctx.db
    .selectFrom('cards')
    .select(['id', 'status'])
    .where('courseId', '=', courseId)
    .where(isAnyOf('id', ids))
    .execute();
  for (const { id, status } of lessons)
    if (status === 'deleted') await setStatus(ctx, await findCard(ctx, id), 'draft');
  return lessons.map(({ id }) => id);
}

export async function prepareOutline(ctx: UserContext, outlineId: number, fields: CardFields) {
  const outline = await tidy(ctx, fields);
  const items = placedItems(outline);
  if (items.length > limits.outlineItems)
    throw invalidField('outline', 'tooMany', { max: limits.outlineItems });

  const ids = items.map(({ cardId }) => cardId);
  const findKnown = fields.cardType === 'course' ? reviveLessons : findAddableCards;
  const known = await findKnown(ctx, outlineId, ids);
  for (const [index, { cardId, path }] of items.entries()) {
    if (cardId === outlineId) throw invalidField(path, 'insideItself');
    if (ids.indexOf(cardId) < index) throw invalidField(path, 'repeated');
    if (!known.includes(cardId)) throw invalidField(path, 'unknownItem');
  }
  return { ...fields, outline };
}
