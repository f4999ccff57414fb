import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import { certificateOf } from '#modules/certificates/api.ts';
import { dayAt, startOfYear, thisYear } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { matchesTitle } from '#platform/text-search.ts';
import { mayChangeRecordOf, openRecordOf } from './policy.ts';

/** Every completion as it now reads, void ones too, with its `card`. A lesson is part of its course's. */
export function selectEntries(ctx: Context) {
  return ctx.db
    .selectFrom('completions as original')
    .leftJoin('standingCompletions as standing', 'standing.id', 'original.id')
    .innerJoin('cards as card', 'card.id', 'original.cardId')
    .innerJoin('cardVersions as taken', (join) =>
      join
        .onRef('taken.cardId', '=', 'card.id')
        .onRef('taken.version', '=', 'original.cardVersion'),
    )
    .select(['original.id', 'card.cardType', 'taken.version', 'original.source'])
    .select([
      sql<string>`coalesce(taken.content ->> 'title', card.title)`.as('title'),
      completedAt.as('completedAt'),
      certificateOf(ctx, 'original.id').as('certificate'),
      sql<
        number | null
      >`(case when ${isVoid} then original.score else standing.score end)::float8`.as('score'),
      sql<number>`coalesce(standing.credit_minutes, original.credit_minutes)`.as('creditMinutes'),
      sql<boolean>`coalesce(standing.is_corrected, true)`.as('isCorrected'),
    ])
    .where('card.courseId', 'is', null);
}

export const isVoid = sql<boolean>`standing.id is null`;
const completedAt = sql<Date>`coalesce(standing.completed_at, original.completed_at)`;

export const withDay = <Row extends { completedAt: Date }>(row: Row, timeZone: string) => ({
  ...row,
  completedOn: dayAt(row.completedAt, timeZone),
});

function selectYear(ctx: Context, personId: number, year: number | undefined, timeZone: string) {
  const query = selectEntries(ctx)
    .where('original.personId', '=', personId)
    .orderBy(completedAt, 'desc')
    .orderBy('original.id', 'desc');
  if (year === undefined) return query;
  return query
    .where(completedAt, '>=', startOfYear(year, timeZone))
    .where(completedAt, '<', startOfYear(year + 1, timeZone));
}

/** Every standing completion of a person whose record the actor may read, newest first, for downloads. */
export async function findTranscript(
  ctx: UserContext,
  { personId, year }: CheckedInput<typeof contract.downloadTranscriptCsv>,
) {
  const { person, timeZone } = await openRecordOf(ctx, personId);
  const rows = await selectYear(ctx, personId, year, timeZone).where(isVoid, '=', false).execute();
  return {
    person,
    timeZone,
    year,
    entries: rows.map((row) => withDay(row, timeZone)),
    creditMinutes: rows.reduce((sum, row) => sum + row.creditMinutes, 0),
  };
}

export async function getTranscript(
  ctx: UserContext,
  { personId, year, q, show, ...paging }: CheckedInput<typeof contract.getTranscript>,
) {
  const { person, timeZone } = await openRecordOf(ctx, personId);
  const all = selectYear(ctx, personId, year, timeZone);
  const { hasVoid, ...totals } = await all
    .clearSelect()
    .clearOrderBy()
    .select([
      sql<number>`count(standing.id)`.as('completions'),
      sql<number>`coalesce(sum(standing.credit_minutes), 0)`.as('creditMinutes'),
      sql<boolean>`count(*) > count(standing.id)`.as('hasVoid'),
    ])
    .executeTakeFirstOrThrow();

  const shown = all.where(isVoid, '=', show === 'void');
  const { items, total } = await pageFrom(
    q ? shown.where(matchesTitle('card.search', q)) : shown,
    paging,
  );
  return {
    person,
    timeZone,
    totals,
    hasVoid,
    total,
    items: items.map((row) => withDay(row, timeZone)),
    thisYear: thisYear(ctx.clock, timeZone),
    actions: mayChangeRecordOf(ctx, personId) ? ['record' as const] : [],
  };
}
