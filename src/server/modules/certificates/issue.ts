import { sql, type RawBuilder } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { findEditableCard } from '#modules/content/api.ts';
import { cardCompleted } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type Context } from '#platform/context.ts';
import { analyse, idsFrom, inputRows } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { rememberedDays } from './days.ts';
import { certificateIssued } from './notices.ts';
import { writeCertificates, type CertificateFacts } from './write-certificates.ts';

interface Wanted {
  completionId: number;
  expiresOn?: string | null;
}

const batchSize = 5000;

const terms = sql`(card.terms -> 'certificate')`;
/** Of `cards as card`. */
export const offersCertificate = sql<boolean>`coalesce(jsonb_typeof(${terms}) = 'object', false)`;

/** Issues on each card's present terms, and returns the holders. It tells nobody. */
async function issue(ctx: Context, wanted: Wanted[]): Promise<number[]> {
  const timeZone = await readSetting(ctx, orgTimeZone);
  const days = rememberedDays();
  const holderIds = [];
  for (const batch of inBatches(wanted, batchSize)) {
    const { rows } = await sql<CertificateFacts>`
      select input.completion_id, null as follows_id, completion.person_id, completion.card_id, person.name as holder, card.title,
        coalesce(${terms} ->> 'signatoryName', '') as signatory_name, coalesce(${terms} ->> 'signatoryTitle', '') as signatory_title,
        completion.score::float8, completion.credit_minutes, completion.completed_at,
        coalesce(person.time_zone, ${timeZone}) as time_zone, input.expires_on,
        case when input.expires_on is null then (${terms} ->> 'validMonths')::integer end as valid_months
      from ${inputRows(batch, { completionId: 'bigint', expiresOn: 'date' })}
      join standing_completions completion on completion.id = input.completion_id
      join people person on person.id = completion.person_id
      join cards card on card.id = completion.card_id
      order by completion.completed_at
    `.execute(ctx.db);
    holderIds.push(...(await writeCertificates(ctx, rows, days)).map(({ personId }) => personId));
  }
  if (holderIds.length > batchSize) await analyse(ctx.db, 'certificates', 'certificateNames');
  return holderIds;
}

export const issueOnCompletion = cardCompleted.subscribe({
  name: 'certificates.issue-on-completion',
  inTransaction: true,
  async run(ctx, { completionId, cardId }) {
    const card = await ctx.db
      .selectFrom('cards as card')
      .select('title')
      .where('id', '=', cardId)
      .where(offersCertificate)
      .executeTakeFirst();
    if (!card) return;
    await notify(ctx, certificateIssued, {
      key: completionId,
      to: await issue(ctx, [{ completionId }]),
      includesActor: true,
      params: { title: card.title, variant: '' },
      path: paths.myCertificates,
    });
  },
});

/**
 * For history from another system. `rows` is a subquery in brackets, of `completion_id` and `expires_on` (a date, or null).
 * A completion gets a certificate if its card offers one, or if it has an expiry, which then stands in for the card's.
 * Those that have one already are passed over, and nobody is told. Returns how many were issued.
 */
export async function issueForImported(ctx: Context, rows: RawBuilder<unknown>): Promise<number> {
  const wanted = await sql<Wanted>`
    select imported.completion_id, imported.expires_on::date from ${rows} imported
    join completions on completions.id = imported.completion_id
    join cards card on card.id = completions.card_id
    where (imported.expires_on is not null or ${offersCertificate})
      and not exists (select from certificates where completion_id = imported.completion_id)
  `.execute(ctx.db);
  return (await issue(ctx, wanted.rows)).length;
}

/** Selects the `id` of each completion that stands, that no retraining has outdated, and that has no certificate. */
const uncertified = (cardId: number) => sql`
  select done.id from completions done
  join enrolments on enrolments.id = done.enrolment_id and enrolments.card_id = ${cardId} and is_current
  where done.card_id = ${cardId} and done.person_id not in (select id from people where status = 'left')
    and not exists (select from certificates where completion_id = done.id)
    and (done.id not in (select completion_id from completion_corrections) or (select true from standing_completions where id = done.id))`;

export async function countUncertified(ctx: Context, { id }: { id: number }) {
  const card = await findEditableCard(ctx, id);
  const isOffered = Boolean(card.terms.certificate && card.publishedVersion);
  const { rows } = await sql<{
    count: number;
  }>`select count(*) from (${uncertified(id)}) done`.execute(ctx.db);
  return { count: rows[0]?.count ?? 0, isOffered };
}

/** Never automatic: the author knows whether what people took then is worth the certificate. */
export function certifyEarlierCompletions(outer: Context, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    const card = await findEditableCard(ctx, id);
    if (!card.terms.certificate || !card.publishedVersion)
      throw new Problem('certificateNotOffered');
    const completionIds = await idsFrom(ctx.db, uncertified(id));
    const holderIds = await issue(
      ctx,
      completionIds.map((completionId) => ({ completionId })),
    );
    if (holderIds.length === 0) return { count: 0 };

    await recordAudit(ctx, 'certificate.issued_for_earlier', {
      details: { cardId: id, count: holderIds.length },
    });
    await notify(ctx, certificateIssued, {
      key: `earlier ${id} ${card.publishedVersion}`,
      to: holderIds,
      params: { title: card.title, variant: '' },
      path: paths.myCertificates,
    });
    return { count: holderIds.length };
  });
}
