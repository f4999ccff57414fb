import { sql } from 'kysely';
import { isFeatureEnabled, orgTimeZone, orgToday, readSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { sourceNames, type SourceName } from '#rules/analytics.ts';
import { epoch, pack } from './blocks.ts';
import { learningFacts } from './learning.ts';
import { readinessFacts } from './readiness.ts';
import { kindNumber, type FactQuery, type Moment } from './source.ts';
import { talentFacts } from './talent.ts';

const peopleInBlock = 2000;

/** Writes only the blocks that have changed, which are few. Their facts are in a fixed order for that reason, and for paging. */
function store(outer: Context, source: SourceName, query: FactQuery): Promise<void> {
  const { from, person, day, item = sql`0`, kind, value = sql`0` } = query;
  const part = day ? sql`${day} - ${epoch}::date` : sql`${person} / ${sql.lit(peopleInBlock)}`;
  return transaction(outer, async ({ db }) => {
    await lock(db, `facts ${source}`);
    await sql`set local work_mem = '64MB'`.execute(db);
    await sql`
      with packed as (
        select part, string_agg(fact, '' order by fact) as facts
        from (
          select ${part} as part, ${pack(person, item, kind ? kindNumber(source, kind) : sql`0`, value)} as fact from ${from}
        ) as fact
        group by part
      ),
      gone as (delete from fact_blocks where source = ${source} and part not in (select part from packed))
      insert into fact_blocks (source, part, digest, facts)
      select ${source}, part, encode(sha256(facts), 'base64'), facts from packed
      where (part, encode(sha256(facts), 'base64')) not in (select part, digest from fact_blocks where source = ${source})
      on conflict (source, part) do update set digest = excluded.digest, facts = excluded.facts
    `.execute(db);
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
