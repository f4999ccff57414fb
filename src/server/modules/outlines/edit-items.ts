import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { OutlinePart } from '#contract/outline-part.ts';
import type * as contract from '#contract/outlines.ts';
import {
  findEditableCard,
  findSavedFields,
  getCard,
  isVisibleCard,
  lockCard,
  openCard,
  updateCard,
} from '#modules/content/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { itemsOf, type OutlineType } from '#rules/outlines.ts';
import { findHolders } from './nesting.ts';
import { everNamedBy, outlineOf } from './prepare-outline.ts';

export async function listDraftItems(ctx: UserContext, { id }: { id: number }) {
  const isCourse = (await findEditableCard(ctx, id)).cardType === 'course';
  const items = await ctx.db
    .selectFrom('cards as card')
    .leftJoin('cardDrafts as draft', (join) =>
      join.onRef('draft.cardId', '=', 'card.id').on('card.courseId', '=', id),
    )
    .select(['card.id', 'slug', 'cardType', 'status', 'durationMinutes'])
    .select([
      sql<string>`coalesce(draft.fields ->> 'title', card.title)`.as('title'),
      sql<boolean>`audience = 'chosen'`.as('isLimited'),
      sql<boolean>`draft.card_id is not null and status = 'published'`.as('hasUnpublishedChanges'),
    ])
    .where(sql<boolean>`${isCourse ? sql`course_id = ${id}` : sql`id in ${everNamedBy(id)}`}`)
    .where(isVisibleCard(ctx))
    .orderBy('card.id')
    .execute();
  return { items };
}

export async function listMyOutlines(
  ctx: UserContext,
  { q, cardId, ...paging }: CheckedInput<typeof contract.listMyOutlines>,
) {
  const query = ctx.db
    .selectFrom('cards as card')
    .leftJoin('cardDrafts as draft', 'draft.cardId', 'card.id')
    .select(['id', 'title', sql<OutlineType>`card_type`.as('cardType')])
    .select([
      sql<OutlinePart>`coalesce(draft.fields, card.parts) -> 'outline'`.as('outline'),
      sql<boolean>`status = 'published' and draft.card_id is null`.as('isLive'),
    ])
    .where('authorId', '=', ctx.actor.id)
    .where('cardType', 'in', ['pathways', 'journey'])
    .where('status', 'not in', ['archived', 'deleted'])
    .where('id', '<>', cardId)
    .where(matchesSearch('card.search', q));

  const { items, total } = await pageFrom(query.orderBy('id', 'desc'), paging);
  return {
    total,
    items: items.map(({ outline, ...card }) => ({
      ...card,
      isWeekly: outline.pace !== 'self_paced',
      sections: outline.sections.map(({ title }) => title),
      hasCard: itemsOf(outline).some((item) => item.cardId === cardId),
    })),
  };
}

export function addOutlineItem(
  outer: UserContext,
  { id, cardId, isOptional, section }: CheckedInput<typeof contract.addOutlineItem>,
) {
  return transaction(outer, async (ctx) => {
    const { cardType, title, status, version } = await lockCard(ctx, id);
    if (cardType !== 'pathways' && cardType !== 'journey') throw new Problem('cardNotAvailable');
    const card = await openCard(ctx, cardId);
    if (card.courseId) throw new Problem('lessonFollowsCourse');
    if (!card.isLive) throw new Problem('cardNotPublished');
    if ((await findHolders(ctx, id)).includes(cardId)) throw invalidField('cardId', 'insideItself');

    const fields = found(await findSavedFields(ctx, id));
    const outline = outlineOf(fields);
    if (itemsOf(outline).some((item) => item.cardId === cardId))
      throw new Problem('alreadyInOutline', { title });
    const target = outline.sections.at(section ?? -1);
    if (!target) throw invalidField('section', 'tooLarge', { max: outline.sections.length - 1 });
    target.items.push({ cardId, isOptional });

    // Publishing would also let out whatever else the author has half done.
    const isLive = status === 'published' && !(await getCard(ctx, id)).hasUnpublishedChanges;
    await updateCard(ctx, {
      ...fields,
      id,
      version,
      outline,
      status: isLive ? 'published' : 'draft',
      change: 'minor',
      changeNote: '',
    });
    return getCard(ctx, id);
  });
}
