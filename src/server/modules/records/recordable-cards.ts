import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { matchesTitle } from '#platform/text-search.ts';

/** Whatever its audience, since whoever keeps the records reads the title of anything that was completed. */
export const selectRecordable = (ctx: Context) =>
  ctx.db
    .selectFrom('cards as card')
    .where('card.publishedVersion', 'is not', null)
    .where('card.courseId', 'is', null)
    .where('card.status', 'in', ['published', 'archived']);

export async function checkRecordable(ctx: Context, field: string, id: number): Promise<void> {
  const card = await selectRecordable(ctx).select('id').where('id', '=', id).executeTakeFirst();
  if (!card) throw invalidField(field, 'unknownItem');
}

export function listRecordableCards(
  ctx: Context,
  { q, ...paging }: CheckedInput<typeof contract.listRecordableCards>,
) {
  const state = sql<
    'published' | 'archived' | 'record_only'
  >`case when is_record_only then 'record_only' else card.status end`;
  const query = selectRecordable(ctx)
    .innerJoin('people', 'people.id', 'authorId')
    .select(['card.id', 'title as name', 'cardType', 'people.name as author', state.as('state')])
    .orderBy('card.status', 'desc')
    .orderBy(byName('title'))
    .orderBy('card.id');
  return pageFrom(q ? query.where(matchesTitle('card.search', q)) : query, paging);
}
