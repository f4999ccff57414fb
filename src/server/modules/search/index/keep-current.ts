import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/context.ts';
import { memoryKey } from '#platform/db/cache.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { indexCacheOptions } from '#platform/index-cache.ts';
import type { Job } from '#platform/module.ts';
import { oneAtATime } from '#platform/one-at-a-time.ts';
import { readSource, rowsAtOnce, sourceNames, type Source } from './sources.ts';
import { WordIndex } from './word-index.ts';

const mostMegabytes = 256;
const unusedHours = 96;

interface Kept {
  index: WordIndex;
  /** The index has the work of every transaction that had committed in this snapshot. */
  snapshot: string;
  inTurn: ReturnType<typeof oneAtATime>;
  nextCheck?: Promise<void>;
}

const indexes = new LRUCache<string, Kept, Context>({
  ...indexCacheOptions(mostMegabytes, unusedHours),
  // Those who are waiting for a build still get it if it is pushed out meanwhile.
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => build(context),
});

/** The organisation's index, with every change that was committed before the call. Not for use in a transaction. */
export async function currentIndex(ctx: Context): Promise<WordIndex> {
  const kept = await indexes.forceFetch(memoryKey(ctx), { context: ctx });
  // A check that has begun may be too early for this caller. All who arrive during it share the next.
  await (kept.nextCheck ??= kept.inTurn(() => {
    kept.nextCheck = undefined;
    return catchUp(ctx, kept);
  }));
  if (kept.index.isWorn && indexes.peek(memoryKey(ctx)) === kept) indexes.delete(memoryKey(ctx));
  return kept.index;
}

async function build({ db }: Context): Promise<Kept> {
  const { snapshot } = await db
    .selectNoFrom(sql<string>`pg_current_snapshot()::text`.as('snapshot'))
    .executeTakeFirstOrThrow();
  const index = new WordIndex();
  for (const source of sourceNames)
    for (let afterId: number | undefined = 0; afterId !== undefined;) {
      const items: Awaited<ReturnType<typeof readSource>> = await readSource(
        db,
        source,
        sql`id > ${afterId}`,
      );
      for (const item of items) index.add(source, item);
      afterId = items[rowsAtOnce - 1]?.id;
      // The embedded database holds up the whole process, so other requests get a turn.
      await setImmediate();
    }
  return { index, snapshot, inTurn: oneAtATime() };
}

/**
 * Transactions do not commit in the order of their ids, so those that were under way at the snapshot count too.
 * Rows that were restored from another server can have ids from the future, which do not.
 */
function changesSince({ db }: Context, snapshot: string) {
  const [, firstUnseen, underWay] = snapshot.split(':');
  return db
    .selectNoFrom([
      sql<string>`pg_current_snapshot()::text`.as('snapshot'),
      sql<{ source: Source; ids: number[] }[]>`(
        select coalesce(jsonb_agg(jsonb_build_object('source', source, 'ids', ids)), '[]') from search_changes
        where made_by >= ${firstUnseen}::xid8 and made_by < pg_snapshot_xmax(pg_current_snapshot())
          or made_by = any(${`{${underWay}}`}::text::xid8[])
      )`.as('changes'),
    ])
    .executeTakeFirstOrThrow();
}

async function catchUp(ctx: Context, kept: Kept): Promise<void> {
  const { snapshot, changes } = await changesSince(ctx, kept.snapshot);
  for (const [source, ofSource] of Map.groupBy(changes, (change) => change.source)) {
    const changed = [...new Set(ofSource.flatMap(({ ids }) => ids))];
    for (let from = 0; from < changed.length; from += rowsAtOnce) {
      const ids = changed.slice(from, from + rowsAtOnce);
      const items = await readSource(ctx.db, source, isAnyOf('id', ids));
      for (const id of ids) kept.index.remove(source, id);
      for (const item of items) kept.index.add(source, item);
      await setImmediate();
    }
  }
  kept.snapshot = snapshot;
}

/** An index that has not been used for this long is gone, so none still needs these rows. */
export const pruneChanges: Job = {
  name: 'search.prune-changes',
  schedule: '23 3 * * *',
  async run({ db }) {
    await db
      .deleteFrom('searchChanges')
      .where('madeAt', '<', sql<Date>`now() - ${unusedHours + 24} * interval '1 hour'`)
      .execute();
  },
};
