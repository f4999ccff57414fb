import { stemmer } from 'stemmer';
import { fold } from '#platform/text-search.ts';

export interface Word {
  /** What its inflections and spellings share. */
  stem: string;
  text: string;
  start: number;
  end: number;
}

const unspaced = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]`;
const letter = String.raw`[\p{L}\p{N}\p{M}]`;
const spacedLetter = `[${letter}--${unspaced}]`;
const wordPattern = new RegExp(
  `([${letter}&&${unspaced}]+)|\\b(?:e\\.g|i\\.e)\\b|(?:\\B\\.(?=[Nn][Ee][Tt]\\b)|\\b[Ee]-)?${spacedLetter}+(?:\\+\\+|#)?(?:['’]\\p{L}{1,2}\\b)?`,
  'gv',
);
const longestWord = 40;

/** English words that only hold a sentence together. */
const functionWords = new Set(
  `a about above across after again all along also am among an and any are around as at be because been before being between both but by can could
  did do does doing during eg either etc even every for from had has have having he her here him his how i ie if in into is it its itself just may me
  might more most much must my no nor not of on onto or other others our ours out over own per s shall she should so some such than that the their
  them then there these they this those through throughout to too towards under until up upon us very via was we well were what when where whether which
  while who whom whose why will with within without would you your yours yourself`.split(/\s+/),
);

/** The stemmer expects American spelling. */
const americanised = (word: string) =>
  word
    .replace(/(?<=\p{L}{3})([iy])s(?=(e|es|ed|ing|er|ers|ation|ations|ational)$)/u, '$1z')
    .replace(/(?<=\p{L}{3})our(?=(s|al|ed|ing)?$)/u, 'or')
    .replace(/(?<=gram)me(?=s?$)/, '')
    .replace(/(?<=\p{L}{2}[tb])re(?=s?$)/u, 'er');

function stemOf(text: string): string {
  const word = fold(text.slice(0, longestWord)).replaceAll(/['’].*|(?<=.)[.-]/g, '');
  if (functionWords.has(word)) return text === 'IT' ? text : '';
  if (/^\d+$/.test(word) && word.length < 3) return '';
  // A short acronym that ends in S is no plural.
  return word.length <= 3 ? word : stemmer(americanised(word));
}

/** What a word shares with its own plural and tenses, but not with the rest of its family. */
export const formOf = (text: string) =>
  americanised(fold(text))
    .replace(/['’].*/, '')
    .replace(/(?<=...)(?:ings?|ed|ies|es|s|e|y)$/, '')
    .replace(/(.)\1$/, '$1');

/** The words of a text that carry meaning. Scripts that do not space their words become pairs of characters. */
export function wordsOf(text: string, knownStems = new Map<string, string>()): Word[] {
  const words: Word[] = [];
  for (const { 0: word, 1: run, index: start } of text.matchAll(wordPattern)) {
    if (run === undefined) {
      const stem = knownStems.get(word) ?? stemOf(word);
      knownStems.set(word, stem);
      if (stem) words.push({ stem, text: word, start, end: start + word.length });
      continue;
    }
    for (const { 1: pair = '', index } of run.matchAll(/(?=(..|^.$))/gu))
      words.push({
        stem: pair,
        text: pair,
        start: start + index,
        end: start + index + pair.length,
      });
  }
  return words;
}
