import type { Index } from './build-index.ts';
import type { LabelMatch } from './match-label.ts';
import type { Reading } from './read-sentence.ts';

const leastCoverage = 0.75;
/** A word that more entries use has other meanings too, as "sound" has beside acoustics. */
const mostUsersOfRareWord = 25;
const longestCasedWord = 2;
const verbEnding = /(?:ed|ing)$/i;

/** Whether the sentence names the label, and does not just resemble it. */
export function isNamed(index: Index, match: LabelMatch): boolean {
  const { coverage, pairs, wordCount, isName } = match;
  const [first] = pairs;
  if (!first || coverage < leastCoverage) return false;
  const readings = pairs.map(({ reading }) => reading);
  if (wordCount > 1)
    return readings.filter((one) => !isGuess(index, one)).length > 1 && !isScattered(readings);

  // With no other word to bear it out, a label of one word must be there as it is.
  const { spelling, reading } = first;
  const [label, word] = [spelling.text, reading.word.text];
  if (reading.how !== 'same' && reading.how !== 'joined') return false;
  if (label.length <= longestCasedWord) return word === label;
  // "LESS" is a skill, and "less" is not.
  if (label === label.toUpperCase())
    return word.startsWith(label) || (word.toUpperCase() === label && !index.spellingIds.has(word));
  const isCommon = index.users.row(spelling.term).length > mostUsersOfRareWord;
  if (isCommon && !isName) return word === label && /\p{Lu}/u.test(label);
  // "Negotiated" shows negotiation, but "reacted" does not show React, nor "excellent" Excel.
  if (verbEnding.test(word) !== verbEnding.test(label)) return /(?:ion|ment)$/i.test(label);
  return reading.how === 'joined' || reading.form === spelling.form;
}

/**
 * "Plan, write and edit reports" has "plan reports". But "sales data, visualisation tools" does not have "data
 * visualisation", and no label runs backwards over a comma. `readings` are in the label's order.
 */
function isScattered(readings: Reading[]): boolean {
  const [first, second] = readings;
  if (!first || !second || readings.every(({ clause }) => clause === first.clause)) return false;
  if (readings.length === 2 && second.place === first.place + 1) return true;
  return readings.some(({ clause }, place) => clause < (readings[place - 1]?.clause ?? 0));
}

/** Another spelling is to be trusted only for a word that the taxonomy does not know. */
const isGuess = ({ terms }: Index, { how, word }: Reading) =>
  how === 'synonym' || (how === 'spelling' && terms.has(word.stem));
