import { phraseKey, searchedWords } from '#platform/text-search.ts';
import type { Word } from './index/vocabulary.ts';
import { tagOf, type NamedSkill, type WordIndex } from './index/word-index.ts';

/** What one searched word earns, by the best way in which an entry has it. */
const points = { inTitle: 8, startInTitle: 5, synonymInTitle: 4, tag: 3, whole: 2, start: 1 };

/** Further words are ignored, which bounds the work. */
const mostWords = 16;
const longestSkillName = 8;
const mostSynonyms = 40;

export interface Matches {
  /** Those of the entries that match. */
  places: Uint32Array;
  /** By place. */
  scores: Uint8Array;
}

/** Neighbouring words of a search, with the skills that they name together. */
interface Term {
  text: string;
  words: string[];
  skills: NamedSkill[];
}

/** Splits a search into terms. The longest name of a skill wins. */
export function termsOf(index: WordIndex, text: string): Term[] {
  const parts = phraseKey(text).split(' ').filter(Boolean);
  const terms: Term[] = [];
  for (let room = mostWords; parts.length > 0 && room > 0;) {
    let length = Math.min(parts.length, longestSkillName);
    while (length > 1 && index.skillsCalled(parts.slice(0, length).join(' ')).length === 0)
      length -= 1;
    const key = parts.splice(0, length).join(' ');
    const words = searchedWords(key).slice(0, room);
    if (words.length > 0) terms.push({ text: key, words, skills: index.skillsCalled(key) });
    room -= words.length;
  }
  return terms;
}

export const synonymsIn = ({ skills }: Term) =>
  skills.flatMap(({ labels }) => labels).slice(0, mostSynonyms);

function award(scores: Uint8Array, uses: Uint32Array, inTitle: number, elsewhere: number) {
  for (let at = 0; at < uses.length; at += 1) {
    const use = uses[at] ?? 0;
    const earned = use & 1 ? inTitle : elsewhere;
    if (earned > (scores[use >>> 1] ?? 0)) scores[use >>> 1] = earned;
  }
}

/** Adds up the points of the places that have some in both. */
function both(sums: Uint8Array, more: Uint8Array): Uint8Array {
  for (let place = 0; place < sums.length; place += 1) {
    const sum = sums[place] ?? 0;
    const extra = more[place] ?? 0;
    sums[place] = sum && extra && sum + extra;
  }
  return sums;
}

function scoreWord({ size, vocabulary }: WordIndex, typed: string): Uint8Array {
  // A whole number of fours, for `match` to read.
  const scores = new Uint8Array(4 * Math.ceil(size / 4));
  for (const word of vocabulary.startingWith(typed))
    if (word.text === typed) award(scores, vocabulary.usesOf(word), points.inTitle, points.whole);
    else award(scores, vocabulary.usesOf(word), points.startInTitle, points.start);
  return scores;
}

/** Outdated places are among them. */
function placesOf(
  { vocabulary }: WordIndex,
  word: Word | undefined,
  where: 'title' | 'anywhere',
): number[] {
  if (!word) return [];
  const places: number[] = [];
  const uses = vocabulary.usesOf(word);
  for (let at = 0; at < uses.length; at += 1) {
    const use = uses[at] ?? 0;
    if (where === 'anywhere' || use & 1) places.push(use >>> 1);
  }
  return places;
}

/** A synonym counts only in a title. Among all the words of a body, "Go" or "manage data" would be found by chance. */
function titlesWith(index: WordIndex, label: string): number[] {
  const [rarest, ...others] = searchedWords(label)
    .map((word) => index.vocabulary.find(word))
    .toSorted((a, b) => (a?.count ?? 0) - (b?.count ?? 0));
  let places = placesOf(index, rarest, 'title');
  for (const word of others) {
    const candidates = new Set(places);
    if (candidates.size > 0)
      places = placesOf(index, word, 'title').filter((place) => candidates.has(place));
  }
  return places;
}

function scoreTerm(index: WordIndex, term: Term): Uint8Array {
  const scores = term.words.map((word) => scoreWord(index, word)).reduce(both);
  function raise(places: number[], forEachWord: number) {
    for (const place of places)
      scores[place] = Math.max(scores[place] ?? 0, forEachWord * term.words.length);
  }
  for (const { id, place } of term.skills) {
    raise([place], points.inTitle);
    raise(placesOf(index, index.vocabulary.find(tagOf(id)), 'anywhere'), points.tag);
  }
  for (const label of synonymsIn(term)) raise(titlesWith(index, label), points.synonymInTitle);
  return scores;
}

/** Shared by all searches, because clearing a new one takes longer than finding a rare word. */
let gathered = new Uint32Array();

/** All that has every term, whoever may see it. */
export function match(index: WordIndex, terms: Term[]): Matches {
  const [first = new Uint8Array(), ...rest] = terms.map((term) => scoreTerm(index, term));
  const scores = rest.reduce(both, first);
  const isCurrent = index.isCurrent.numbers;
  if (gathered.length < scores.length) gathered = new Uint32Array(2 * scores.length);
  const places = gathered;
  let count = 0;
  // Among equals the newest wins, so this order spares the ranking most of its sorting.
  const fours = new Uint32Array(scores.buffer);
  for (let four = fours.length - 1; four >= 0; four -= 1) {
    if (fours[four] === 0) continue;
    for (let place = 4 * four + 3; place >= 4 * four; place -= 1)
      if (scores[place] && isCurrent[place]) places[count++] = place;
  }
  return { places: places.slice(0, count), scores };
}

/** The places of all that has exactly this word, whoever may see it. */
export const placesWith = (index: WordIndex, word: Word) =>
  Uint32Array.from(
    placesOf(index, word, 'anywhere').filter((place) => index.isCurrent.numbers[place]),
  );
