import { sql } from 'kysely';
import { findCard, retrainingPublished, type FoundCard } from '#modules/content/api.ts';
import { enrolmentsEnded, lockLearningIn } from '#modules/learning/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { holdersOf, loadActor } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { projectIn } from './kind.ts';

export const submissionReceived: NotificationKind<{ cardId: number; name: string; title: string }> =
  { key: 'submissionReceived', mail: 'immediate' };

export const submissionReviewed: NotificationKind<{
  variant: 'approved' | 'returned' | 'outdated';
  name: string;
  title: string;
  quote: string;
}> = { key: 'submissionReviewed', mail: 'immediate' };

/** The author and the named reviewers. Curators can review any project, so they are asked only when that leaves nobody. */
export async function findReviewersToTell(ctx: UserContext, card: FoundCard): Promise<number[]> {
  const { permissions } = await loadActor(ctx, card.authorId);
  const authorEdits = permissions.some((held) =>
    ['CREATE_CONTENT', 'MANAGE_CONTENT'].includes(held),
  );
  const chosen = [...projectIn(card.parts).reviewerIds, ...(authorEdits ? [card.authorId] : [])];
  const present = await idsFrom(
    ctx.db,
    sql`select id from people where ${isAnyOf('id', chosen)} and id <> ${ctx.actor.id} and status <> 'left'`,
  );
  return present.length > 0 ? present : idsFrom(ctx.db, holdersOf('MANAGE_CONTENT'));
}

export const stopAsking = (ctx: Context, submissionId: number) =>
  retract(ctx, submissionReceived, { keys: [submissionId] });

/** Work waits only for as long as its enrolment lasts. The learner chose to start again, and is not told. */
export const outdateOnRetake = enrolmentsEnded.subscribe({
  name: 'submissions.outdate-on-retake',
  inTransaction: true,
  async run(ctx, { enrolmentIds }) {
    const outdated = await ctx.db
      .updateTable('submissions')
      .set({ state: 'outdated' })
      .where(isAnyOf('enrolmentId', enrolmentIds))
      .where('state', '=', 'pending')
      .returning('id')
      .execute();
    for (const { id } of outdated) await stopAsking(ctx, id);
  },
});

/** Work for the old brief cannot complete the new one, and those who were waiting must hear so. */
export const outdateOnRetraining = retrainingPublished.subscribe({
  name: 'submissions.outdate-on-retraining',
  inTransaction: true,
  async run(ctx, { cardId, version, note }) {
    const card = await findCard(ctx, cardId);
    if (card.cardType !== 'project') return;
    await lockLearningIn(ctx, cardId);
    const waiting = await idsFrom(
      ctx.db,
      sql`update submissions set state = 'outdated' from enrolments
        where enrolments.id = enrolment_id and card_id = ${cardId} and state = 'pending' returning person_id`,
    );
    if (waiting.length === 0) return;

    await retract(ctx, submissionReceived, { about: { cardId } });
    await notify(ctx, submissionReviewed, {
      key: `outdated ${cardId} ${version}`,
      to: waiting,
      params: { variant: 'outdated', name: '', title: card.title, quote: note },
      path: paths.card(card),
    });
  },
});
