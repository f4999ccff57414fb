import type { Index } from './build-index.ts';
import { acronymIn } from './learn-acronyms.ts';
import { formOf, wordsOf, type Word } from './words.ts';

/** A word of the sentence, read as a term of the taxonomy. */
export interface Reading {
  term: number;
  /** A `part` is one of several terms in one word, as in "teamwork" or "CRM". `joined` takes in the next word. */
  how: 'same' | 'joined' | 'part' | 'spelling' | 'synonym';
  /** From 0 to 1. */
  likeness: number;
  place: number;
  /** How many commas and the like come before it. */
  clause: number;
  word: Word;
  form: string;
}

type Sense = Pick<Reading, 'term' | 'how' | 'likeness'>;

const partLikeness = 0.8;
const shortestPart = 3;
const longestCompound = 30;
/** A word is only misspelt, or has only another ending, if it is at least this long. */
const shortestRoot = 4;

/** For each word of a sentence, all the terms that it may stand for. */
export function readSentence(index: Index, sentence: string): Reading[][] {
  const words = wordsOf(sentence);
  let clause = 0;
  return words.map((word, place) => {
    if (/[,;:]/.test(sentence.slice(words[place - 1]?.end, word.start))) clause += 1;
    const here = { place, clause, word, form: formOf(word.text) };
    const readings = sensesOf(index, word).map((sense) => ({ ...sense, ...here }));

    const next = words[place + 1];
    if (!next || !/^[ -]$/.test(sentence.slice(word.end, next.start))) return readings;
    const term = termFor(index, word.text + next.text);
    if (term === undefined) return readings;
    const both = { ...word, text: word.text + next.text, end: next.end };
    return [...readings, { ...here, term, how: 'joined', likeness: 1, word: both }];
  });
}

function termFor({ terms }: Index, text: string): number | undefined {
  const [word, ...others] = wordsOf(text);
  return word && others.length === 0 ? terms.get(word.stem) : undefined;
}

function sensesOf(index: Index, { stem, text }: Word): Sense[] {
  const own = index.terms.get(stem);
  const near = stem.length < shortestRoot ? [] : index.nearSpellings.near(stem);
  const as =
    (how: Sense['how']) =>
    (sense: Omit<Sense, 'how'>): Sense => ({
      how,
      term: sense.term,
      // A common word says no more for being like a rare one.
      likeness:
        sense.likeness *
        (own === undefined
          ? 1
          : Math.min(1, (index.rarity[own] ?? 0) / (index.rarity[sense.term] ?? 1))),
    });
  const asPart = (term: number): Sense => ({ term, how: 'part', likeness: partLikeness });

  if (own === undefined) return [...near.map(as('spelling')), ...partsOf(index, text).map(asPart)];
  const root = stem.slice(0, shortestRoot);
  return [
    { term: own, how: 'same', likeness: 1 },
    // A known word is no typing mistake, so only its relatives count.
    ...near.filter((other) => other.stem.startsWith(root)).map(as('spelling')),
    ...(index.synonyms.get(own) ?? []).map(as('synonym')),
    ...(index.acronyms.get(acronymIn(text) ?? '') ?? []).map(asPart),
  ];
}

/** The two known terms that an unknown word is made of. */
function partsOf(index: Index, text: string): number[] {
  if (text.length > longestCompound) return [];
  for (let cut = text.length - shortestPart; cut >= shortestPart; cut--) {
    const [first, second] = [termFor(index, text.slice(0, cut)), termFor(index, text.slice(cut))];
    if (first !== undefined && second !== undefined) return [first, second];
  }
  return [];
}
