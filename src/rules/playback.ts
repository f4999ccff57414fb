/** Part of a recording, in seconds. */
export interface Stretch {
  from: number;
  to: number;
}

/** The fastest that the player goes. */
export const fastestSpeed = 2;

/** The same seconds, within the recording, as the fewest stretches in order. */
export function mergeStretches(stretches: readonly Stretch[], length: number): Stretch[] {
  const merged: Stretch[] = [];
  for (const { from, to: end } of stretches.toSorted((a, b) => a.from - b.from)) {
    const to = Math.min(end, length);
    const last = merged.at(-1);
    if (to <= from) continue;
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

export const secondsIn = (stretches: readonly Stretch[]) =>
  stretches.reduce((sum, { from, to }) => sum + to - from, 0);

/** Players stop a moment short of the length that they announce, so the last second, or hundredth, is given. */
export function playedPercent(seconds: number, length: number): number {
  const given = seconds > 0 ? Math.min(1, length / 100) : 0;
  return Math.min(100, Math.floor(((seconds + given) / length) * 100 + 1e-9));
}
