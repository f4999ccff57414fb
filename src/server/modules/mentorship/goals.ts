import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentorships.ts';
import type { UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { mentorshipLimits } from '#rules/mentorship.ts';
import { tellOfAddition } from './notices.ts';
import { act, refuseIfFull } from './policy.ts';

export const addGoal = (
  outer: UserContext,
  { id: mentorshipId, ...goal }: CheckedInput<typeof contract.addMentorshipGoal>,
) =>
  act(outer, mentorshipId, 'edit', async (ctx, mentorship) => {
    await refuseIfFull(ctx, 'mentorshipGoals', mentorshipId, mentorshipLimits.goals);
    await tellOfAddition(ctx, mentorship, 'goal');
    return ctx.db
      .insertInto('mentorshipGoals')
      .values({ ...goal, mentorshipId })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

export const updateGoal = (
  outer: UserContext,
  { id, goalId, version, ...goal }: CheckedInput<typeof contract.updateMentorshipGoal>,
) =>
  act(outer, id, 'edit', async ({ db }) => {
    const saved = await db
      .updateTable('mentorshipGoals')
      .set((eb) => ({ ...goal, version: eb('version', '+', 1) }))
      .where((eb) => eb.and({ id: goalId, mentorshipId: id }))
      .returning('version')
      .executeTakeFirst();
    if (found(saved).version !== version + 1) throw new Problem('editConflict');
  });

export const removeGoal = (outer: UserContext, { id, goalId }: { id: number; goalId: number }) =>
  act(outer, id, 'edit', async ({ db }) => {
    const goal = db
      .deleteFrom('mentorshipGoals')
      .where((eb) => eb.and({ id: goalId, mentorshipId: id }));
    found(await goal.returning('id').executeTakeFirst());
  });
