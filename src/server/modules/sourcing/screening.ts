import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sourcing.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findOpportunity } from '#modules/opportunities/api.ts';
import { readSetting, switchSetting } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';

export const hidesNamesAtFirst = switchSetting('hidesNamesInSourcing', 'marketplace', false);

/** Of `people`. */
export const isSourced = sql<boolean>`(
  people.status <> 'left' and not exists (select from unsourced_people where person_id = people.id)
)`;

const prime = 2n ** 31n - 1n;

function power(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  const half = power(base, exponent / 2n);
  return (half * half * (exponent % 2n === 1n ? base : 1n)) % prime;
}

/**
 * A person's id would lead to their profile, so each vacancy multiplies ids by a number of its own, modulo a prime.
 * That needs no row for each candidate. It is a blindfold and not a cipher: whoever screens may show the names anyway.
 */
export function candidateIds({ slug, createdAt }: { slug: string; createdAt: Date }) {
  const digest = createHash('sha256').update(`${slug} ${createdAt.getTime()}`).digest();
  const factor = (digest.readBigUInt64BE() % (prime - 2n)) + 2n;
  const inverse = power(factor, prime - 2n);
  return {
    candidateIdOf: (personId: number) => Number((BigInt(personId) * factor) % prime),
    personIdOf: (candidateId: number) => Number((BigInt(candidateId) * inverse) % prime),
  };
}

/** A vacancy that the actor may source for, and how its candidates are shown. */
export async function openScreening(ctx: Context, vacancyId: number) {
  const vacancy = await findOpportunity(ctx, vacancyId, 'manage', 'job_vacancy');
  const chosen = await ctx.db
    .selectFrom('screenings')
    .select('hidesNames')
    .where('vacancyId', '=', vacancy.id)
    .executeTakeFirst();
  const hidesNames = chosen?.hidesNames ?? (await readSetting(ctx, hidesNamesAtFirst));
  return { vacancy, hidesNames, ...candidateIds(vacancy) };
}

export type Screening = Awaited<ReturnType<typeof openScreening>>;

/** Refuses if any of these people has left the organisation or sourcing. */
export async function checkSourced(ctx: Context, personIds: number[]): Promise<void> {
  const sourced = await idsFrom(
    ctx.db,
    sql`select id from people where ${isAnyOf('id', personIds)} and ${isSourced}`,
  );
  if (sourced.length < new Set(personIds).size) throw new Problem('candidateNotAvailable');
}

export async function openCandidate(
  ctx: Context,
  { vacancyId, candidateId }: { vacancyId: number; candidateId: number },
) {
  const screening = await openScreening(ctx, vacancyId);
  const personId = screening.personIdOf(candidateId);
  await checkSourced(ctx, [personId]);
  return { ...screening, personId };
}

export function setNamesHidden(
  outer: Context,
  { vacancyId, hidesNames }: CheckedInput<typeof contract.setNamesHidden>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const before = await openScreening(ctx, vacancyId);
    await ctx.db
      .insertInto('screenings')
      .values({ vacancyId, hidesNames })
      .onConflict((conflict) => conflict.column('vacancyId').doUpdateSet({ hidesNames }))
      .execute();
    if (hidesNames === before.hidesNames) return;
    await recordAudit(ctx, hidesNames ? 'sourcing.names_hidden' : 'sourcing.names_shown', {
      details: { opportunityId: vacancyId, title: before.vacancy.title },
    });
  });
}
