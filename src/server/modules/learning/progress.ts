import { sql, type RawBuilder } from 'kysely';
import { takesStanding } from '#contract/endpoint.ts';
import type { Progress } from '#contract/learning.ts';
import { kindOf, openCard } from '#modules/content/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { openTo } from '#rules/standing.ts';
import { findHindrance } from './gatekeeper.ts';

/** The condition on which to left-join a person's current `enrolments as enrolment` to `cards as card`. */
export const isEnrolmentOf = (person: number | RawBuilder<unknown>) =>
  sql<boolean>`enrolment.card_id = card.id and enrolment.person_id = ${person} and enrolment.is_current`;

/** The state of an enrolment that is joined in that way. */
export const progressState = sql<Progress['state']>`case
  when enrolment.id is null then 'not_started'
  when enrolment.completed_at is null then 'in_progress'
  else 'completed'
end`;

export const progressValue = sql<Progress>`json_build_object(
  'state', ${progressState},
  'percent', case when coalesce(enrolment.completed_at, enrolment.finished_at) is null then coalesce(enrolment.percent, 0) else 100 end,
  'is_held', enrolment.held_result is not null,
  'completed_at', enrolment.completed_at,
  'outdated_completion_at', case when enrolment.completed_at is null then enrolment.outdated_completion_at end
)`;

/** Whether retraining has been published since the completion with this alias. */
export const isOutdated = (alias: string) => {
  const done = sql.table(alias);
  return sql<boolean>`exists (
    select from card_versions later where later.card_id = ${done}.card_id and later.change = 'retraining'
      and (later.version > ${done}.card_version or later.published_at > ${done}.completed_at)
  )`;
};

export async function findProgress(ctx: Context, personId: number, cardId: number) {
  const row = await ctx.db
    .selectFrom('people')
    .leftJoin('enrolments as enrolment', (join) =>
      join
        .onRef('enrolment.personId', '=', 'people.id')
        .on('enrolment.cardId', '=', cardId)
        .on('isCurrent', '=', true),
    )
    .leftJoin('standingCompletions', 'enrolmentId', 'enrolment.id')
    .select([progressValue.as('progress'), 'gains', 'score'])
    .where('people.id', '=', personId)
    .executeTakeFirstOrThrow();
  const { progress, gains, score } = row;
  return { ...progress, skills: gains ?? [], score: score === null ? null : Number(score) };
}

export const isInOwnName = (ctx: Context) =>
  takesStanding({ standings: openTo.inOwnName }, ctx.actor.standing ?? 'own');

/** Whether the actor can add to their own record with this card now. */
export const mayTake = (ctx: Context, card: { isLive: boolean }) => card.isLive && isInOwnName(ctx);

export async function getProgress(ctx: UserContext, cardId: number) {
  const card = await openCard(ctx, cardId);
  const progress = await findProgress(ctx, ctx.actor.id, cardId);
  const finish = kindOf(ctx, card.cardType).isSelfCompleted ? 'complete' : 'take';
  const actions = {
    not_started: ['start', finish] as const,
    in_progress: progress.isHeld ? [] : ([finish] as const),
    completed: [],
  };
  const mayGoOn = mayTake(ctx, card) && !(await findHindrance(ctx, ctx.actor.id, card, 'start'));
  return { ...progress, actions: mayGoOn ? [...actions[progress.state]] : [] };
}
