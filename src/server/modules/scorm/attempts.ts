import type { Selectable } from 'kysely';
import type { AttemptState } from '#contract/scorm-saves.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { noMark, type Mark } from '#rules/scorm/results.ts';

export type Attempt = Selectable<Tables['scormAttempts']>;

export const outcomeOf = ({ completion, success, score, percent }: Mark): Mark => ({
  completion,
  success,
  score,
  percent,
});

/** An enrolment's attempt that has not given way to another. */
export const findAttempt = (ctx: Context, enrolmentId: number) =>
  ctx.db
    .selectFrom('scormAttempts')
    .selectAll()
    .where('enrolmentId', '=', enrolmentId)
    .where('endedAt', 'is', null)
    .executeTakeFirst();

export async function endAttempt(ctx: Context, id: number): Promise<void> {
  await ctx.db
    .updateTable('scormAttempts')
    .set({ endedAt: ctx.clock.now() })
    .where('id', '=', id)
    .execute();
}

export const noState: AttemptState = {
  current: null,
  outcome: noMark,
  sequencing: null,
  items: [],
};

export const suspendDataIn = (stored: string | null | undefined) =>
  stored ? String(JSON.parse(stored)) : '';

export async function findState(ctx: Context, attempt: Attempt): Promise<AttemptState> {
  const items = await ctx.db
    .selectFrom('scormItems')
    .selectAll()
    .where('attemptId', '=', attempt.id)
    .execute();
  const answers = await ctx.db
    .selectFrom('scormAnswers')
    .innerJoin('scormItems', (join) =>
      join
        .onRef('scormItems.attemptId', '=', 'scormAnswers.attemptId')
        .onRef('scormItems.item', '=', 'scormAnswers.item')
        .onRef('scormItems.round', '=', 'scormAnswers.round'),
    )
    .select(['scormAnswers.item', 'position', 'fields'])
    .where('scormAnswers.attemptId', '=', attempt.id)
    .execute();
  const answersByItem = Map.groupBy(answers, ({ item }) => item);

  return {
    current: attempt.currentItem,
    outcome: outcomeOf(attempt),
    sequencing: attempt.sequencing,
    items: items.map(({ item, state, suspendData }) => ({
      ...state,
      index: item,
      suspendData: suspendDataIn(suspendData),
      answers: Object.fromEntries(
        (answersByItem.get(item) ?? []).map(({ position, fields }) => [position, fields]),
      ),
    })),
  };
}
