import type { Block } from './blocks.ts';
import { decode, encode, lastItemOf, type Facts } from './columns.ts';

// These loops run tens of millions of times for one page.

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

/** A block's facts, and the places of those that are selected. Numbers and rows both come from this, so they cannot disagree. The next call overwrites it. */
function selectedIn({ bytes }: Block, { people, items, kinds, span }: Selection) {
  const facts = decode(bytes);
  const { person, item, kind, value } = facts;
  const { length } = person;
  if (places.length < length) places = new Int32Array(length);
  const found = places;
  const lastPerson = people.length - 1;
  let count = 0;
  for (let at = 0; at < length; at += 1) {
    const id = person[at] ?? 0;
    if (id > lastPerson || people[id] === 0) continue;
    if (kinds !== -1 && ((kinds >> (kind[at] ?? 0)) & 1) === 0) continue;
    if (items !== null && items[item[at] ?? 0] !== 1) continue;
    if (span !== null && ((item[at] ?? 0) > span.last || (value[at] ?? 0) < span.first)) continue;
    found[count++] = at;
  }
  return { facts, found: found.subarray(0, count) };
}

/** A copy of a block's selected facts, less the first few. */
export function copySelected(block: Block, selection: Selection, skip = 0) {
  const { facts, found } = selectedIn(block, selection);
  const wanted = found.subarray(skip);
  const copy = (column: Int32Array) => wanted.map((at) => column[at] ?? 0);
  const { person, item, kind, value } = facts;
  return {
    facts: { person: copy(person), item: copy(item), kind: copy(kind), value: copy(value) },
    skipped: found.length - wanted.length,
  };
}

/** The selected facts as blocks of their own, for reading a few of very many again and again. */
export const extract = (selection: Selection): Block[] =>
  selection.blocks.map((block) => ({
    part: block.part,
    bytes: encode(copySelected(block, selection).facts),
  }));

export const lastItemIn = (blocks: Block[]) =>
  blocks.reduce((last, { bytes }) => Math.max(last, lastItemOf(bytes)), 0);

/** How facts are put on lines: all on line 0, by their item, or by a number for each person. */
export type Grouping = 'none' | 'item' | Int32Array;

/** One pass over the facts, from which every figure of their source can be read. */
export interface Totals {
  by: Grouping;
  lines: number;
  kindCount: number;
  /** These two are indexed by `line * kindCount + kind`. */
  counts: Int32Array;
  sums: Float64Array;
  /** For each person, a bit for each kind that they have. */
  kindsOf: Int32Array;
}

function lineCount(blocks: Block[], by: Grouping): number {
  if (by === 'none') return 1;
  if (by === 'item') return lastItemIn(blocks) + 1;
  let last = 0;
  for (let person = 0; person < by.length; person += 1) last = Math.max(last, by[person] ?? 0);
  return last + 1;
}

function addBlock(facts: Facts, found: Int32Array, totals: Totals): void {
  const { person: persons, item: items, kind: kinds, value: values } = facts;
  const { by, kindCount, counts, sums, kindsOf } = totals;
  const lineOfPerson = typeof by === 'string' ? null : by;
  const isByItem = by === 'item';
  for (let index = 0; index < found.length; index += 1) {
    const at = found[index] ?? 0;
    const person = persons[at] ?? 0;
    const kind = kinds[at] ?? 0;
    let cell = kind;
    if (isByItem) cell += (items[at] ?? 0) * kindCount;
    else if (lineOfPerson !== null) cell += (lineOfPerson[person] ?? 0) * kindCount;
    counts[cell] = (counts[cell] ?? 0) + 1;
    sums[cell] = (sums[cell] ?? 0) + (values[at] ?? 0);
    kindsOf[person] = (kindsOf[person] ?? 0) | (1 << kind);
  }
}

export function addUp(selection: Selection, by: Grouping, kindCount: number): Totals {
  const lines = lineCount(selection.blocks, by);
  const totals = {
    by,
    lines,
    kindCount,
    counts: new Int32Array(lines * kindCount),
    sums: new Float64Array(lines * kindCount),
    kindsOf: new Int32Array(selection.people.length),
  };
  for (const block of selection.blocks) {
    const { facts, found } = selectedIn(block, selection);
    addBlock(facts, found, totals);
  }
  return totals;
}

/** Each array is indexed by line. */
export interface Tally {
  facts: Int32Array;
  sums: Float64Array;
  hits: Int32Array;
  /** Different people. By item it is the number of facts, which is the same for the private sources that need it. */
  people: Int32Array;
}

/** The totals of some kinds. With `isByKind`, totals that have one line are spread over a line for each kind. */
export function tally(totals: Totals, kinds: number, hitKinds: number, isByKind: boolean): Tally {
  const { by, lines, kindCount, kindsOf } = totals;
  const size = isByKind ? kindCount : lines;
  const [facts, hits, people] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const sums = new Float64Array(size);
  for (let cell = 0; cell < totals.counts.length; cell += 1) {
    const count = totals.counts[cell] ?? 0;
    if (count === 0) continue;
    const kind = cell % kindCount;
    if (((kinds >> kind) & 1) === 0) continue;
    const line = isByKind ? kind : (cell - kind) / kindCount;
    facts[line] = (facts[line] ?? 0) + count;
    sums[line] = (sums[line] ?? 0) + (totals.sums[cell] ?? 0);
    hits[line] = (hits[line] ?? 0) + count * ((hitKinds >> kind) & 1);
  }
  if (by === 'item') return { facts, sums, hits, people: facts };

  const lineOfPerson = by === 'none' ? null : by;
  for (let person = 0; person < kindsOf.length; person += 1) {
    const own = (kindsOf[person] ?? 0) & kinds;
    if (own === 0) continue;
    if (isByKind) {
      for (let kind = 0; kind < kindCount; kind += 1)
        people[kind] = (people[kind] ?? 0) + ((own >> kind) & 1);
    } else {
      const line = lineOfPerson === null ? 0 : (lineOfPerson[person] ?? 0);
      people[line] = (people[line] ?? 0) + 1;
    }
  }
  return { facts, sums, hits, people };
}

/** Different people on each line, from totals that have no lines. It spares a pass over the facts, and has no sums. */
export function tallyPeople({ kindsOf }: Totals, kinds: number, lineOfPerson: Int32Array): Tally {
  const people = new Int32Array(lineCount([], lineOfPerson));
  for (let person = 0; person < kindsOf.length; person += 1) {
    const line = lineOfPerson[person] ?? 0;
    if (((kindsOf[person] ?? 0) & kinds) !== 0) people[line] = (people[line] ?? 0) + 1;
  }
  return { facts: people, people, sums: new Float64Array(0), hits: new Int32Array(0) };
}

/** For each person or item among the facts: how many it has, and the latest part with one. */
export function gather(selection: Selection, what: 'people' | 'items') {
  const size = what === 'people' ? selection.people.length : lastItemIn(selection.blocks) + 1;
  const [counts, latest] = [new Int32Array(size), new Int32Array(size)];
  for (const block of selection.blocks) {
    const { facts, found } = selectedIn(block, selection);
    const ids = what === 'people' ? facts.person : facts.item;
    for (let index = 0; index < found.length; index += 1) {
      const id = ids[found[index] ?? 0] ?? 0;
      if (counts[id] === 0) latest[id] = block.part;
      counts[id] = (counts[id] ?? 0) + 1;
    }
  }
  return { counts, latest };
}
