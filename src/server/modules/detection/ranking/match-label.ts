import type { Index } from './build-index.ts';
import type { Spelling } from './lexicon.ts';
import type { Reading } from './read-sentence.ts';

/** A word of a label, and the word of the sentence that answers to it. */
interface Pair {
  spelling: Spelling;
  reading: Reading;
  weight: number;
}

export interface LabelMatch {
  score: number;
  /** The share of the label that was found, where rare words count for more. */
  coverage: number;
  isName: boolean;
  wordCount: number;
  pairs: Pair[];
}

/** What a word keeps for each step that it stands further off than the label is long. */
const perGap = 0.8;
/** What it keeps when it is only of the same family, as "journal" is to "journalism". */
const forFamily = 0.8;

/** The phrase of the sentence that covers a label best. `readings` are by term. */
export function matchLabel(
  index: Index,
  label: number,
  readings: Map<number, Reading[]>,
): LabelMatch | undefined {
  const spellingIds = index.labelSpellings.row(label);
  const present: [Spelling, Reading[]][] = [];
  let whole = 0;
  for (const id of spellingIds) {
    const spelling = index.spellings[id];
    if (!spelling) continue;
    whole += index.rarity[spelling.term] ?? 0;
    const found = readings.get(spelling.term);
    if (found) present.push([spelling, found]);
  }

  let best = { pairs: [] as Pair[], weight: 0 };
  for (const [, anchors] of present)
    for (const anchor of anchors) {
      const pairs = pairsAround(index, anchor, present, spellingIds.length - 1);
      const weight = pairs.reduce((sum, pair) => sum + pair.weight, 0);
      if (weight > best.weight) best = { pairs, weight };
    }
  if (best.weight === 0) return undefined;

  const coverage = best.weight / whole;
  const labelWeight = index.labelWeights[label] ?? 0;
  return {
    // Of two labels that are there in full, the one with more and rarer words says more.
    score: labelWeight * coverage * Math.sqrt(best.weight),
    coverage,
    isName: labelWeight === 1,
    wordCount: spellingIds.length,
    pairs: best.pairs,
  };
}

/** One word answers to one word of the label, unless it has parts. */
const clash = (one: Reading, other: Reading) =>
  one !== other && one.place === other.place && (one.how !== 'part' || other.how !== 'part');

function pairsAround(
  { rarity }: Index,
  anchor: Reading,
  present: [Spelling, Reading[]][],
  reach: number,
): Pair[] {
  const pairs: Pair[] = [];
  for (const [spelling, readings] of present) {
    let best: Pair | undefined;
    for (const reading of readings) {
      const gap = Math.max(0, Math.abs(reading.place - anchor.place) - reach);
      const isFamily = reading.how === 'same' && reading.form !== spelling.form;
      const weight =
        (rarity[spelling.term] ?? 0) *
        reading.likeness *
        (isFamily ? forFamily : 1) *
        perGap ** gap;
      if (weight <= (best?.weight ?? 0) || clash(reading, anchor)) continue;
      if (!pairs.some((pair) => clash(reading, pair.reading))) best = { spelling, reading, weight };
    }
    if (best) pairs.push(best);
  }
  return pairs;
}
