import { computeMatch, trimPoints, type Levels, type Requirement } from '../match.ts';

export interface Aspiration {
  roleId: number;
  requirements: readonly Requirement[];
}

/**
 * Each skill that some aspiration needs more of, at the highest level that any needs, with the points that it alone would
 * add to each. The whole formula is run again for each, so credit for related skills and the cap on optional ones are heeded.
 */
export function skillGains(aspirations: readonly Aspiration[], held: Levels) {
  const wanted = new Map<number, number>();
  for (const { skillId, level } of aspirations.flatMap(({ requirements }) => requirements))
    if (level > (wanted.get(skillId) ?? held.get(skillId) ?? 0)) wanted.set(skillId, level);

  const scoresWith = (levels: Levels) =>
    aspirations.map(({ requirements }) => computeMatch(requirements, levels)?.exactScore ?? 0);
  const before = scoresWith(held);

  return [...wanted]
    .map(([skillId, level]) => {
      const after = scoresWith(new Map(held).set(skillId, level));
      const gains = aspirations
        .map(({ roleId }, index) => ({
          roleId,
          points: trimPoints((after[index] ?? 0) - (before[index] ?? 0)),
        }))
        .filter(({ points }) => points > 0);
      const total = trimPoints(gains.reduce((sum, { points }) => sum + points, 0));
      return { skillId, level, gains, total };
    })
    .filter(({ total }) => total > 0);
}
