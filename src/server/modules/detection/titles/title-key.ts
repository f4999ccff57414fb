import { sql } from 'kysely';
import { fold } from '#platform/text-search.ts';

/** Titles that differ only in case and spacing are one title, with one mapping. */
export const titleKey = (column: string) =>
  sql<string>`lower(regexp_replace(btrim(${sql.ref(column)}), '\\s+', ' ', 'g') collate "und-x-icu") collate "C"`;

const inFull = new Map([
  ['sr', 'senior'],
  ['snr', 'senior'],
  ['jr', 'junior'],
  ['jnr', 'junior'],
  ['mgr', 'manager'],
  ['asst', 'assistant'],
  ['vp', 'vicepresident'],
]);
const grade = /^(?:senior|junior|level|i{1,3}|iv|\d)$/;

const wordsIn = (title: string) =>
  (fold(title).match(/[\p{L}\p{N}\p{M}+#]+/gu) ?? []).map((word) => inFull.get(word) ?? word);

const squashed = (words: string[]) => words.join('').replace(/s$/, '');

/** A title without case, accents, punctuation, spaces or a plural. Stems would make a product manager a production manager. */
export const bareTitle = (title: string) => squashed(wordsIn(title));

/** The same, also without its grade and what is in brackets. */
export const ungradedTitle = (title: string) =>
  squashed(wordsIn(title.replaceAll(/\([^()]*\)/g, ' ')).filter((word) => !grade.test(word)));

const standing =
  /^(?:manag(?:ers?|ing)|directors?|head|lead|chief|principal|officers?|assistants?|associates?|specialists?|coordinators?|executives?|supervisors?)$/;

/** Whether a match rests on more than a title's rank or grade. One with a description has no marks, and may rest on any word. */
export function sharesTheWork(title: string, marks: { start: number; end: number }[]): boolean {
  if (marks.length === 0) return !wordsIn(title).some((word) => standing.test(word));
  const matched = marks.flatMap(({ start, end }) => wordsIn(title.slice(start, end)));
  return matched.some((word) => !standing.test(word) && !grade.test(word));
}
