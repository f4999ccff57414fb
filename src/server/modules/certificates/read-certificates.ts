import { sql, type RawBuilder } from 'kysely';
import type * as contract from '#contract/certificates.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isOpenTo, isVisibleCard, openCard } from '#modules/content/api.ts';
import { countAttempt } from '#modules/identity/api.ts';
import { isEnrolmentOf, isInOwnName } from '#modules/learning/api.ts';
import { teamOf } from '#modules/people/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { isAnyOf, pageFrom } from '#platform/db/sql.ts';
import type { Caller } from '#platform/http/exchange.ts';
import { found, Problem } from '#platform/problem.ts';
import { readCode } from '#rules/certificate-codes.ts';
import { limits } from '#rules/limits.ts';
import { isProxy } from '#rules/standing.ts';
import { offersCertificate } from './issue.ts';
import { isExpiring, isRenewed, statusAt } from './status.ts';

export const joinCertificates = (ctx: Context) =>
  ctx.db
    .selectFrom('certificates as certificate')
    .leftJoin('certificateEndings as ending', 'ending.certificateId', 'certificate.id')
    .leftJoin('certificateNames as names', 'names.certificateId', 'certificate.id')
    .innerJoin('people as person', 'person.id', 'certificate.personId')
    .innerJoin('cards as card', 'card.id', 'certificate.cardId');

export const selectPrinted = (ctx: Context) =>
  joinCertificates(ctx)
    .innerJoin('certificateDesigns as design', 'design.id', 'certificate.designId')
    .select([
      'certificate.id',
      'certificate.code',
      'certificate.title',
      'certificate.creditMinutes',
      'certificate.timeZone',
      'certificate.completedOn',
      'certificate.issuedOn',
      'certificate.expiresOn',
      'names.holder',
      'design.organisation',
      'ending.endedOn',
      sql<number | null>`certificate.score::float8`.as('score'),
      statusAt(ctx.clock.now()).as('status'),
    ]);

export const hasCode = (typed: string) => sql<boolean>`certificate.code = ${readCode(typed) ?? ''}`;

export const isRenamed = sql<boolean>`(ending.cause is null and coalesce(names.holder <> person.name, false))`;

/** The rows of `people as person` whose certificates the actor may have. A proxy gets only those of the learner. */
export function isReadable(ctx: UserContext): RawBuilder<boolean> {
  const { id, standing } = ctx.actor;
  if (isProxy(standing)) return sql`person.id = ${id}`;
  if (can(ctx, 'MANAGE_RECORDS')) return sql`true`;
  return sql`(person.id = ${id} or person.id in ${teamOf(id, 'all')})`;
}

export async function verifyCertificate(
  ctx: Context,
  { code }: { code: string },
  { address }: Caller,
) {
  await countAttempt(
    ctx,
    `verification from ${address}`,
    limits.verificationsByAddress,
    'tooManyVerifications',
  );
  return found(
    await selectPrinted(ctx).where(hasCode(code)).executeTakeFirst(),
    'certificateNotFound',
  );
}

/** These certificates in this order, each with what the actor may do. The caller has checked that they may be read. */
export async function describeCertificates(
  ctx: UserContext,
  listed: { id: number }[],
): Promise<contract.Certificate[]> {
  const ids = listed.map(({ id }) => id);
  const manages = can(ctx, 'MANAGE_RECORDS') && !isProxy(ctx.actor.standing);
  const mayChange = manages && isInOwnName(ctx);
  const rows = await selectPrinted(ctx)
    .leftJoin('revocationReasons as revocation', 'revocation.certificateId', 'certificate.id')
    .leftJoin('enrolments as enrolment', (join) => join.on(isEnrolmentOf(sql`person.id`)))
    .select([
      'certificate.personId',
      'person.name',
      'person.jobTitle',
      'certificate.cardId',
      'card.slug',
      'card.cardType',
      'revocation.reason',
    ])
    .select([
      (await isExpiring(ctx)).as('isExpiring'),
      isRenewed.as('isRenewed'),
      isRenamed.as('isRenamed'),
      sql<boolean>`card.status <> 'deleted' and ${isVisibleCard(ctx)}`.as('mayOpen'),
      sql<boolean>`card.status = 'published' and ${offersCertificate} and ${isOpenTo(sql`person.id`)}`.as(
        'isOffered',
      ),
      sql<boolean>`enrolment.id is not null and enrolment.completed_at is null`.as('isUnderWay'),
    ])
    .where(isAnyOf('certificate.id', ids))
    .orderBy(sql`array_position(${ids}::bigint[], certificate.id)`)
    .execute();

  return rows.map((row) => {
    const isOwn = row.personId === ctx.actor.id;
    const isDue = row.isExpiring || row.status === 'expired' || row.status === 'revoked';
    const mayRenew = isOwn && isInOwnName(ctx) && row.isOffered && isDue && !row.isRenewed;
    const actions = [
      row.mayOpen && 'open',
      mayRenew && (row.isUnderWay ? 'continue' : 'renew'),
      mayChange && !isOwn && row.isRenamed && 'reissue',
      mayChange && !row.endedOn && 'revoke',
    ] as const;
    return {
      ...row,
      person: { id: row.personId, name: row.name, jobTitle: row.jobTitle },
      card: { id: row.cardId, slug: row.slug, cardType: row.cardType },
      reason: isOwn || manages ? row.reason : null,
      actions: actions.filter((action) => action !== false),
    };
  });
}

export async function listCertificates(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listCertificates>,
) {
  const { personId = ctx.actor.id, cardId } = input;
  const person = ctx.db
    .selectFrom('people as person')
    .select('id')
    .where('id', '=', personId)
    .where(isReadable(ctx));
  if (!(await person.executeTakeFirst())) throw new Problem('forbidden');

  let query = joinCertificates(ctx)
    .select('certificate.id')
    .where('person.id', '=', personId)
    .where(statusAt(ctx.clock.now()), '<>', 'replaced')
    .orderBy('certificate.completedAt', 'desc')
    .orderBy('certificate.id', 'desc');
  if (cardId) query = query.where('card.id', '=', cardId);
  const { items, total } = await pageFrom(query, input);
  return { items: await describeCertificates(ctx, items), total };
}

export async function getCardCertificate(ctx: UserContext, { id }: { id: number }) {
  const { terms } = await openCard(ctx, id);
  const { items } = await listCertificates(ctx, { cardId: id, page: 1, pageSize: 1 });
  return { offered: terms.certificate, held: items[0] ?? null };
}
