import type { Highlights } from '#contract/search.ts';
import { plainText, shorten } from '#platform/rich-text.ts';
import { fold, stretchesWith } from '#platform/text-search.ts';

/** What a search looked for: words as typed, which may be beginnings, and the words of each synonym. */
export interface Sought {
  starts: string[];
  phrases: string[][];
}

const excerptLength = 220;
const leadLength = 60;

export function highlightsIn(text: string, { starts, phrases }: Sought): Highlights {
  const folded = fold(text);
  const isThere = (word: string) => folded.includes(word);
  const words = {
    starts: starts.filter(isThere),
    whole: phrases.filter((phrase) => phrase.every(isThere)).flat(),
  };
  return words.starts.length + words.whole.length > 0 ? stretchesWith(text, words) : [];
}

/** A few lines of a text, with its first match among them. */
export function excerptOf(whole: string, sought: Sought) {
  let text = whole.replaceAll(/\s{2,}|\n/g, ' ');
  if (text.length > excerptLength) {
    const start = highlightsIn(text, sought)[0]?.start ?? 0;
    if (start > excerptLength / 2) {
      const lead = text.slice(start - leadLength, start).replace(/^\S*\s/, '');
      text = `…${lead.toWellFormed()}${text.slice(start)}`;
    }
    text = shorten(text, excerptLength);
  }
  return { text, textHighlights: highlightsIn(text, sought) };
}

/** An excerpt of the first paragraph of the HTML that has a searched word. */
export function passageOf(html: string, sought: Sought) {
  for (const block of html.split(/<\/(?:p|h\d|li|pre|t[hd])>/)) {
    const folded = fold(block);
    if (!sought.starts.some((word) => folded.includes(word))) continue;
    // Parsing twenty passages as HTML would take longer than the search. A cut can leave a tag open.
    const bare = block.replaceAll(/<br[^>]*>/g, ' ').replaceAll(/<[^>]*>?/g, '');
    const excerpt = excerptOf(plainText(bare), sought);
    if (excerpt.textHighlights.length > 0) return excerpt;
  }
  return undefined;
}
