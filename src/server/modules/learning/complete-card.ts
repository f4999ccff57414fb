import { findCard, kindOf, type FoundCard } from '#modules/content/api.ts';
import { findHeldSkills, recordEvidence } from '#modules/skills/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import type { CompletionSource } from '#rules/records.ts';
import { findCredit } from './credit.ts';
import { ensureEnrolment, findEnrolment, startCard } from './enrolments.ts';
import { cardCompleted, finishWithdrawn } from './events.ts';
import { isHeldBack } from './gatekeeper.ts';
import { lockLearningOf } from './locks.ts';
import { findProgress } from './progress.ts';
import type { Result } from './tables.ts';
import { findCurators, wasGraded } from './verify-skills.ts';

interface Completion {
  personId: number;
  cardId: number;
  source: CompletionSource;
  /** From 0 to 100. */
  score?: number | null;
  /** The version that was taken, if a later one has been published since. */
  version?: number;
  /** When it was earned, if that was before now. A result that gates hold is dated when they let it go. */
  earnedAt?: Date;
  hasGradedPart?: Result['hasGradedPart'];
}

/**
 * Records a completion, its skill evidence and what follows from them, in one transaction. The caller has decided that the card
 * itself is done, and may be someone else. While a gate is pending the result is held, and `releaseCompletion` records it later.
 * Returns whether this call completed the card. It changes nothing if the person had already finished it.
 */
export function recordCompletion(
  outer: Context,
  { personId, cardId, source, score = null, version, earnedAt, hasGradedPart }: Completion,
): Promise<boolean> {
  return transaction(outer, async (ctx) => {
    const enrolment = await ensureEnrolment(ctx, personId, cardId);
    if (enrolment.isFinished) return false;

    const card = await findCard(ctx, cardId);
    const taken = found(version ?? card.publishedVersion ?? undefined, 'cardNotPublished');
    const result = { source, score, version: taken, hasGradedPart };
    const isHeld = await isHeldBack(ctx, personId, card);
    if (isHeld) await hold(ctx, enrolment.id, result);
    else await complete(ctx, { ...enrolment, personId }, card, result, earnedAt);
    return !isHeld;
  });
}

/** Records a held result, if no gate is pending any more. */
export function releaseCompletion(outer: Context, personId: number, cardId: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockLearningOf(ctx, personId, cardId);
    const enrolment = await findEnrolment(ctx, personId, cardId);
    if (!enrolment?.heldResult) return;
    const card = await findCard(ctx, cardId);
    if (await isHeldBack(ctx, personId, card)) return;
    await complete(ctx, { ...enrolment, personId }, card, enrolment.heldResult);
  });
}

/** Takes back a held result that was not earned after all. A completion can only be corrected. */
export async function withdrawFinish(ctx: Context, personId: number, cardId: number) {
  await lockLearningOf(ctx, personId, cardId);
  const enrolment = await findEnrolment(ctx, personId, cardId);
  if (!enrolment?.heldResult) return;
  await hold(ctx, enrolment.id, null);
  await finishWithdrawn.publish(ctx, { enrolmentId: enrolment.id });
}

async function hold(ctx: Context, enrolmentId: number, result: Result | null): Promise<void> {
  const now = ctx.clock.now();
  await ctx.db
    .updateTable('enrolments')
    .set({ activeAt: now, finishedAt: result && now, heldResult: result && jsonb(result) })
    .set((eb) => ({ finishCount: eb('finishCount', '+', result ? 1 : 0) }))
    .where('id', '=', enrolmentId)
    .execute();
}

async function complete(
  ctx: Context,
  { id: enrolmentId, personId, cycle }: { id: number; personId: number; cycle: number },
  card: FoundCard,
  result: Result,
  completedAt = ctx.clock.now(),
): Promise<void> {
  const { source, score, version } = result;
  const now = ctx.clock.now();
  const { id: completionId } = await ctx.db
    .insertInto('completions')
    .values({
      personId,
      enrolmentId,
      source,
      score,
      cardId: card.id,
      cardVersion: version,
      creditMinutes: await findCredit(ctx, personId, card, cycle),
      completedAt,
      recordedAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const isGraded = await wasGraded(ctx, personId, card, result);
  const gains = jsonb(await teach(ctx, personId, card, isGraded));
  await ctx.db
    .updateTable('enrolments')
    .set({ completedAt, activeAt: now, heldResult: null, gains, isGraded })
    .where('id', '=', enrolmentId)
    .execute();
  await cardCompleted.publish(ctx, { completionId, personId, cardId: card.id });
}

/** The evidence is verified where the completion was graded, and a curator has confirmed the tag. */
async function teach(
  ctx: Context,
  personId: number,
  { id: originId, title: originName, skills }: FoundCard,
  isGraded: boolean,
) {
  if (skills.length === 0) return [];
  const curators = isGraded ? await findCurators(ctx, originId, personId) : undefined;
  const before = await findHeldSkills(ctx, personId);
  await recordEvidence(
    ctx,
    skills.map(({ id, level }) => ({
      personId,
      skillId: id,
      level,
      source: 'content',
      originId,
      originName,
      confirmedBy: curators?.get(id),
    })),
  );
  const after = await findHeldSkills(ctx, personId);
  return skills.map(({ id, name }) => ({
    id,
    name,
    levelBefore: before.get(id)?.level ?? 0,
    levelAfter: after.get(id)?.level ?? 0,
  }));
}

/** "Mark as completed". */
export function completeCard(outer: UserContext, cardId: number) {
  return transaction(outer, async (ctx) => {
    const { card } = await startCard(ctx, cardId);
    if (!kindOf(ctx, card.cardType).isSelfCompleted) throw new Problem('cardNotSelfCompleted');
    await recordCompletion(ctx, { personId: ctx.actor.id, cardId, source: 'self' });
    return findProgress(ctx, ctx.actor.id, cardId);
  });
}
