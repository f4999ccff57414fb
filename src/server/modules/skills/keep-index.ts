import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/context.ts';
import { memoryKey } from '#platform/db/cache.ts';
import { indexCacheOptions } from '#platform/index-cache.ts';
import { oneAtATime } from '#platform/one-at-a-time.ts';

type Subject = 'skills' | 'roles' | 'paths';

const mostMegabytes = 128;
const unusedHours = 12;
const rowsAtOnce = 500;

/** Makes a function that gives an organisation's index as it is now, and builds it only after a change. */
export function keepIndex<Index extends { bytes: number }>(
  subject: Subject,
  build: (ctx: Context) => Promise<Index>,
): (ctx: Context) => Promise<Index> {
  const kept = new LRUCache<string, { stamp: string; index: Index }>(
    indexCacheOptions(mostMegabytes, unusedHours),
  );

  // Building takes many times the memory of the result, so organisations take turns.
  const queued = oneAtATime();

  async function find(ctx: Context) {
    const stamp = await stampOf(ctx, subject);
    const known = kept.get(memoryKey(ctx));
    return { stamp, index: known?.stamp === stamp ? known.index : undefined };
  }

  return async (ctx) => {
    const { index: current } = await find(ctx);
    if (current) return current;
    // What a transaction sees may never commit. And it must not queue behind work that waits for its connection.
    if (ctx.db.isTransaction) return build(ctx);

    return queued(async () => {
      const { stamp, index: builtMeanwhile } = await find(ctx);
      if (builtMeanwhile) return builtMeanwhile;
      // A change during the reading alters the stamp, so the next call builds again.
      const index = await build(ctx);
      kept.set(memoryKey(ctx), { stamp, index });
      return index;
    });
  };
}

async function stampOf({ db }: Context, subject: Subject): Promise<string> {
  const { stamp } = await db
    .selectFrom('taxonomyChanges')
    .select(sql<string>`concat(count(*), ' ', extract(epoch from max(made_at)))`.as('stamp'))
    .where('subject', '=', subject)
    .executeTakeFirstOrThrow();
  return stamp;
}

/** The embedded database holds up the whole process during a query, so each is short. */
export async function readInPages<Row extends { id: number }>(
  page: (afterId: number) => { limit(rows: number): { execute(): Promise<Row[]> } },
): Promise<Row[]> {
  const all: Row[] = [];
  for (;;) {
    const rows = await page(all.at(-1)?.id ?? 0)
      .limit(rowsAtOnce)
      .execute();
    all.push(...rows);
    if (rows.length < rowsAtOnce) return all;
    await setImmediate();
  }
}
