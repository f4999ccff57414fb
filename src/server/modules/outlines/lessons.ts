import type { Release } from '#contract/authoring.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { OutlinePart } from '#contract/outline-part.ts';
import type * as contract from '#contract/outlines.ts';
import {
  createCard,
  findCard,
  findSavedFields,
  lockCard,
  publishSaved,
  setStatus,
} from '#modules/content/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { itemsOf, scoredTypes } from '#rules/outlines.ts';
import { placedItems } from './prepare-outline.ts';

async function lockCourse(ctx: UserContext, id: number) {
  const course = await lockCard(ctx, id);
  if (course.cardType !== 'course') throw new Problem('cardNotAvailable');
  if (course.status === 'deleted') throw new Problem('cardIsDeleted');
  return course;
}

/** Returns its id. It stays among the course's lessons whether or not an outline ever names it. */
export function createLesson(
  outer: UserContext,
  { id, ...fields }: CheckedInput<typeof contract.createLesson>,
): Promise<number> {
  return transaction(outer, async (ctx) =>
    createCard(ctx, { ...fields, status: 'draft' }, await lockCourse(ctx, id)),
  );
}

export function deleteLesson(
  outer: UserContext,
  { id, cardId }: CheckedInput<typeof contract.deleteLesson>,
) {
  return transaction(outer, async (ctx) => {
    await lockCourse(ctx, id);
    const lesson = await findCard(ctx, cardId);
    if (lesson.courseId !== id) throw new Problem('cardNotAvailable');
    const drafted = itemsOf((await findSavedFields(ctx, id))?.outline);
    if (lesson.status === 'published' || drafted.some((item) => item.cardId === cardId))
      throw new Problem('lessonInUse');
    await setStatus(ctx, lesson, 'deleted');
    return {};
  });
}

/** A lesson's own refusal, said of the course's item. */
function notReady(path: string, title: string, { errors: [fault], message }: Problem): Problem {
  const cause = fault?.message ?? message;
  const [, index] = /\.questions\.(\d+)/.exec(fault?.field ?? '') ?? [];
  if (index && fault?.code === 'required')
    return invalidField(path, 'questionUnwritten', { title, number: +index + 1 });
  if (index) return invalidField(path, 'questionNotReady', { title, cause, number: +index + 1 });
  return fault?.code === 'required'
    ? invalidField(path, 'lessonUnwritten', { title })
    : invalidField(path, 'lessonNotReady', { title, cause });
}

/** Publishes the lessons that an outline names, and deletes those that learners had and it has dropped. */
export async function publishLessons(
  ctx: UserContext,
  courseId: number,
  outline: OutlinePart,
  release: Release,
): Promise<void> {
  const items = placedItems(outline);
  const lessons = await ctx.db
    .selectFrom('cards')
    .select(['id', 'cardType', 'status'])
    .where('courseId', '=', courseId)
    .execute();
  const itemOf = (id: number) => items.find(({ cardId }) => cardId === id);
  const hasScore = lessons.some(
    ({ id, cardType }) => scoredTypes.includes(cardType) && itemOf(id)?.isOptional === false,
  );
  if (outline.leastScore && !hasScore) throw invalidField('outline.leastScore', 'nothingScored');

  for (const { cardId, path } of items) {
    await publishSaved(ctx, cardId, release).catch(async (error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      throw notReady(path, found(await findSavedFields(ctx, cardId)).title, error);
    });
  }
  for (const { id, status } of lessons)
    if (status === 'published' && !itemOf(id))
      await setStatus(ctx, await findCard(ctx, id), 'deleted');
}
