import type { CardType } from './cards.ts';

/** The cards that are made of other cards. */
export const outlineTypes = ['course', 'pathways', 'journey'] as const satisfies CardType[];
export type OutlineType = (typeof outlineTypes)[number];

export const hasOutline = (type: CardType): type is OutlineType =>
  outlineTypes.some((other) => other === type);

/** The lessons that end with a score. */
export const scoredTypes: readonly CardType[] = ['quiz', 'project'];

/** In a weekly journey each section is a week, counted from the person's own start or from a fixed day. */
export const paces = ['self_paced', 'weekly_from_start', 'weekly_from_day'] as const;

export const itemsOf = <Item>(outline: { sections: { items: Item[] }[] } | undefined) =>
  outline?.sections.flatMap(({ items }) => items) ?? [];

/** How one person stands with an outline as it is now. */
export interface Tally {
  /** The required items that the person can take, and how many of those are done. */
  required: number;
  done: number;
  /** Optional and archived items included. */
  hasDoneAny: boolean;
  /** Of the required items that have a score. */
  averageScore: number | null;
  leastScore: number | null;
}

export function judge({ required, done, hasDoneAny, averageScore, leastScore }: Tally) {
  // Otherwise an outline with nothing left in it would be completed just by opening it.
  const isAllDone = done === required && hasDoneAny;
  const isShortOfScore = isAllDone && (averageScore ?? 100) < (leastScore ?? 0);
  const isMet = isAllDone && !isShortOfScore;
  const share = required === 0 ? 0 : Math.floor((100 * done) / required);
  return { isMet, isShortOfScore, percent: isMet ? 100 : Math.min(share, 99) };
}
