import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/scorm-results.ts';
import type { ItemState } from '#contract/scorm-saves.ts';
import type { Context } from '#platform/context.ts';
import { bearsOnResult } from '#rules/scorm/calls.ts';
import { isDone, meetsRule } from '#rules/scorm/results.ts';
import { scormIn } from '../kind.ts';
import { findPackage } from '../packages.ts';
import { answerColumns, inWords } from './answers.ts';
import { findReportedAttempt } from './attempts.ts';

type Reported = Awaited<ReturnType<typeof findReportedAttempt>>;

/** Why an attempt has completed its card, or has not. `states` are those of the items that can report. */
function verdictOn(
  { card, attempt }: Reported,
  states: (ItemState | undefined)[],
): contract.ScormAttemptDetail['verdict'] {
  if (attempt.earnedAt && attempt.completedAt) return 'completed';
  if (!attempt.isCurrent) return 'replaced';
  if (attempt.earnedAt) return attempt.isFinished ? 'held' : 'replaced';
  if (attempt.isFinished) return 'replaced';
  if (meetsRule(scormIn(card.parts).rule, attempt))
    return card.isLive ? 'stillOpen' : 'unpublished';
  if (attempt.success === 'failed') return 'failed';
  if (attempt.completion === 'completed') return 'notPassed';
  if (states.length > 0 && states.every((state) => !state?.hasConnected)) return 'neverConnected';
  if (states.length > 1 && states.some((state) => !state || !isDone(state.mark)))
    return 'partsLeft';
  return attempt.completion === 'unknown' && states.length > 0 ? 'noStatus' : 'notCompleted';
}

export async function getScormAttempt(ctx: Context, input: { id: number; attemptId: number }) {
  const reported = await findReportedAttempt(ctx, input);
  const { card, attempt } = reported;
  const { course } = await findPackage(ctx, 'id', attempt.packageId);
  const stored = await ctx.db
    .selectFrom('scormItems')
    .select(['item', 'state'])
    .where('attemptId', '=', attempt.id)
    .execute();
  const answers = await ctx.db
    .selectFrom('scormAnswers as answer')
    .select(answerColumns)
    .where('attemptId', '=', attempt.id)
    .orderBy(sql`item, round, position`)
    .limit(1000)
    .execute();

  const states = new Map(stored.map(({ item, state }) => [item, state]));
  const items = course.items
    .map((item, index) => ({ ...item, state: states.get(index) }))
    .filter(({ launch }) => launch !== null);
  return {
    ...attempt,
    rule: scormIn(card.parts).rule,
    verdict: verdictOn(
      reported,
      items.filter(({ isSco }) => isSco).map(({ state }) => state),
    ),
    items: items.map(({ title, passMark, state }) => ({
      title,
      passMark,
      mark: state?.mark ?? null,
      seconds: state?.seconds ?? 0,
      bookmark: state?.values['cmi.location'] ?? state?.values['cmi.core.lesson_location'] ?? '',
    })),
    answers: answers.map((row) => ({ ...inWords(row), item: course.items[row.item]?.title ?? '' })),
    actions: attempt.isCurrent && !attempt.isFinished ? ['reset' as const] : [],
  };
}

export async function listScormCalls(
  ctx: Context,
  { show, page, pageSize, ...input }: CheckedInput<typeof contract.listScormCalls>,
) {
  const { attempt } = await findReportedAttempt(ctx, input);
  const { course } = await findPackage(ctx, 'id', attempt.packageId);
  const saves = await ctx.db
    .selectFrom('scormTraces')
    .select(['visit', 'visitedAt', 'calls'])
    .where('attemptId', '=', attempt.id)
    .execute();

  // A save repeats the calls of one that had not been answered.
  const distinct = new Map(
    saves.flatMap(({ visit, visitedAt, calls }) =>
      calls.map((call) => [`${visit} ${call.number}`, { ...call, visit, visitedAt }] as const),
    ),
  );
  const calls = [...distinct.values()]
    .filter((call) => show === 'all' || bearsOnResult(call))
    .toSorted((a, b) => a.visit - b.visit || a.number - b.number);
  return {
    total: calls.length,
    items: calls.slice((page - 1) * pageSize, page * pageSize).map((call) => ({
      ...call,
      at: new Date(call.visitedAt.getTime() + call.at),
      item: course.items[call.item ?? -1]?.title ?? null,
    })),
  };
}
