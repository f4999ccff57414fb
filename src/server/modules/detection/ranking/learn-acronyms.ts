import type { Spelling } from './lexicon.ts';

export const acronymIn = (word: string) => /^([A-Z]{3,6})s?$/.exec(word)?.[1];

/** The acronyms that one entry both uses and spells out, among its labels and its description, with their terms. */
export function* acronymsIn(texts: Spelling[][]): Generator<[string, number[]]> {
  const acronyms = new Set(texts.flat().flatMap(({ text }) => acronymIn(text) ?? []));
  if (acronyms.size === 0) return;
  for (const words of texts) {
    const initials = words
      .map(({ text }) => (/^[a-z]/i.exec(text)?.[0] ?? ' ').toUpperCase())
      .join('');
    for (const acronym of acronyms) {
      const start = initials.indexOf(acronym);
      if (start >= 0 && acronymIn(words[start]?.text ?? '') !== acronym)
        yield [acronym, words.slice(start, start + acronym.length).map(({ term }) => term)];
    }
  }
}
