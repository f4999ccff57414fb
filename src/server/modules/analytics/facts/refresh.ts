import { sql } from 'kysely';
import { isFeatureEnabled, orgTimeZone, orgToday, readSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf, lock } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { sourceNames, type SourceName } from '#rules/analytics.ts';
import { epoch } from './blocks.ts';
import { encode, newFacts } from './columns.ts';
import { learningFacts } from './learning.ts';
import { numbersOf, pack } from './pack.ts';
import { readinessFacts } from './readiness.ts';
import { kindNumber, type FactQuery, type Moment } from './source.ts';
import { talentFacts } from './talent.ts';

const peopleInBlock = 2000;

function factsIn(packed: Buffer) {
  const numbers = numbersOf(packed);
  const facts = newFacts(numbers.length / 4);
  for (const [place, column] of [facts.person, facts.item, facts.kind, facts.value].entries())
    for (let at = 0; at < column.length; at += 1) column[at] = numbers[4 * at + place] ?? 0;
  return facts;
}

/** Selects the `part` and `digest` of each block, and its `packed` facts if they have changed. They are in a fixed order for that reason, and for paging. */
function blocksOf(source: SourceName, query: FactQuery) {
  const { from, person, day, item = sql`0`, kind, value = sql`0` } = query;
  const part = day ? sql`${day} - ${epoch}::date` : sql`${person} / ${sql.lit(peopleInBlock)}`;
  return sql`
    select part, digest,
      case when (part, digest) not in (select part, digest from fact_blocks where source = ${source}) then packed end as packed
    from (
      select part, encode(sha256(string_agg(fact, '' order by fact)), 'base64') as digest, string_agg(fact, '' order by fact) as packed
      from (
        select (${part})::int as part, ${pack(person, item, kind ? kindNumber(source, kind) : sql`0`, value)} as fact from ${from}
      ) as fact
      group by part offset 0
    ) as block
  `;
}

/** Writes only the blocks that have changed, which are few. */
function store(outer: Context, source: SourceName, query: FactQuery): Promise<void> {
  return transaction(outer, async ({ db }) => {
    await lock(db, `facts ${source}`);
    await sql`select set_config('work_mem', '64MB', true), set_config('cursor_tuple_fraction', '1', true)`.execute(
      db,
    );
    await sql`declare blocks no scroll cursor for ${blocksOf(source, query)}`.execute(db);
    const parts: number[] = [];
    const next = sql<{
      part: number;
      digest: string;
      packed: Buffer | null;
    }>`fetch next from blocks`;
    for (;;) {
      const [block] = (await next.execute(db)).rows;
      if (!block) break;
      const { part, digest, packed } = block;
      parts.push(part);
      if (!packed) continue;
      await db
        .insertInto('factBlocks')
        .values({ source, part, digest, facts: encode(factsIn(packed)) })
        .onConflict((conflict) =>
          conflict.columns(['source', 'part']).doUpdateSet({ digest, facts: sql`excluded.facts` }),
        )
        .execute();
    }
    await sql`close blocks`.execute(db);
    await db
      .deleteFrom('factBlocks')
      .where('source', '=', source)
      .where((eb) => eb.not(isAnyOf('part', parts)))
      .execute();
  });
}

async function storeAll(ctx: Context, now: Date): Promise<void> {
  const timeZone = await readSetting(ctx, orgTimeZone);
  const moment: Moment = {
    now,
    today: await orgToday(ctx),
    dayOf: (instant) => sql`(${sql.ref(instant)} at time zone ${timeZone})::date`,
  };
  const queries: Record<SourceName, FactQuery> = {
    ...learningFacts(moment),
    ...(await talentFacts(ctx, moment)),
    readiness: await readinessFacts(ctx),
  };
  for (const source of sourceNames) {
    const began = performance.now();
    await store(ctx, source, queries[source]);
    ctx.log.debug({ source, ms: Math.round(performance.now() - began) }, 'facts stored');
  }
}

/** Makes every block again from the tables, so nothing that anyone does has to keep them in step. */
export const refreshFacts: Job = {
  name: 'analytics.refresh',
  schedule: '17 * * * *',
  async run(ctx) {
    const isUsed =
      (await isFeatureEnabled(ctx, 'analytics')) || (await isFeatureEnabled(ctx, 'groupAnalytics'));
    if (!isUsed && (await findFreshness(ctx)).requestedAt === null) return;

    const now = ctx.clock.now();
    await storeAll(ctx, now);
    const done = { refreshedAt: now, requestedAt: null };
    await ctx.db
      .insertInto('factRefreshes')
      .values({ isOnly: true, ...done })
      .onConflict((conflict) => conflict.column('isOnly').doUpdateSet(done))
      .execute();
  },
};

export async function findFreshness({ db }: Context) {
  const row = await db
    .selectFrom('factRefreshes')
    .select(['refreshedAt', 'requestedAt'])
    .executeTakeFirst();
  return row ?? { refreshedAt: null, requestedAt: null };
}

/** However many people ask, one job is queued. A request that has had no answer for an hour can be made again. */
export function requestRefresh(outer: Context): Promise<void> {
  return transaction(outer, async (ctx) => {
    const requestedAt = ctx.clock.now();
    const isFirst = await ctx.db
      .insertInto('factRefreshes')
      .values({ isOnly: true, refreshedAt: null, requestedAt })
      .onConflict((conflict) =>
        conflict
          .column('isOnly')
          .doUpdateSet({ requestedAt })
          .where(
            sql<boolean>`coalesce(fact_refreshes.requested_at < ${fromNow(ctx.clock, -1, 'hours')}, true)`,
          ),
      )
      .returning('isOnly')
      .executeTakeFirst();
    if (isFirst) await enqueue(ctx, refreshFacts, undefined);
  });
}
