import type * as contract from '#contract/authoring.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { findEditableCard, lockCard } from './find-card.ts';
import { getCard } from './read-cards.ts';
import { findPublishedFields, findSavedFields } from './saved-fields.ts';
import { keepDraft } from './write-card.ts';

export async function getCardDraft(
  ctx: Context,
  { id: reference, publishedVersion }: CheckedInput<typeof contract.getCardDraft>,
) {
  // The card comes first: if a save falls between the two, its version is then the stale one, and is refused.
  const card = await getCard(ctx, reference);
  if (!card.mayEdit) throw new Problem('forbidden');
  const fields = found(
    await (publishedVersion
      ? findPublishedFields(ctx, card.id, publishedVersion)
      : findSavedFields(ctx, card.id)),
  );

  const namesIn = (table: 'skills' | 'groups' | 'people', ids: number[]) =>
    ctx.db.selectFrom(table).select(['id', 'name']).where(isAnyOf('id', ids)).execute();
  const groups = await namesIn('groups', fields.groupIds);
  return {
    card,
    fields: {
      ...fields,
      groupIds: fields.groupIds.filter((id) => groups.some((group) => group.id === id)),
    },
    names: {
      groups,
      people: await namesIn('people', fields.personIds),
      skills: await namesIn(
        'skills',
        fields.skills.map(({ id }) => id),
      ),
    },
  };
}

export function discardCardDraft(outer: Context, id: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    if (!(await lockCard(ctx, id)).publishedAt) throw new Problem('cardNotPublished');
    const changed = await ctx.db
      .updateTable('cards')
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where((eb) => eb('id', '=', id).or('courseId', '=', id))
      .where('publishedAt', 'is not', null)
      .returning('id')
      .execute();
    for (const card of changed) await keepDraft(ctx, card.id);
  });
}

export async function listCardVersions(
  ctx: Context,
  { id, ...paging }: CheckedInput<typeof contract.listCardVersions>,
) {
  await findEditableCard(ctx, id);
  const query = ctx.db
    .selectFrom('cardVersions')
    .leftJoin('people', 'people.id', 'publishedBy')
    .select(['cardVersions.version', 'change', 'changeNote', 'publishedAt'])
    .select(namedOrNull('people').as('publishedBy'))
    .where('cardId', '=', id);
  return pageFrom(query.orderBy('cardVersions.version', 'desc'), paging);
}
