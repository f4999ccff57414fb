import { transaction, type UserContext } from '#platform/context.ts';
import { byName, lock } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { passportLimits } from '#rules/passports.ts';
import { findHeldSkills } from './held-skills.ts';
import { checkSkillLevels } from './levels.ts';

export async function listGoals(ctx: UserContext) {
  const goals = await ctx.db
    .selectFrom('learningGoals')
    .innerJoin('skills', 'skills.id', 'skillId')
    .select(['id', 'name', 'level'])
    .where('personId', '=', ctx.actor.id)
    .orderBy(byName('name'))
    .execute();
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const items = goals.map((goal) => ({ ...goal, heldLevel: held.get(goal.id)?.level ?? 0 }));
  const rank = ({ level, heldLevel }: (typeof items)[number]) => Number(heldLevel >= level);
  return { items: items.toSorted((a, b) => rank(a) - rank(b)) };
}

export function setGoal(
  outer: UserContext,
  { skillId, level }: { skillId: number; level: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    await lock(ctx.db, `goals ${personId}`);
    await checkSkillLevels(ctx, 'level', [{ id: skillId, level }]);
    const { items } = await listGoals(ctx);
    if (items.filter(({ id }) => id !== skillId).length >= passportLimits.goals)
      throw new Problem('tooManyGoals', { max: passportLimits.goals });
    await ctx.db
      .insertInto('learningGoals')
      .values({ personId, skillId, level, createdAt: ctx.clock.now() })
      .onConflict((conflict) => conflict.columns(['personId', 'skillId']).doUpdateSet({ level }))
      .execute();
  });
}

export async function removeGoal(ctx: UserContext, { skillId }: { skillId: number }) {
  await ctx.db
    .deleteFrom('learningGoals')
    .where((eb) => eb.and({ personId: ctx.actor.id, skillId }))
    .execute();
}
