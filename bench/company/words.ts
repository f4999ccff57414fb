import { seededRandom, type Random } from '../../src/server/sample/random.ts';

const commonWords = `the and to of for with your in how team management data safety project customer
  training introduction leadership security sales process quality planning analysis communication design
  service product risk finance energy cloud marketing strategy compliance coaching writing negotiation
  engineering operations reporting feedback budget network privacy testing supply interview presentation`;

const syllables = ['b', 'c', 'd', 'f', 'g', 'h', 'l', 'm', 'n', 'p', 'pr', 'r', 's', 'st', 't', 'v']
  .flatMap((start) => ['a', 'e', 'i', 'o', 'u'].map((vowel) => start + vowel))
  .flatMap((open) => [open, `${open}n`, `${open}r`, `${open}l`]);

/** 60,000 words, commonest first. All but the first few are made up. */
export const vocabulary = (() => {
  const random = seededRandom(11);
  const words = new Set(commonWords.split(/\s+/));
  while (words.size < 60_000)
    words.add(Array.from({ length: 2 + random.below(3) }, () => random.pick(syllables)).join(''));
  return [...words];
})();

/** Its words follow Zipf's law: one that is ten times further down the list is ten times rarer. */
export const textOf = (random: Random, length: number) =>
  Array.from(
    { length },
    () => vocabulary[Math.floor(vocabulary.length ** (random.below(1e6) / 1e6)) - 1],
  ).join(' ');
