import { endianness } from 'node:os';
import { sql, type RawBuilder } from 'kysely';
import { LRUCache } from 'lru-cache';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import type { Days } from '#rules/analytics-periods.ts';
import { factSources, type SourceName } from '#rules/analytics.ts';
import { addDays, daysFrom } from '#rules/days.ts';

// A fact is four 32-bit numbers (person, item, kind, value), and a block is one source's facts of one day. A year of a large company is then
// some tens of megabytes, which a process keeps in memory and reads in milliseconds, whoever it is narrowed to.

export const factSize = 4;

export interface Block {
  /** The day's number or, in a source that has no days, a range of people. */
  part: number;
  facts: Int32Array;
  lastItem: number;
}

export const epoch = '1970-01-01';
export const dayNumber = (day: string) => daysFrom(epoch, day);
export const numberedDay = (number: number) => addDays(epoch, number);

/** Numbers as bytes, in SQL. A missing one is 0. */
export const pack = (...numbers: RawBuilder<unknown>[]) =>
  sql.join(
    numbers.map((number) => sql`int4send(coalesce(${number}, 0)::int)`),
    sql` || `,
  );

export function numbersOf(packed: Uint8Array): Int32Array {
  const { buffer } = new Uint8Array(packed);
  if (endianness() === 'LE') Buffer.from(buffer).swap32();
  return new Int32Array(buffer);
}

/** By the digest of their bytes, so nothing in it can be out of date, or another organisation's. */
const kept = new LRUCache<string, Omit<Block, 'part'>>({
  maxSize: 512 * 2 ** 20,
  sizeCalculation: ({ facts }) => facts.byteLength + 200,
});

function unpack(packed: Uint8Array) {
  const facts = numbersOf(packed);
  let lastItem = 0;
  for (let at = 1; at < facts.length; at += factSize) lastItem = Math.max(lastItem, facts[at] ?? 0);
  return { facts, lastItem };
}

const blocksAtOnce = 100;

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
    const block = kept.get(digest);
    if (block) blocks.push({ part, ...block });
    else missing.push(part);
  }

  await Promise.all(
    [...inBatches(missing, blocksAtOnce)].map(async (parts) => {
      const rows = await ofSource
        .select(['part', 'digest', 'facts'])
        .where('part', 'in', parts)
        .execute();
      for (const { part, digest, facts } of rows) {
        const block = unpack(facts);
        kept.set(digest, block);
        blocks.push({ part, ...block });
      }
    }),
  );
  return blocks.toSorted((a, b) => b.part - a.part);
}
