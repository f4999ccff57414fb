import { fold } from '#platform/text-search.ts';

const particles = new Set([
  'van',
  'von',
  'der',
  'den',
  'de',
  'del',
  'della',
  'di',
  'da',
  'dos',
  'das',
  'du',
  'la',
  'le',
  'ten',
  'ter',
  'bin',
  'bint',
  'al',
  'el',
  'zu',
]);
const suffix = /^(jr|sr|ii|iii|iv|phd|md|esq)\.?$/i;

/** Splits `Last, First` at its comma, and `First Last` before the last word and any particles of it. */
export function splitName(fullName: string): { firstName: string; lastName: string } {
  const [head = '', ...others] = fullName
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = others.filter((part) => suffix.test(part));
  const given = others.filter((part) => !suffix.test(part));
  if (given.length > 0)
    return { firstName: given.join(' '), lastName: [head, ...suffixes].join(' ') };

  const words = head.split(' ');
  let start = words.length - 1;
  if (start > 1 && suffix.test(words[start] ?? '')) start -= 1;
  while (start > 1 && particles.has(words[start - 1]?.toLowerCase() ?? '')) start -= 1;
  start = Math.max(start, 1);
  return {
    firstName: words.slice(0, start).join(' '),
    lastName: [...words.slice(start), ...suffixes].join(' '),
  };
}

/** The same for `Roy, Hélène` and `helene roy`. */
export const personNameKey = (name: string) =>
  (fold(name).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).toSorted().join(' ');
