import { levelsIn, type HeldSkill } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { levelFromEvidence } from '#rules/skill-level.ts';

interface Lesson {
  card: { skills: { id: number; level: number }[] };
  /** The skills in which completing it gives a verified level. */
  verifiedIds: number[];
}

/** Someone's levels once they have completed these cards, found by adding the evidence that each would add. */
export function levelsAfter(
  { clock }: Context,
  held: ReadonlyMap<number, HeldSkill>,
  lessons: readonly Lesson[],
): Map<number, number> {
  // A moment from now, so that it comes after a rating of this very instant.
  const recordedAt = new Date(clock.now().getTime() + 1);
  const added = lessons.flatMap(({ card, verifiedIds }) =>
    card.skills.map(({ id, level }) => {
      const isVerified = verifiedIds.includes(id);
      return { id, level, isVerified, recordedAt, expiresAt: null, source: 'content' } as const;
    }),
  );
  const levels = levelsIn(held);
  for (const [id, pieces] of Map.groupBy(added, (piece) => piece.id))
    levels.set(id, levelFromEvidence([...(held.get(id)?.evidence ?? []), ...pieces], recordedAt));
  return levels;
}
