import { sql, type RawBuilder } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { completionCorrected, lockLearningOf } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { dayAt, today } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { certificateIssued, certificateRevoked } from './notices.ts';
import { hasCode, selectPrinted } from './read-certificates.ts';
import type { EndingCause } from './tables.ts';
import { writeCertificates, type CertificateFacts } from './write-certificates.ts';

/** The latest certificate that meets a condition, read once nothing else can change it. */
async function lockCertificate(ctx: Context, condition: RawBuilder<boolean>) {
  const query = selectPrinted(ctx)
    .select([
      'certificate.completionId',
      'certificate.personId',
      'certificate.cardId',
      'certificate.completedAt',
      'certificate.validMonths',
    ])
    .select([
      'names.signatoryName',
      'names.signatoryTitle',
      'ending.cause',
      'person.name as presentName',
    ])
    .where(condition)
    .orderBy('certificate.id', 'desc')
    .limit(1);
  const before = await query.executeTakeFirst();
  if (!before) return undefined;
  await lockLearningOf(ctx, before.personId, before.cardId);
  return query.executeTakeFirst();
}

type Locked = NonNullable<Awaited<ReturnType<typeof lockCertificate>>>;

async function lockStanding(ctx: Context, code: string): Promise<Locked> {
  const certificate = found(await lockCertificate(ctx, hasCode(code)), 'certificateNotFound');
  if (certificate.cause) throw new Problem('certificateEnded');
  return certificate;
}

async function end(ctx: Context, { id, timeZone }: Locked, cause: EndingCause): Promise<void> {
  await ctx.db
    .insertInto('certificateEndings')
    .values({
      certificateId: id,
      cause,
      endedOn: today(ctx.clock, timeZone),
      endedAt: ctx.clock.now(),
      endedBy: ctx.actor.id,
    })
    .execute();
}

async function revoke(
  ctx: Context,
  certificate: Locked,
  cause: 'revoked' | 'voided',
  reason: string,
): Promise<void> {
  const { id: certificateId, personId, cardId, title } = certificate;
  await end(ctx, certificate, cause);
  await ctx.db.insertInto('revocationReasons').values({ certificateId, reason }).execute();
  await recordAudit(ctx, 'certificate.revoked', {
    personId,
    details: { certificateId, cardId, cause },
    personal: { reason },
  });
  await notify(ctx, certificateRevoked, {
    key: certificateId,
    to: [personId],
    params: { title, quote: reason },
    path: paths.myCertificates,
  });
}

/** The new one keeps the old one's terms, whatever the card offers now. */
async function replace(
  ctx: Context,
  old: Locked,
  cause: 'renamed' | 'corrected',
  changes: Partial<CertificateFacts> = {},
) {
  const { personId, cardId, title } = old;
  await end(ctx, old, cause);
  const facts = {
    ...old,
    followsId: old.id,
    holder: old.presentName,
    signatoryName: old.signatoryName ?? '',
    signatoryTitle: old.signatoryTitle ?? '',
    ...changes,
  };
  const { id, code } = found((await writeCertificates(ctx, [facts]))[0]);
  await recordAudit(ctx, 'certificate.reissued', {
    personId,
    details: { certificateId: id, replacedId: old.id, cardId, cause },
  });
  await notify(ctx, certificateIssued, {
    key: `replacement ${id}`,
    to: [personId],
    params: { title, variant: 'replacement' },
    path: paths.myCertificates,
  });
  return { code };
}

export const revokeCertificate = (
  outer: Context,
  { code, reason }: { code: string; reason: string },
) =>
  transaction(outer, async (ctx) => revoke(ctx, await lockStanding(ctx, code), 'revoked', reason));

/** Not for holders themselves, who could otherwise put any name on a certificate by editing their profile. */
export const reissueCertificate = (outer: Context, { code }: { code: string }) =>
  transaction(outer, async (ctx) => {
    const certificate = await lockStanding(ctx, code);
    if (certificate.personId === ctx.actor.id) throw new Problem('ownRecord');
    if (certificate.holder === certificate.presentName) throw new Problem('certificateNameCurrent');
    return replace(ctx, certificate, 'renamed');
  });

export const followCorrection = completionCorrected.subscribe({
  name: 'certificates.follow-correction',
  inTransaction: true,
  async run(ctx, { completionId, isVoid, reason }) {
    const certificate = await lockCertificate(
      ctx,
      sql`certificate.completion_id = ${completionId}`,
    );
    if (!certificate || certificate.cause) return;
    if (isVoid) return revoke(ctx, certificate, 'voided', reason);

    const corrected = await ctx.db
      .selectFrom('standingCompletions')
      .select(['completedAt', 'creditMinutes', sql<number | null>`score::float8`.as('score')])
      .where('id', '=', completionId)
      .executeTakeFirstOrThrow();
    const readsTheSame =
      dayAt(corrected.completedAt, certificate.timeZone) === certificate.completedOn &&
      corrected.score === certificate.score &&
      corrected.creditMinutes === certificate.creditMinutes;
    if (!readsTheSame) await replace(ctx, certificate, 'corrected', corrected);
  },
});
