import { PackedRows } from './packed-rows.ts';

const leastLikeness = 0.5;

function trigramsOf(stem: string): Set<string> {
  const padded = `^${stem}$`;
  return new Set(Array.from({ length: stem.length }, (_, start) => padded.slice(start, start + 3)));
}

/** Finds the terms that are spelt nearly like a word, by the runs of three letters that they share. */
export class SpellingIndex {
  readonly #stems: string[];
  readonly #rowOf: Map<string, number>;
  readonly #terms: PackedRows;

  /** `stems` are in the order of their terms. */
  constructor(stems: string[]) {
    const byTrigram = new Map<string, number[]>();
    for (const [term, stem] of stems.entries())
      for (const trigram of trigramsOf(stem))
        if (!byTrigram.get(trigram)?.push(term)) byTrigram.set(trigram, [term]);
    this.#stems = stems;
    this.#rowOf = new Map([...byTrigram.keys()].map((trigram, row) => [trigram, row]));
    this.#terms = new PackedRows([...byTrigram.values()]);
  }

  near(stem: string): { term: number; stem: string; likeness: number }[] {
    const shared = new Map<number, number>();
    for (const trigram of trigramsOf(stem))
      for (const term of this.#terms.row(this.#rowOf.get(trigram) ?? -1))
        shared.set(term, (shared.get(term) ?? 0) + 1);

    const found = [];
    for (const [term, count] of shared) {
      const other = this.#stems[term] ?? '';
      const likeness = (2 * count) / (stem.length + other.length);
      if (likeness >= leastLikeness && other !== stem) found.push({ term, stem: other, likeness });
    }
    return found;
  }
}
