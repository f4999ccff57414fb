import { LRUCache } from 'lru-cache';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import type { Days } from '#rules/analytics-periods.ts';
import { factSources, type SourceName } from '#rules/analytics.ts';
import { addDays, daysFrom } from '#rules/days.ts';

/** One source's facts of one day. A year of a large company is some tens of megabytes, which a process keeps in memory and reads in milliseconds. */
export interface Block {
  /** The day's number or, in a source that has no days, a range of people. */
  part: number;
  /** For `decode`. */
  bytes: Buffer;
}

export const epoch = '1970-01-01';
export const dayNumber = (day: string) => daysFrom(epoch, day);
export const numberedDay = (number: number) => addDays(epoch, number);

/** By the digest of their facts, so nothing in it can be out of date, or another organisation's. */
const kept = new LRUCache<string, Buffer>({
  maxSize: 256 * 2 ** 20,
  sizeCalculation: ({ length }) => length + 200,
  ttl: 2 * 3_600_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

const blocksAtOnce = 25;

/** A source's blocks in a period, latest first. */
export async function readBlocks(
  { db }: Context,
  source: SourceName,
  { from, to }: Days,
): Promise<Block[]> {
  const ofSource = db.selectFrom('factBlocks').where('source', '=', source);
  const listed = await ofSource
    .select(['part', 'digest'])
    .$if(factSources[source].time === 'day', (query) =>
      query.where('part', '>=', dayNumber(from)).where('part', '<=', dayNumber(to)),
    )
    .execute();

  const blocks: Block[] = [];
  const missing: number[] = [];
  for (const { part, digest } of listed) {
    const bytes = kept.get(digest);
    if (bytes) blocks.push({ part, bytes });
    else missing.push(part);
  }

  for (const parts of inBatches(missing, blocksAtOnce)) {
    const rows = await ofSource
      .select(['part', 'digest', 'facts'])
      .where('part', 'in', parts)
      .execute();
    for (const { part, digest, facts: bytes } of rows) {
      kept.set(digest, bytes);
      blocks.push({ part, bytes });
    }
  }
  return blocks.toSorted((a, b) => b.part - a.part);
}
