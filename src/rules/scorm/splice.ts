/** A text, given as a change to another: its first `keepStart` and last `keepEnd` characters, around `middle`. */
export interface Splice {
  keepStart: number;
  keepEnd: number;
  middle: string;
}

function sharedLength(most: number, isSame: (offset: number) => boolean): number {
  let length = 0;
  while (length < most && isSame(length)) length += 1;
  return length;
}

/** One change that makes `text` of any of the bases. A save whose answer was lost leaves it open which of them is stored. */
export function spliceFrom(bases: readonly string[], text: string): Splice {
  const shortest = Math.min(text.length, ...bases.map(({ length }) => length));
  const keepStart = sharedLength(shortest, (at) => bases.every((base) => base[at] === text[at]));
  const keepEnd = sharedLength(shortest - keepStart, (back) =>
    bases.every((base) => base.at(-1 - back) === text.at(-1 - back)),
  );
  return { keepStart, keepEnd, middle: text.slice(keepStart, text.length - keepEnd) };
}

export const applySplice = (base: string, { keepStart, keepEnd, middle }: Splice) =>
  base.slice(0, keepStart) + middle + base.slice(base.length - keepEnd);
