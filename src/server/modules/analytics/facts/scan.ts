import { factSize, itemAt, kindAt, personAt, valueAt, type Block } from './blocks.ts';

/** The facts behind a figure. */
export interface Selection {
  blocks: Block[];
  /** 1 for each person, and each item, that counts. With no `items`, all do. */
  people: Uint8Array;
  items: Uint8Array | null;
  /** A bit for each kind that counts. */
  kinds: number;
  /** For facts that last from one day to another: the period that they must touch. */
  span: { first: number; last: number } | null;
}

let places = new Int32Array(0);

/** Where a block's selected facts start. Numbers and rows both come from this, so they cannot disagree. The next call overwrites it. */
export function placesIn({ facts }: Block, { people, items, kinds, span }: Selection): Int32Array {
  if (places.length * factSize < facts.length) places = new Int32Array(facts.length / factSize);
  const found = places;
  let count = 0;
  for (let at = 0; at < facts.length; at += factSize) {
    if (((kinds >> (facts[at + kindAt] ?? 0)) & 1) === 0) continue;
    const person = facts[at + personAt] ?? 0;
    if (person >= people.length || people[person] === 0) continue;
    const item = facts[at + itemAt] ?? 0;
    if (items && (item >= items.length || items[item] === 0)) continue;
    if (span && (item > span.last || (facts[at + valueAt] ?? 0) < span.first)) continue;
    found[count++] = at;
  }
  return found.subarray(0, count);
}

export const lastItemIn = (blocks: Block[]) =>
  blocks.reduce((last, { lastItem }) => Math.max(last, lastItem), 0);

/** How facts are put on lines: all on line 0, by their item or kind, or by a number for each person. */
export type Grouping = 'none' | 'item' | 'kind' | Int32Array;

/** Each array is indexed by line. */
export interface Tally {
  facts: Int32Array;
  sums: Float64Array;
  hits: Int32Array;
  /** Different people. By item it is the number of facts, which is the same for the private sources that need it. */
  people: Int32Array;
}

function lineCount({ blocks }: Selection, by: Grouping): number {
  if (by === 'none') return 1;
  if (by === 'kind') return 32;
  return (
    (by === 'item' ? lastItemIn(blocks) : by.reduce((last, key) => Math.max(last, key), 0)) + 1
  );
}

export function tally(selection: Selection, by: Grouping, hitKinds = 0): Tally {
  const size = lineCount(selection, by);
  const [counts, hits, people] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const sums = new Float64Array(size);
  const lineOfPerson = typeof by === 'string' ? null : by;
  const [isByItem, isByKind] = [by === 'item', by === 'kind'];
  // A bit for each kind that the person has been counted under.
  const seen = new Int32Array(selection.people.length);

  for (const block of selection.blocks) {
    const { facts } = block;
    const found = placesIn(block, selection);
    for (let index = 0; index < found.length; index += 1) {
      const at = found[index] ?? 0;
      const person = facts[at + personAt] ?? 0;
      const kind = facts[at + kindAt] ?? 0;
      let line = isByKind ? kind : 0;
      if (lineOfPerson) line = lineOfPerson[person] ?? 0;
      else if (isByItem) line = facts[at + itemAt] ?? 0;

      counts[line] = (counts[line] ?? 0) + 1;
      sums[line] = (sums[line] ?? 0) + (facts[at + valueAt] ?? 0);
      hits[line] = (hits[line] ?? 0) + ((hitKinds >> kind) & 1);
      const [before, bit] = [seen[person] ?? 0, isByKind ? 1 << kind : 1];
      if ((before & bit) === 0) {
        seen[person] = before | bit;
        people[line] = (people[line] ?? 0) + 1;
      }
    }
  }
  return { facts: counts, sums, hits, people: isByItem ? counts : people };
}

/** For each person or item among the facts: how many it has, and the latest part with one. */
export function gather(selection: Selection, what: 'people' | 'items') {
  const size = what === 'people' ? selection.people.length : lastItemIn(selection.blocks) + 1;
  const offset = what === 'people' ? personAt : itemAt;
  const [counts, latest] = [new Int32Array(size), new Int32Array(size)];
  for (const block of selection.blocks) {
    const found = placesIn(block, selection);
    for (let index = 0; index < found.length; index += 1) {
      const id = block.facts[(found[index] ?? 0) + offset] ?? 0;
      if (counts[id] === 0) latest[id] = block.part;
      counts[id] = (counts[id] ?? 0) + 1;
    }
  }
  return { counts, latest };
}
