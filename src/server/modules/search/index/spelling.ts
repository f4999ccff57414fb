/** Short words and numbers have too many neighbours to guess among. Chinese, Japanese, Korean and Thai come as pairs, so they are short. */
export function mistakesAllowedIn(word: string): number {
  if (Array.from(word).length < 4 || /\d/.test(word)) return 0;
  return word.length < 7 ? 1 : 2;
}

/** Roughly which letters a word has, as bits. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at += 1) letters |= 1 << (word.charCodeAt(at) % 30);
  return letters;
}

function hasAtMost(bits: number, count: number): boolean {
  let left = bits;
  for (let cleared = 0; cleared < count; cleared += 1) left &= left - 1;
  return left === 0;
}

/** A quick test that rules out most words: one mistake loses one letter at most, and gains one at most. */
export const mayBeWithin = (a: number, b: number, mistakes: number) =>
  hasAtMost(a & ~b, mistakes) && hasAtMost(b & ~a, mistakes);

/** How many letters must be added, dropped, changed or swapped with a neighbour. Anything over `most` comes as `most + 1`. */
export function distanceWithin(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0 || Math.abs(a.length - b.length) > most) return most + 1;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const after = (inA: number, inB: number) =>
    1 + distanceWithin(a.slice(at + inA), b.slice(at + inB), most - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : most + 1);
}
