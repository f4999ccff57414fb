import { sql } from 'kysely';
import { endEnrolments, lockLearningOf, restartEnrolment } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { describeCertificates, hasCode, joinCertificates } from './read-certificates.ts';
import { isExpiring } from './status.ts';

/** A pathway's or a journey's items are not restarted here, since they count elsewhere too. It asks for each to be taken again. */
export function renewCertificate(outer: UserContext, { code }: { code: string }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    const own = joinCertificates(ctx)
      .select(['certificate.id', 'certificate.cardId'])
      .where(hasCode(code))
      .where('person.id', '=', personId);
    const { id, cardId } = found(await own.executeTakeFirst(), 'certificateNotFound');
    await lockLearningOf(ctx, personId, cardId);

    const { actions } = found((await describeCertificates(ctx, [{ id }]))[0]);
    // Asking twice must not throw away what was done in between.
    if (actions.includes('continue')) return;
    if (!actions.includes('renew')) throw new Problem('certificateNotRenewable');
    await restartEnrolment(ctx, personId, cardId, { isOutdated: false });
    await endEnrolments(
      ctx,
      personId,
      await idsFrom(ctx.db, sql`select id from cards where course_id = ${cardId}`),
    );
  });
}

export const certificateExpiring: NotificationKind<{
  cardId: number;
  title: string;
  expiresOn: string;
}> = {
  key: 'certificateExpiring',
  mail: 'immediate',
  async stillHolds(ctx, personId, { cardId }) {
    const due = joinCertificates(ctx)
      .select('certificate.id')
      .where('person.id', '=', personId)
      .where('card.id', '=', cardId)
      .where(await isExpiring(ctx));
    return (await due.executeTakeFirst()) !== undefined;
  },
};

export const remindOfExpiry: Job = {
  name: 'certificates.remind-of-expiry',
  schedule: '20 * * * *',
  run: (outer) =>
    transaction(outer, async (ctx) => {
      const due = joinCertificates(ctx)
        .select('certificate.id')
        .where(await isExpiring(ctx))
        .where('person.status', '<>', 'left');
      const { rows } = await sql<{
        cardId: number;
        title: string;
        expiresOn: string;
        personIds: number[];
      }>`
        with noted as (insert into certificate_reminders ${due} on conflict do nothing returning certificate_id)
        select card_id, max(title) as title, expires_on, jsonb_agg(person_id) as person_ids
        from noted join certificates on id = certificate_id group by card_id, expires_on
      `.execute(ctx.db);

      for (const { personIds, ...params } of rows) {
        await notify(ctx, certificateExpiring, {
          key: `${params.cardId} ${params.expiresOn}`,
          to: personIds,
          params,
          path: paths.myCertificates,
        });
      }
    }),
};
