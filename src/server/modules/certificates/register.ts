import { sql } from 'kysely';
import type * as contract from '#contract/certificates.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { readCode } from '#rules/certificate-codes.ts';
import {
  describeCertificates,
  hasCode,
  isRenamed,
  joinCertificates,
  selectPrinted,
} from './read-certificates.ts';
import { isExpiring, isRenewed, statusAt } from './status.ts';

type Filters = CheckedInput<typeof contract.exportCertificates>;

const orders = {
  recent: sql`certificate.completed_at desc`,
  expiry: sql`certificate.expires_at`,
  name: byName('person.name'),
};

/** `searched` has every filter but the state, so that the counts of the states do not depend on which is chosen. */
async function filterBy(ctx: Context, { q, cardId, state, sort }: Filters) {
  const status = statusAt(ctx.clock.now());
  const states = {
    valid: sql<boolean>`${status} = 'valid'`,
    expiring: sql<boolean>`person.status <> 'left' and ${await isExpiring(ctx)}`,
    expired: sql<boolean>`person.status <> 'left' and ${status} = 'expired' and not ${isRenewed}`,
    revoked: sql<boolean>`${status} = 'revoked'`,
    renewed: sql<boolean>`ending.cause is null and ${isRenewed}`,
    replaced: sql<boolean>`${status} = 'replaced'`,
    renamed: isRenamed,
  };

  let searched = joinCertificates(ctx);
  if (cardId) searched = searched.where('card.id', '=', cardId);
  if (q)
    searched = searched.where((eb) =>
      eb.or([
        matchesSearch('person.search', q),
        matchesTitle('card.search', q),
        ...(readCode(q) ? [hasCode(q)] : []),
      ]),
    );
  const chosen = (state ? searched.where(states[state]) : searched)
    .select('certificate.id')
    .orderBy(orders[sort])
    .orderBy('certificate.id', 'desc');
  return { states, searched, chosen };
}

export async function listAllCertificates(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listAllCertificates>,
) {
  const { states, searched, chosen } = await filterBy(ctx, input);
  const count = async (state: contract.CertificateState) =>
    (
      await searched
        .where(states[state])
        .select(sql<number>`count(*)`.as('count'))
        .executeTakeFirstOrThrow()
    ).count;
  const { items, total } = await pageFrom(chosen, input);
  return {
    total,
    items: await describeCertificates(ctx, items),
    counts: {
      valid: await count('valid'),
      expiring: await count('expiring'),
      expired: await count('expired'),
      revoked: await count('revoked'),
    },
    cards: await ctx.db
      .selectFrom('cards')
      .select(['id', 'title as name'])
      .where(sql<boolean>`exists (select from certificates where card_id = cards.id)`)
      .orderBy(byName('title'))
      .execute(),
  };
}

const columns = [
  'code',
  'status',
  'employeeId',
  'email',
  'holder',
  'title',
  'completedOn',
  'issuedOn',
  'expiresOn',
  'timeZone',
  'score',
  'creditMinutes',
  'renewed',
  'endedOn',
  'reason',
] as const;

export async function exportCertificates(ctx: Context, filters: Filters) {
  const all = await (await filterBy(ctx, filters)).chosen.execute();
  await recordAudit(ctx, 'certificate.exported', { details: { count: all.length } });

  async function* batches() {
    for (const batch of inBatches(all, 2000)) {
      const ids = batch.map(({ id }) => id);
      const rows = await selectPrinted(ctx)
        .leftJoin('revocationReasons as revocation', 'revocation.certificateId', 'certificate.id')
        .select(['person.employeeId', 'person.email', 'revocation.reason'])
        .select(sql<string>`case when ${isRenewed} then 'yes' else 'no' end`.as('renewed'))
        .where(isAnyOf('certificate.id', ids))
        .orderBy(sql`array_position(${ids}::bigint[], certificate.id)`)
        .execute();
      yield rows.map((row) => columns.map((column) => row[column]));
    }
  }
  const header = columns.map((column) => column.replaceAll(/[A-Z]/g, '_$&').toLowerCase());
  return { fileName: 'certificates.csv', content: writeCsv(header, batches()) };
}
