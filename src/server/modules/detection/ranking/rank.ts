import { weightScale, type Index } from './build-index.ts';
import { isNamed } from './confidence.ts';
import { matchLabel, type LabelMatch } from './match-label.ts';
import { readSentence, type Reading } from './read-sentence.ts';
import { weighContext } from './weigh-context.ts';

export interface Ranked {
  id: number;
  name: string;
  score: number;
  /** Good enough to put before a person. */
  isConfident: boolean;
  /** The words behind it, in the order of the sentence. */
  marks: { start: number; end: number }[];
}

interface Candidate {
  entry: number;
  score: number;
  match: LabelMatch | undefined;
  /** The best of the labels that the sentence names outright. */
  named: LabelMatch | undefined;
}

/** How many entries have their labels compared, and how many of those are then weighed against each other. */
const compared = 500;
const weighed = 200;
/** Of one term. The work grows with the square of this. */
const mostReadings = 6;
/** Beside the best label, which counts 1. */
const weights = { name: 0.5, allText: 0.25 };
/** What a word keeps each time that it has led to a better candidate, so that every phrase gets its turn. */
const perUse = 0.9;

const bestFirst = (a: Candidate, b: Candidate) => b.score - a.score || a.entry - b.entry;

/** The entries that one sentence most likely names, best first. docs/detection.md explains the steps. */
export function rank(index: Index, sentence: string, top: number): Ranked[] {
  const words = readSentence(index, sentence);
  const byTerm = Map.groupBy(words.flat(), ({ term }) => term);
  for (const [term, all] of byTerm)
    if (all.length > mostReadings)
      byTerm.set(term, all.toSorted((a, b) => b.likeness - a.likeness).slice(0, mostReadings));
  const candidates = shortlist(index, words, Math.max(compared, top))
    .map(({ entry, score }) => compareLabels(index, entry, score, byTerm))
    .toSorted(bestFirst)
    .slice(0, Math.max(weighed, top));

  const claimed = new Set<number>();
  return takeInTurn(weighContext(index, candidates), top).flatMap((candidate) => {
    const { score, match, named } = candidate;
    const readings = (named ?? match)?.pairs.map(({ reading }) => reading) ?? [];
    // "Machine learning" leaves nothing for "learning" to claim.
    const isConfident = named !== undefined && readings.some(({ place }) => !claimed.has(place));
    if (isConfident)
      for (const { place, how } of readings)
        claimed.add(place).add(how === 'joined' ? place + 1 : place);
    const marks = readings.map(({ word }) => word).toSorted((a, b) => a.start - b.start);
    const entry = index.entries[candidate.entry];
    return entry ? [{ ...entry, score, isConfident, marks }] : [];
  });
}

/** BM25 over each entry's labels and description. A word counts once, in its best sense. */
function shortlist(index: Index, words: Reading[][], count: number) {
  const totals = new Float32Array(index.entries.length);
  const gains = new Float32Array(index.entries.length);
  const lastWord = new Int32Array(index.entries.length).fill(-1);
  const distinct = Map.groupBy(words.flat(), ({ word }) => word.stem);
  for (const [word, readings] of [...distinct.values()].entries())
    for (const { term, likeness } of readings) {
      const [users, userWeights] = [index.users.row(term), index.userWeights.row(term)];
      const worth = (likeness * (index.rarity[term] ?? 0)) / weightScale;
      for (let place = 0; place < users.length; place++) {
        const entry = users[place] ?? 0;
        const gain = worth * (userWeights[place] ?? 0);
        const before = lastWord[entry] === word ? (gains[entry] ?? 0) : 0;
        if (gain <= before) continue;
        totals[entry] = (totals[entry] ?? 0) + gain - before;
        gains[entry] = gain;
        lastWord[entry] = word;
      }
    }

  const least = totals.toSorted().at(-count) ?? 0;
  const listed: { entry: number; score: number }[] = [];
  totals.forEach((score, entry) => {
    if (score > 0 && score >= least) listed.push({ entry, score });
  });
  return listed;
}

function compareLabels(
  index: Index,
  entry: number,
  textScore: number,
  readings: Map<number, Reading[]>,
): Candidate {
  let best: LabelMatch | undefined;
  let named: LabelMatch | undefined;
  let nameScore: number | undefined;
  for (const label of index.labels.row(entry)) {
    const match = matchLabel(index, label, readings);
    nameScore ??= match?.score ?? 0;
    if (!match) continue;
    if (match.score > (best?.score ?? 0)) best = match;
    if (match.score > (named?.score ?? 0) && isNamed(index, match)) named = match;
  }
  const score = (best?.score ?? 0) + weights.name * (nameScore ?? 0) + weights.allText * textScore;
  return { entry, score, match: best, named };
}

/** Takes the best candidate, makes its words worth less to the others, and repeats. */
function takeInTurn(candidates: Candidate[], count: number): Candidate[] {
  const worth = new Map<number, number>();
  function scoreNow({ score, match }: Candidate): number {
    if (!match) return score * perUse ** 2;
    let [all, left] = [0, 0];
    for (const { reading, weight } of match.pairs) {
      all += weight;
      left += weight * (worth.get(reading.place) ?? 1);
    }
    return (score * left) / all;
  }

  const waiting = [...candidates];
  const taken: Candidate[] = [];
  while (taken.length < count && waiting.length > 0) {
    const scores = waiting.map(scoreNow);
    const score = Math.max(...scores);
    for (const best of waiting.splice(scores.indexOf(score), 1)) {
      taken.push({ ...best, score });
      for (const { reading } of best.match?.pairs ?? [])
        worth.set(reading.place, (worth.get(reading.place) ?? 1) * perUse);
    }
  }
  return taken;
}
