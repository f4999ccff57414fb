import type { SkillLine } from '#contract/matching.ts';
import { computeMatch } from '#rules/match.ts';

/**
 * The match if these skills were at the level needed, by the formula that the server runs. Of the related skills that
 * are held, a line names only one that beats the skill itself, and no other could count once levels only rise.
 */
export function matchIfLearned(lines: SkillLine[], learnedIds: readonly number[]) {
  const levels = new Map<number, number>();
  for (const { related } of lines) if (related) levels.set(related.id, related.level);
  for (const { id, heldLevel, neededLevel } of lines)
    levels.set(id, learnedIds.includes(id) ? Math.max(heldLevel, neededLevel) : heldLevel);

  const requirements = lines.map(({ id, isRequired, neededLevel, relatedIds }) => ({
    skillId: id,
    isRequired,
    level: neededLevel,
    relatedSkillIds: relatedIds,
  }));
  return computeMatch(requirements, levels);
}
