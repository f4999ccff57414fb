import { sql, type RawBuilder } from 'kysely';
import type { CertificateBrief, CertificateStatus } from '#contract/certificates.ts';
import { readSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { reminderDays } from './settings.ts';

// All of these read `certificates as certificate`, with `certificate_endings as ending` left-joined.

/** Validity includes the whole of the last second. */
export const statusAt = (now: Date) => sql<CertificateStatus>`case
  when ending.cause in ('revoked', 'voided') then 'revoked'
  when ending.cause is not null then 'replaced'
  when certificate.expires_at + interval '1 second' <= ${now} then 'expired'
  else 'valid'
end`;

export const isRenewed = sql<boolean>`exists (
  select from certificates later
  where later.person_id = certificate.person_id and later.card_id = certificate.card_id
    and (later.completed_at, later.id) > (certificate.completed_at, certificate.id)
    and not exists (select from certificate_endings where certificate_id = later.id)
)`;

/** Never in the first half of its life, or one that lasts a month would be due for renewal as it is issued. */
export async function isExpiring(ctx: Context) {
  const now = ctx.clock.now();
  const horizon = fromNow(ctx.clock, await readSetting(ctx, reminderDays), 'days');
  return sql<boolean>`(
    ending.cause is null and certificate.expires_at is not null
    and certificate.expires_at between ${now} and ${horizon}
    and certificate.expires_at - ${now} <= ${now} - certificate.completed_at
    and not ${isRenewed}
  )`;
}

/** Whether a person now holds a valid certificate for a card, for any module's query. */
export const holdsCertificate = (
  { clock }: Context,
  person: RawBuilder<unknown>,
  card: RawBuilder<unknown> | number | null,
) => sql<boolean>`exists (
  select from certificates certificate left join certificate_endings ending on ending.certificate_id = certificate.id
  where certificate.person_id = ${person} and certificate.card_id = ${card} and ${statusAt(clock.now())} = 'valid'
)`;

/** A completion's latest certificate, or null, as one value for any module's query. `completionId` names a column. */
export const certificateOf = (ctx: Context, completionId: string) => sql<CertificateBrief | null>`(
  select json_build_object('code', certificate.code, 'status', ${statusAt(ctx.clock.now())}, 'expires_on', certificate.expires_on)
  from certificates certificate left join certificate_endings ending on ending.certificate_id = certificate.id
  where certificate.completion_id = ${sql.ref(completionId)} order by certificate.id desc limit 1
)`;

/** As `certificateOf`, with its validity at `moment`, from what was on record at `knownAt`. Older rows hold only a day, which is taken in UTC. */
export const certificateKnownAt = (
  completionId: string,
  { moment, knownAt }: { moment: Date; knownAt: Date },
) => sql<CertificateBrief | null>`(
  select jsonb_build_object('code', certificate.code, 'status', ${statusAt(moment)}, 'expiresOn', certificate.expires_on)
  from certificates certificate
  left join certificate_endings ending on ending.certificate_id = certificate.id and coalesce(ending.ended_at, ending.ended_on) <= ${knownAt}
  where certificate.completion_id = ${sql.ref(completionId)} and coalesce(certificate.issued_at, certificate.issued_on) <= ${knownAt}
  order by certificate.id desc limit 1
)`;
