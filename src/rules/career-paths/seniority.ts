export interface Standing {
  /** The place of its job level in the organisation's list, scaled by `levelHeight`. */
  level: number | null;
  /** From `estimateSeniority`, for when one of two roles has no level. */
  estimate: number;
  /** An estimate that rests on an ISCO group compares only with another that does. Others compare by `titleShift`. */
  iscoGroup: number | null;
  titleShift: number;
}

const usualRungs = 5;

/** A ladder of twenty grades is about as high as one of five, so a promotion may pass several of them. */
export const levelHeight = (place: number, levelCount: number) =>
  place * Math.min(1, usualRungs / levelCount);

/** ISCO-08's skill levels by the start of a group's code, with managers above them. The first that fits counts. */
const iscoHeights: [code: RegExp, height: number][] = [
  [/^11/, 6],
  [/^14/, 3.5],
  [/^1/, 5],
  [/^(2|01)/, 4],
  [/^3/, 3],
  [/^4/, 2.5],
  [/^(9|03)/, 1.5],
];
const otherIscoHeight = 2;

/** English only. The first that fits counts, so that an assistant manager is not taken for a manager. */
const titleShifts: [words: RegExp, shift: number][] = [
  [/\b(assistant|deputy) .*(manager|director|head)s?\b/i, 0.25],
  [/\b(trainee|apprentice|intern|junior|assistant|aide)s?\b/i, -0.25],
  [/\b(chief|president)s?\b/i, 1.5],
  [/\b(director|head)s?\b/i, 1],
  [/\b(manager|supervisor|lead|leader|principal|architect)s?\b/i, 0.75],
  [/\b(senior|advanced)\b|^specialist\b/i, 0.5],
];

export const isWordOfRank = (word: string) => titleShifts.some(([words]) => words.test(word));

export function estimateSeniority(title: string, iscoGroup: number | null) {
  const titleShift = titleShifts.find(([words]) => words.test(title))?.[1] ?? 0;
  if (iscoGroup === null) return { titleShift, estimate: titleShift };
  const code = String(iscoGroup).padStart(4, '0');
  const height = iscoHeights.find(([start]) => start.test(code))?.[1] ?? otherIscoHeight;
  // A manager's group already says that they manage.
  const shift = code.startsWith('1') ? Math.max(0, titleShift - 0.75) : titleShift;
  return { titleShift, estimate: height + shift };
}

/** How many rungs the move goes up, by the best measure that both roles have. */
export function riseBetween(from: Standing, to: Standing): number {
  if (from.level !== null && to.level !== null) return to.level - from.level;
  if (from.iscoGroup !== null && to.iscoGroup !== null) return to.estimate - from.estimate;
  return to.titleShift - from.titleShift;
}

export const isProfession = ({ iscoGroup }: Standing) => Math.floor((iscoGroup ?? 0) / 1000) === 2;

export const shareMinorGroup = ({ iscoGroup: a }: Standing, { iscoGroup: b }: Standing) =>
  a !== null && b !== null && Math.floor(a / 10) === Math.floor(b / 10);
