import { sql } from 'kysely';
import { reminderDays } from '#modules/certificates/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { today } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { addDays } from '#rules/days.ts';
import { paths } from '#rules/paths.ts';
import { thoseAsked } from './policy.ts';

export const credentialSubmitted: NotificationKind<{
  credentialId: number;
  name: string;
  title: string;
}> = { key: 'credentialSubmitted', access: ['LEAD_TEAM', 'MANAGE_RECORDS'], mail: 'daily' };

export const credentialDecided: NotificationKind<{
  variant: 'verified' | 'declined';
  name: string;
  title: string;
  quote: string;
}> = { key: 'credentialDecided', mail: 'immediate' };

export const credentialExpiring: NotificationKind<{ title: string; expiresOn: string }> = {
  key: 'credentialExpiring',
  mail: 'immediate',
};

export async function askToVerify(
  ctx: Context,
  { id, version, name, title }: { id: number; version: number; name: string; title: string },
): Promise<void> {
  await notify(ctx, credentialSubmitted, {
    key: `${id} ${version}`,
    to: sql`(select asked.id from credentials credential, lateral ${thoseAsked} asked where credential.id = ${id})`,
    params: { credentialId: id, name, title },
    path: paths.credentialReviews,
  });
}

export const stopAsking = (ctx: Context, credentialId: number) =>
  retract(ctx, credentialSubmitted, { about: { credentialId } });

/** Once for each expiry date, as long before it as for a certificate. */
export const remindOfExpiry: Job = {
  name: 'passports.remind-of-expiry',
  schedule: '25 * * * *',
  run: (outer) =>
    transaction(outer, async (ctx) => {
      const days = await readSetting(ctx, reminderDays);
      if (days === 0) return;
      const day = today(ctx.clock, await readSetting(ctx, orgTimeZone));
      const { rows } = await sql<{
        title: string;
        expiresOn: string;
        id: number;
        personIds: number[];
      }>`
        with noted as (
          update credentials set reminded_of = expires_on
          where reminded_of is distinct from expires_on and expires_on between ${day} and ${addDays(day, days)} and state <> 'declined'
          returning id, person_id, title, expires_on
        )
        select title, expires_on, min(id) as id, jsonb_agg(distinct person_id) as person_ids from noted group by title, expires_on
      `.execute(ctx.db);
      for (const { id, personIds, ...params } of rows) {
        const key = `${id} ${params.expiresOn}`;
        await notify(ctx, credentialExpiring, { key, to: personIds, params, path: paths.passport });
      }
    }),
};
