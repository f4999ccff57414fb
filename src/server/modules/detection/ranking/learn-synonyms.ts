import { inTurns } from './in-turns.ts';

export interface Synonym {
  term: number;
  likeness: number;
}

/** A swap must be seen in this many entries. */
const leastSightings = 3;
/** A frame such as "… engineer" that takes more words than this shows a list, and no synonyms. */
const mostInOneFrame = 20;
/** Added to each term's count, so that two rare terms are not alike by chance. */
const doubt = 5;
const leastLikeness = 0.25;

/** The pairs of terms that take each other's place among the labels of one entry. */
function swapsAmong(labels: number[][]): Map<number, Set<number>> {
  const frames = new Map<string, number[]>();
  for (const label of labels.filter(({ length }) => length > 1))
    for (const [place, term] of label.entries()) {
      const frame = label.toSpliced(place, 1).join();
      if (!frames.get(frame)?.push(term)) frames.set(frame, [term]);
    }

  const swaps = new Map<number, Set<number>>();
  for (const terms of frames.values())
    if (terms.length > 1 && terms.length <= mostInOneFrame)
      for (const term of terms) swaps.set(term, new Set([...(swaps.get(term) ?? []), ...terms]));
  return swaps;
}

/**
 * If "oversee staff" and "supervise staff" name one skill, and other skills' labels differ in the same
 * way, then "oversee" is like "supervise". Each entry is given as its labels, and each label as its sorted terms.
 */
export async function learnSynonyms(entries: number[][][]): Promise<Map<number, Synonym[]>> {
  const uses = new Map<number, number>();
  const sightings = new Map<number, Map<number, number>>();
  await inTurns(entries, (labels) => {
    for (const term of new Set(labels.flat())) uses.set(term, (uses.get(term) ?? doubt) + 1);
    for (const [term, others] of swapsAmong(labels)) {
      const counts = sightings.get(term) ?? new Map<number, number>();
      sightings.set(term, counts);
      for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
    }
  });

  const synonyms = new Map<number, Synonym[]>();
  await inTurns(sightings, ([from, counts]) => {
    const likely = [...counts]
      .filter(([term, count]) => term !== from && count >= leastSightings)
      .map(([term, count]) => ({
        term,
        likeness: Math.sqrt(
          count / Math.sqrt((uses.get(from) ?? doubt) * (uses.get(term) ?? doubt)),
        ),
      }))
      .filter(({ likeness }) => likeness >= leastLikeness);
    if (likely.length > 0) synonyms.set(from, likely);
  });
  return synonyms;
}
