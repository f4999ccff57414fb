export const matchLevels = ['excellent', 'good', 'fair', 'low'] as const;
export type MatchLevel = (typeof matchLevels)[number];

/** A score is in the first band whose floor it is above, and otherwise low. */
export const bandFloors = [
  ['excellent', 85],
  ['good', 75],
  ['fair', 50],
] as const;

export const matchIconSets = ['none', 'stars', 'faces', 'signal'] as const;

export const matchRules = {
  total: 100,
  requiredShare: 90,
  optionalShare: 10,
  optionalCounted: 5,
  relatedFactor: 0.5,
  /** Sums are cut to this many decimals, so that binary fractions never tip a score over a band's edge. */
  decimals: 9,
} as const;

export interface Requirement {
  skillId: number;
  isRequired: boolean;
  level: number;
  relatedSkillIds: readonly number[];
}

/** A person's level by skill id. */
export type Levels = ReadonlyMap<number, number>;

export interface MatchLine<R extends Requirement> {
  requirement: R;
  heldLevel: number;
  /** The related skill that the credit comes from, when that beats the skill itself. */
  related: { skillId: number; level: number } | null;
  credit: number;
  points: number;
  maxPoints: number;
}

export interface Score {
  score: number;
  exactScore: number;
  level: MatchLevel;
}

export const trimPoints = (points: number) => Number(points.toFixed(matchRules.decimals));

export function toScore(sum: number): Score {
  const exactScore = trimPoints(sum);
  const level = bandFloors.find(([, floor]) => exactScore > floor)?.[0] ?? 'low';
  return { score: Math.round(exactScore), exactScore, level };
}

/**
 * The match of one person with one opportunity, skill by skill, or null if it needs no skills.
 * Among optional skills with equal credit, the earlier ones count.
 */
export function computeMatch<R extends Requirement>(
  requirements: readonly R[],
  levels: Levels,
): (Score & { lines: MatchLine<R>[] }) | null {
  if (requirements.length === 0) return null;

  const credited = requirements.map((requirement) => creditFor(requirement, levels));
  const required = credited.filter((line) => line.requirement.isRequired);
  const optional = credited
    .filter((line) => !line.requirement.isRequired)
    .toSorted((a, b) => b.credit - a.credit);
  const counted = Math.min(optional.length, matchRules.optionalCounted);

  const requiredPool = counted > 0 ? matchRules.requiredShare : matchRules.total;
  const optionalPool = required.length > 0 ? matchRules.optionalShare : matchRules.total;
  const worth = (line: (typeof credited)[number], maxPoints: number) => ({
    ...line,
    maxPoints,
    points: line.credit * maxPoints,
  });

  const lines = [
    ...required.map((line) => worth(line, requiredPool / required.length)),
    ...optional.map((line, index) => worth(line, index < counted ? optionalPool / counted : 0)),
  ];
  return { ...toScore(lines.reduce((sum, line) => sum + line.points, 0)), lines };
}

function creditFor<R extends Requirement>(requirement: R, levels: Levels) {
  // Level k of n has the ratio k/n, so the ratio of two levels does not depend on n.
  const direct = (level: number) => Math.min(1, level / requirement.level);
  const heldLevel = levels.get(requirement.skillId) ?? 0;
  const [best] = requirement.relatedSkillIds
    .map((skillId) => ({ skillId, level: levels.get(skillId) ?? 0 }))
    .toSorted((a, b) => b.level - a.level);

  const relatedCredit = direct(best?.level ?? 0) * matchRules.relatedFactor;
  const related = best && relatedCredit > direct(heldLevel) ? best : null;
  return { requirement, heldLevel, related, credit: Math.max(direct(heldLevel), relatedCredit) };
}
