import { phraseKey } from '#platform/text-search.ts';
import { mistakesAllowedIn } from './index/spelling.ts';
import type { WordIndex } from './index/word-index.ts';
import { match, placesWith, termsOf } from './match.ts';
import type { Sight } from './policy.ts';

// Every choice here rests on what the person may see. A word that occurs only elsewhere is never
// offered, and is corrected just as if it occurred nowhere.

const mostCorrections = 3;

const findsAnything = async (index: WordIndex, sight: Sight, text: string) =>
  (await sight(match(index, termsOf(index, text)).places)).length > 0;

/** Of the nearest words, the one that finds the most. */
async function likeliestWord(index: WordIndex, sight: Sight, typed: string) {
  for (let mistakes = 1; mistakes <= mistakesAllowedIn(typed); mistakes += 1) {
    const candidates = index.vocabulary.near(typed, mistakes);
    let best = { text: '', count: 0 };
    for (const word of candidates.toSorted((a, b) => b.count - a.count)) {
      // None of the rest could win, even if all its uses were visible.
      if (word.count < best.count) break;
      const count = (await sight(placesWith(index, word))).length;
      if (count > best.count || (count === best.count && word.text < best.text))
        best = { text: word.text, count };
    }
    if (best.count > 0) return best.text;
  }
  return undefined;
}

/** The text with each word that finds nothing replaced, if each has a likely replacement. */
export async function correct(index: WordIndex, sight: Sight, text: string) {
  const words = phraseKey(text).split(' ');
  let corrections = 0;
  for (const { text: typed } of termsOf(index, text)) {
    if (await findsAnything(index, sight, typed)) continue;
    const meant = corrections < mostCorrections && (await likeliestWord(index, sight, typed));
    if (!meant) return undefined;
    words[words.indexOf(typed)] = meant;
    corrections += 1;
  }
  return corrections > 0 ? words.join(' ') : undefined;
}
