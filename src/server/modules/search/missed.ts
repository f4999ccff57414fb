import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/search.ts';
import type { Context } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { found } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { phraseKey } from '#platform/text-search.ts';
import { missedSearchDays } from '#rules/search.ts';

const longestText = 100;

const dayInUtc = ({ clock }: Context, daysAgo = 0) =>
  new Date(clock.now().getTime() - daysAgo * 86_400_000).toISOString().slice(0, 10);

export async function noteMissedSearch(ctx: Context, typed: string): Promise<void> {
  const text = shorten(typed.replaceAll(/\s+/g, ' '), longestText);
  // Folding can make one character many.
  const key = shorten(phraseKey(text), 2 * longestText);
  await ctx.db
    .insertInto('missedSearches')
    .values({ key, text, day: dayInUtc(ctx), times: 1 })
    .onConflict((conflict) =>
      conflict.columns(['key', 'day']).doUpdateSet({ times: sql`missed_searches.times + 1` }),
    )
    .execute();
}

export function listMissedSearches(
  ctx: Context,
  { q, sort, ...paging }: CheckedInput<typeof contract.listMissedSearches>,
) {
  const wordings = ctx.db
    .selectFrom('missedSearches')
    .select([
      sql<number>`max(id)`.as('id'),
      sql<string>`(array_agg(text order by day desc))[1]`.as('text'),
      sql<number>`sum(times)`.as('times'),
      sql<string>`max(day)`.as('lastDay'),
    ])
    .where('day', '>', dayInUtc(ctx, missedSearchDays))
    .where(sql<boolean>`strpos(key, ${phraseKey(q)}) > 0`)
    .groupBy('key');
  const query = ctx.db.selectFrom(wordings.as('wording')).selectAll();
  const sorted = sort === 'frequent' ? query.orderBy('times', 'desc') : query;
  return pageFrom(sorted.orderBy('lastDay', 'desc').orderBy('id', 'desc'), paging);
}

export async function dismissMissedSearch({ db }: Context, { id }: { id: number }): Promise<void> {
  found(
    await db
      .deleteFrom('missedSearches')
      .where('key', '=', db.selectFrom('missedSearches').select('key').where('id', '=', id))
      .returning('id')
      .executeTakeFirst(),
  );
}

export const forgetMissedSearches: Job = {
  name: 'search.forget-missed',
  schedule: '27 3 * * *',
  async run(ctx) {
    await ctx.db
      .deleteFrom('missedSearches')
      .where('day', '<=', dayInUtc(ctx, missedSearchDays))
      .execute();
  },
};
