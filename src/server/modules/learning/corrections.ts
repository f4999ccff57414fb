import { sql } from 'kysely';
import { redateEvidence, withdrawEvidence } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { completionCorrected, enrolmentsEnded } from './events.ts';
import { verifyEvidence } from './verify-skills.ts';

interface Correction {
  completionId: number;
  isVoid: boolean;
  completedAt: Date;
  score: number | null;
  creditMinutes: number;
  reason: string;
}

/** Says how a completion should read from now on. The caller holds `lockLearningOf`, and has checked that it still stands. */
export async function appendCorrection(ctx: Context, { reason, ...correction }: Correction) {
  const { completionId, isVoid, completedAt } = correction;
  const { id: correctionId } = await ctx.db
    .insertInto('completionCorrections')
    .values({ ...correction, correctedBy: ctx.actor.id, correctedAt: ctx.clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.db.insertInto('correctionReasons').values({ correctionId, reason }).execute();

  const enrolment = await ctx.db
    .updateTable('enrolments')
    .set({ completedAt: isVoid ? null : completedAt })
    .where(
      'id',
      '=',
      sql<number>`(select enrolment_id from completions where id = ${completionId})`,
    )
    .returning(['id', 'personId', 'cardId', 'isCurrent', 'replacedId'])
    .executeTakeFirstOrThrow();
  const { personId, cardId } = enrolment;
  if (isVoid && enrolment.isCurrent) await endVoided(ctx, enrolment);
  await followNewest(ctx, personId, cardId);
  await completionCorrected.publish(ctx, {
    correctionId,
    completionId,
    personId,
    cardId,
    isVoid,
    reason,
  });
  return correctionId;
}

/** A completion that a mistaken entry had displaced is current again. */
async function endVoided(
  ctx: Context,
  { id, replacedId }: { id: number; replacedId: number | null },
) {
  await ctx.db.updateTable('enrolments').set({ isCurrent: false }).where('id', '=', id).execute();
  await enrolmentsEnded.publish(ctx, { enrolmentIds: [id] });
  if (replacedId === null) return;
  await ctx.db
    .updateTable('enrolments')
    .set({ isCurrent: true })
    .where('id', '=', replacedId)
    .where('completedAt', 'is not', null)
    .execute();
}

/** Skill evidence, and the note that a card was completed before, rest on the newest completion that stands. */
async function followNewest(ctx: Context, personId: number, cardId: number): Promise<void> {
  const newest = await ctx.db
    .selectFrom('enrolments')
    .select(['completedAt', 'expiresAt'])
    .where((eb) => eb.and({ personId, cardId }))
    .where('completedAt', 'is not', null)
    .orderBy('completedAt', 'desc')
    .executeTakeFirst();

  const origin = { personId, source: 'content', originId: cardId } as const;
  const { completedAt = null, expiresAt = null } = newest ?? {};
  if (completedAt) await redateEvidence(ctx, origin, { recordedAt: completedAt, expiresAt });
  else await withdrawEvidence(ctx, origin);
  await verifyEvidence(ctx, cardId, { personId });

  await ctx.db
    .updateTable('enrolments')
    .set({ outdatedCompletionAt: completedAt })
    .where((eb) => eb.and({ personId, cardId, isCurrent: true }))
    .where('completedAt', 'is', null)
    .where('outdatedCompletionAt', 'is not', null)
    .execute();
}
