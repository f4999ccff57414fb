import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/onboarding.ts';
import { missingRequiredFields, updatePerson } from '#modules/people/api.ts';
import { markOnboarded } from '#modules/profiles/api.ts';
import { findHeldSkills, listGoals } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import type { OnboardingStep } from '#rules/onboarding.ts';
import { getOnboarding } from './read-onboarding.ts';

/** Once onboarding is complete this changes nothing, so a role can be chosen only once. */
export function finishStep(
  outer: UserContext,
  { step, jobRoleId }: CheckedInput<typeof contract.finishOnboardingStep>,
) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    await lock(ctx.db, `onboarding ${personId}`);
    const before = await getOnboarding(ctx);
    if (before.onboardingCompleted) return before;

    // A step that an administrator has just taken out needs no finishing.
    const current = before.steps.find(({ key }) => key === step);
    if (current) {
      if (!current.isDone && current.key !== before.step) throw new Problem('stepNotDue');
      const chosenRoleId = current.key === 'role' ? await checkRole(ctx, before, jobRoleId) : null;
      await checkStep(ctx, current, chosenRoleId !== null || before.role?.isFixed === true);
      await ctx.db
        .insertInto('onboardingSteps')
        .values({ personId, step: current.key, jobRoleId: chosenRoleId })
        .onConflict((conflict) =>
          conflict.columns(['personId', 'step']).doUpdateSet({ jobRoleId: chosenRoleId }),
        )
        .execute();
    }

    const after = await getOnboarding(ctx);
    if (after.step !== null) return after;
    if (after.role && !after.role.isFixed)
      await updatePerson(ctx, personId, { jobRoleId: after.role.id });
    await markOnboarded(ctx, personId);
    return getOnboarding(ctx);
  });
}

async function checkRole(
  ctx: UserContext,
  { role }: contract.Onboarding,
  jobRoleId: number | null,
) {
  if (jobRoleId === null) return null;
  if (role?.isFixed && role.id !== jobRoleId) throw new Problem('roleIsFixed');
  const known = ctx.db.selectFrom('jobRoles').select('id').where('id', '=', jobRoleId);
  if (!(await known.executeTakeFirst())) throw invalidField('jobRoleId', 'unknownItem');
  return jobRoleId;
}

async function checkStep(
  ctx: UserContext,
  { key, isRequired }: { key: OnboardingStep; isRequired: boolean },
  hasRole: boolean,
): Promise<void> {
  if (key === 'profile') {
    const missing = await missingRequiredFields(ctx, ctx.actor.id);
    if (missing.length > 0)
      throw new Problem('detailsMissing', { fields: missing.map(({ name }) => name).join(', ') });
  }
  if (!isRequired) return;

  const hasChosen = {
    role: async () => hasRole,
    skills: async () => (await findHeldSkills(ctx, ctx.actor.id)).size > 0,
    goals: async () => (await listGoals(ctx)).items.length > 0,
    groups: () =>
      ctx.db
        .selectFrom('groupMemberships')
        .select('id')
        .where('personId', '=', ctx.actor.id)
        .where('endedAt', 'is', null)
        .executeTakeFirst(),
    channels: () =>
      ctx.db
        .selectFrom('channelMembers')
        .innerJoin('channels', 'channels.id', 'channelId')
        .select('channelId')
        .where('personId', '=', ctx.actor.id)
        .where('deletedAt', 'is', null)
        .executeTakeFirst(),
  };
  if (key !== 'profile' && key !== 'locale' && !(await hasChosen[key]()))
    throw new Problem('stepNeedsChoice');
}
