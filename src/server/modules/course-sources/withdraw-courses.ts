import { cardChanged, changeStatus } from '#modules/content/api.ts';
import { asPerson, transaction, type Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';

export function findCourses({ db }: Context, sourceId: number) {
  return db
    .selectFrom('externalCourses')
    .innerJoin('cards', 'cards.id', 'cardId')
    .leftJoin('cardDrafts as draft', 'draft.cardId', 'cards.id')
    .select([
      'cards.id',
      'status',
      'archiveOn',
      'externalId',
      'rowHash',
      'isWithdrawn',
      'draft.cardId as draftId',
    ])
    .where('sourceId', '=', sourceId)
    .execute();
}

export async function withdrawCourses(outer: Context, cardIds: number[]): Promise<void> {
  for (const id of cardIds) {
    await transaction(outer, async (ctx) => {
      await changeStatus(ctx, id, 'archive');
      await ctx.db
        .updateTable('externalCourses')
        .set({ isWithdrawn: true })
        .where('cardId', '=', id)
        .execute();
    });
  }
}

/** Whatever happens to a course after its withdrawal is not for an import to undo. */
export const forgetWithdrawal = cardChanged.subscribe({
  name: 'course-sources.forget-withdrawal',
  inTransaction: true,
  async run({ db }, { cardId }) {
    await db
      .updateTable('externalCourses')
      .set({ isWithdrawn: false })
      .where('cardId', '=', cardId)
      .where('isWithdrawn', '=', true)
      .execute();
  },
});

export const withdrawCoursesJob: Job<{ sourceId: number; actorId: number }> = {
  name: 'course-sources.withdraw-courses',
  async run(ctx, { sourceId, actorId }) {
    const published = (await findCourses(ctx, sourceId)).filter(
      ({ status }) => status === 'published',
    );
    await withdrawCourses(
      asPerson(ctx, actorId),
      published.map(({ id }) => id),
    );
  },
};
