import { findHeldSkills, recordEvidence } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { cardCompleted } from './events.ts';
import { findProgress, startCard } from './progress.ts';

/** Records the completion, the skill evidence and what follows from them, in one transaction and only once. */
export function completeCard(outer: UserContext, cardId: number) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    const now = ctx.clock.now();
    const card = await startCard(ctx, cardId);

    // Of two requests at once, the second waits on this row and then finds it completed.
    const enrolment = await ctx.db
      .updateTable('enrolments')
      .set({ completedAt: now })
      .where('personId', '=', personId)
      .where('cardId', '=', cardId)
      .where('completedAt', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!enrolment) return { ...(await findProgress(ctx, cardId)), skills: [] };

    const { id: completionId } = await ctx.db
      .insertInto('completions')
      .values({
        enrolmentId: enrolment.id,
        personId,
        cardId,
        cardVersion: card.version,
        completedAt: now,
        recordedAt: now,
        source: 'self',
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    const before = await findHeldSkills(ctx, personId);
    // Nobody grades or approves an article or a link, so this evidence is not verified.
    await recordEvidence(
      ctx,
      card.skills.map(({ id, level }) => ({
        personId,
        skillId: id,
        level,
        source: 'content',
        originId: cardId,
        originName: card.title,
      })),
    );
    const after = await findHeldSkills(ctx, personId);
    await cardCompleted.publish(ctx, { completionId, personId, cardId });

    return {
      state: 'completed' as const,
      completedAt: now,
      skills: card.skills.map(({ id, name }) => ({
        id,
        name,
        levelBefore: before.get(id)?.level ?? 0,
        levelAfter: after.get(id)?.level ?? 0,
      })),
    };
  });
}
