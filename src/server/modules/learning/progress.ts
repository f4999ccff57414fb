import { sql } from 'kysely';
import type { Progress } from '#contract/learning.ts';
import { getCard } from '#modules/content/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';

/** The state of a left-joined `enrolments as enrolment`. */
export const progressState = sql<Progress['state']>`case
  when enrolment.id is null then 'not_started'
  when enrolment.completed_at is null then 'in_progress'
  else 'completed'
end`;

export const progressValue = sql<Progress>`json_build_object('state', ${progressState}, 'completed_at', enrolment.completed_at)`;

export async function findProgress(ctx: UserContext, cardId: number): Promise<Progress> {
  const row = await ctx.db
    .selectFrom('enrolments as enrolment')
    .select(progressValue.as('progress'))
    .where('personId', '=', ctx.actor.id)
    .where('cardId', '=', cardId)
    .executeTakeFirst();
  return row?.progress ?? { state: 'not_started', completedAt: null };
}

export async function getProgress(ctx: UserContext, cardId: number) {
  const card = await getCard(ctx, cardId);
  const progress = await findProgress(ctx, cardId);
  const actions = {
    not_started: ['start', 'complete'] as const,
    in_progress: ['complete'] as const,
    completed: [],
  };
  return { ...progress, actions: card.status === 'published' ? [...actions[progress.state]] : [] };
}

/** Enrols the actor in a published card, unless they already are, and returns the card. */
export async function startCard(ctx: UserContext, cardId: number) {
  const card = await getCard(ctx, cardId);
  if (card.status !== 'published') throw new Problem('cardNotPublished');
  await ctx.db
    .insertInto('enrolments')
    .values({ personId: ctx.actor.id, cardId, startedAt: ctx.clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return card;
}
