import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-assessments.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { managersOf } from '#modules/people/api.ts';
import { checkSkillLevels, recordEvidence, undeclareSkill } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { findAssessment } from './assessment.ts';

const findManagers = ({ db, actor }: UserContext) =>
  db
    .selectFrom('people as manager')
    .select(['id', 'name', 'jobTitle'])
    .select(
      sql<'primary' | 'secondary'>`case
        when id = (select manager_id from people where id = ${actor.id}) then 'primary' else 'secondary'
      end`.as('managerType'),
    )
    .where('id', 'in', managersOf(actor.id))
    .where('status', '<>', 'left')
    .orderBy('managerType')
    .orderBy(byName('name'))
    .execute();

export async function getOwnAssessment(ctx: UserContext) {
  const goals = await ctx.db
    .selectFrom('learningGoals')
    .select(['skillId', 'level as requiredLevel'])
    .where('personId', '=', ctx.actor.id)
    .execute();
  const assessment = await findAssessment(
    ctx,
    ctx.actor.id,
    goals.map((goal) => ({ ...goal, skillType: 'learning_goal_skill' })),
  );
  const managers = (await isFeatureOpen(ctx, 'skillReview')) ? await findManagers(ctx) : [];
  return { ...assessment, managers };
}

/** A self-assessment is the same evidence as declaring each skill. */
export function assessOwnSkills(
  outer: UserContext,
  { ratings }: CheckedInput<typeof contract.assessOwnSkills>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const rated = ratings.flatMap(({ skillId, level }) => (level ? [{ id: skillId, level }] : []));
    await checkSkillLevels(ctx, 'ratings', rated);
    await recordEvidence(
      ctx,
      rated.map(({ id, level }) => ({
        personId: ctx.actor.id,
        skillId: id,
        level,
        source: 'declared',
      })),
    );
    for (const rating of ratings) if (rating.level === null) await undeclareSkill(ctx, rating);
  });
}
