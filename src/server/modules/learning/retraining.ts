import { sql } from 'kysely';
import { findCard, isOpenTo, retrainingPublished } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import type { NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { findEnrolment } from './enrolments.ts';
import { lockLearningIn } from './locks.ts';

export const retrainingNeeded: NotificationKind<{ cardId: number; title: string; quote: string }> =
  {
    key: 'retrainingNeeded',
    mail: 'immediate',
    async stillHolds(ctx, personId, { cardId }) {
      const enrolment = await findEnrolment(ctx, personId, cardId);
      return !enrolment?.completedAt && (await findCard(ctx, cardId)).isLive;
    },
  };

/** Ends every enrolment. Whoever has ever completed the card gets a new one, so that it is back on their list. */
export const restartOnRetraining = retrainingPublished.subscribe({
  name: 'learning.restart-on-retraining',
  inTransaction: true,
  async run(ctx, { cardId, version, note }) {
    const now = ctx.clock.now();
    await lockLearningIn(ctx, cardId);
    await ctx.db
      .updateTable('enrolments')
      .set({ isCurrent: false })
      .where('cardId', '=', cardId)
      .where('isCurrent', '=', true)
      .execute();

    // A lesson is simply not started again. Its course is what people are told of.
    const card = await findCard(ctx, cardId);
    if (card.courseId) return;
    await sql`
      insert into enrolments (person_id, card_id, cycle, started_at, active_at, outdated_completion_at)
      select person_id, card_id, max(cycle) + 1, ${now}, ${now}, max(completed_at)
      from enrolments where card_id = ${cardId}
      group by person_id, card_id having max(completed_at) is not null
    `.execute(ctx.db);

    await notify(ctx, retrainingNeeded, {
      key: `${cardId} ${version}`,
      to: sql`(
        select taker.person_id from enrolments taker join cards card on card.id = taker.card_id
        where card.id = ${cardId} and taker.is_current and ${isOpenTo(sql`taker.person_id`)}
      )`,
      params: { cardId, title: card.title, quote: note },
      path: paths.card(card),
    });
  },
});
