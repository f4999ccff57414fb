import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/outlines.ts';
import { findCard } from '#modules/content/api.ts';
import { cardStarted, endEnrolments, restartEnrolment, startCard } from '#modules/learning/api.ts';
import { asPerson, transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { stepsOf } from '#rules/outline-steps.ts';
import { itemsOf, outlineTypes } from '#rules/outlines.ts';
import { findPlan } from './read-plan.ts';
import { settleHoldersOf } from './roll-up.ts';

type StepInput = CheckedInput<typeof contract.openStep>;

const refusals = { order: 'stepLocked', week: 'weekNotOpen', gate: 'stepBehindGate' } as const;

function refuseLocked({ lock }: Pick<contract.PlanItem, 'lock'>): void {
  if (lock) throw new Problem(refusals[lock.reason]);
}

export async function admitToLesson(ctx: Context, lesson: { id: number; courseId: number }) {
  const learner = asPerson(ctx, found(ctx.actor.id ?? undefined, 'cardNotAvailable'));
  const { root } = await findPlan(learner, await findCard(ctx, lesson.courseId));
  const item = itemsOf(root).find(({ card }) => card.id === lesson.id);
  refuseLocked(found(item, 'cardNotAvailable'));
}

async function keepPlace(ctx: Context, enrolmentId: number, lastOpenedId: number): Promise<void> {
  await ctx.db
    .insertInto('outlinePlaces')
    .values({ enrolmentId, lastOpenedId })
    .onConflict((conflict) => conflict.column('enrolmentId').doUpdateSet({ lastOpenedId }))
    .execute();
}

export const startCourseWithLesson = cardStarted.subscribe({
  name: 'outlines.start-course-with-lesson',
  inTransaction: true,
  async run(ctx, { personId, cardId, courseId }) {
    if (!courseId) return;
    const { enrolment } = await startCard(asPerson(ctx, personId), courseId);
    await keepPlace(ctx, enrolment.id, cardId);
  },
});

export function openStep(outer: UserContext, { id, cardId }: StepInput) {
  return transaction(outer, async (ctx) => {
    const { card, enrolment } = await startCard(ctx, id, ...outlineTypes);
    const steps = stepsOf<contract.PlanItem>(await findPlan(ctx, card));
    const step = found(
      steps.find(({ item }) => item.card.id === cardId),
      'cardNotAvailable',
    );
    refuseLocked(step);

    await keepPlace(ctx, enrolment.id, cardId);
    for (const inner of step.within)
      await keepPlace(ctx, (await startCard(ctx, inner.card.id)).enrolment.id, cardId);
    return {};
  });
}

/** The earlier completion stays in the person's record. */
export function retakeItem(outer: UserContext, { id, cardId }: StepInput) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    const { card, enrolment } = await startCard(ctx, id, ...outlineTypes);
    const { root, nested } = await findPlan(ctx, card);
    const item = itemsOf(root).find((other) => other.card.id === cardId);
    if (!item?.mayRetake) throw new Problem('nothingToRetake');

    await keepPlace(ctx, enrolment.id, cardId);
    await restartEnrolment(ctx, personId, cardId, { isOutdated: item.state === 'to_retake' });
    if (item.card.cardType === 'course') {
      const lessons = itemsOf(nested.find((course) => course.id === cardId));
      await endEnrolments(
        ctx,
        personId,
        lessons.map((lesson) => lesson.card.id),
      );
    }
    if (item.state === 'completed') {
      await ctx.db
        .updateTable('outlinePlaces')
        .set({ retakenIds: sql<number[]>`retaken_ids || ${jsonb([cardId])}` })
        .where('enrolmentId', '=', enrolment.id)
        .execute();
    }
    await settleHoldersOf(ctx, personId, cardId);
    return {};
  });
}
