import { checkSkillLevels } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import type { RaterRole } from '#rules/skill-assessments.ts';

/** Keeps the actor's ratings of someone else, and returns the id of the first. */
export async function addRatings(
  ctx: UserContext,
  personId: number,
  role: RaterRole,
  ratings: { skillId: number; level: number; comment?: string }[],
): Promise<number> {
  await checkSkillLevels(
    ctx,
    'ratings',
    ratings.map(({ skillId, level }) => ({ id: skillId, level })),
  );
  const shared = { personId, role, raterId: ctx.actor.id, ratedAt: ctx.clock.now() };
  const { id } = await ctx.db
    .insertInto('skillRatings')
    .values(
      ratings.map(({ skillId, level, comment = '' }) => ({
        ...shared,
        skillId,
        level,
        comment,
        isSealed: role === 'peer',
      })),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
