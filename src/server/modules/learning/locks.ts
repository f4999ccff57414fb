import type { Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';

/** A course and its lessons have one lock, since they change together. */
async function lockCard(ctx: Context, cardId: number, mode: 'exclusive' | 'shared') {
  const card = await ctx.db
    .selectFrom('cards')
    .select('courseId')
    .where('id', '=', cardId)
    .executeTakeFirst();
  await lock(ctx.db, `learning in ${card?.courseId ?? cardId}`, mode);
}

/**
 * Take it before reading an enrolment that is to be changed. One person's learning changes one transaction at a time,
 * so that two items finished together each see the other.
 */
export async function lockLearningOf(
  ctx: Context,
  personId: number,
  cardId: number,
): Promise<void> {
  // First, so that whoever waits for a long retraining holds up nobody else.
  await lockCard(ctx, cardId, 'shared');
  await lock(ctx.db, 'learning', 'shared');
  await lock(ctx.db, `learning ${personId}`);
}

/** For changing everyone's enrolments in one card. Only those who are taking that card wait. */
export const lockLearningIn = (ctx: Context, cardId: number) => lockCard(ctx, cardId, 'exclusive');

/** Waits for every step that is under way, and holds up all learning, so end the transaction at once. */
export const lockAllLearning = (ctx: Context) => lock(ctx.db, 'learning');
