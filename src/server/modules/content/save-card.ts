import type * as contract from '#contract/authoring.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { slugFor } from '#platform/slug.ts';
import { setStatus } from './change-status.ts';
import { findCard, lockCard, type FoundCard } from './find-card.ts';
import { prepareFields } from './prepare-fields.ts';
import { publishFields } from './publish-card.ts';
import { isAsPublished, keepDraft, showFields } from './write-card.ts';

type Saving = CheckedInput<typeof contract.createCard>;

/** Returns the new card's id. With a course, which the caller has checked, it is a lesson and belongs to that course's author. */
export function createCard(outer: UserContext, input: Saving, course?: FoundCard): Promise<number> {
  const { cardType, title, status } = input;
  return transaction(outer, async (ctx) => {
    const { id } = await ctx.db
      .insertInto('cards')
      .values({
        cardType,
        title,
        slug: slugFor(title, 'card'),
        status: 'draft',
        courseId: course?.id,
        authorId: course?.authorId ?? ctx.actor.id,
        summary: '',
        body: '',
        search: '',
        parts: jsonb({}),
        createdAt: ctx.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    await recordAudit(ctx, 'card.created', {
      details: { cardId: id, status },
      personal: { title },
    });
    await save(ctx, await findCard(ctx, id), { ...input, change: 'minor', changeNote: '' });
    return id;
  });
}

export function updateCard(
  outer: UserContext,
  { id, version, ...input }: CheckedInput<typeof contract.updateCard>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const card = await lockCard(ctx, id);
    if (input.cardType !== card.cardType)
      throw invalidField('cardType', 'notAnOption', { options: card.cardType });
    if (card.status === 'deleted') throw new Problem('cardIsDeleted');
    if (card.version !== version) throw new Problem('editConflict');

    await ctx.db
      .updateTable('cards')
      .set({ version: version + 1 })
      .where('id', '=', id)
      .execute();
    await save(ctx, card, input);
  });
}

async function save(
  ctx: UserContext,
  card: FoundCard,
  { status, change, changeNote, ...given }: Saving & contract.Release,
): Promise<void> {
  if (card.courseId && status !== 'draft') throw new Problem('lessonFollowsCourse');
  const { fields, files } = await prepareFields(ctx, card, given);
  if (status === 'published')
    return publishFields(ctx, card, fields, files, { change, changeNote });

  await keepDraft(ctx, card.id, (await isAsPublished(ctx, card.id, fields)) ? undefined : fields);
  if (!card.publishedAt) await showFields(ctx, card.id, fields);
  if (status === 'archived') await setStatus(ctx, card, 'archived');
  // What was waiting for its files has been changed, and the author must say again that it is ready.
  else if (card.status === 'processing' || card.status === 'error')
    await setStatus(ctx, card, 'draft');
}
