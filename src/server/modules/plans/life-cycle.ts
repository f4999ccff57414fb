import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { computeMatch } from '#rules/match.ts';
import { newStep } from '#rules/plan-builder.ts';
import { acknowledge, start } from '#rules/plan-progress.ts';
import { planLimits, skillsOf } from '#rules/plans.ts';
import { checkRoles } from './change-plan.ts';
import { draftPlan } from './draft-plan.ts';
import { refuseIfClosed, savePlan, withOwnPlan } from './open-plan.ts';
import { revokeShares } from './share-plan.ts';
import { saveSteps } from './store.ts';

export function createPlan(
  outer: UserContext,
  { roleId, via, isDrafted }: CheckedInput<typeof contract.createPlan>,
) {
  const personId = outer.actor.id;
  if (new Set([...via, roleId]).size <= via.length) throw invalidField('via', 'repeated');
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, `plans of ${personId}`);
    await checkRoles(ctx, 'roleId', [roleId]);
    await checkRoles(ctx, 'via', via);
    const plans = ctx.db.selectFrom('plans').select(['roleId', 'status']);
    const own = await plans.where('personId', '=', personId).execute();
    if (own.some((plan) => plan.roleId === roleId && plan.status !== 'FINISHED'))
      throw new Problem('planExists');
    if (own.length >= planLimits.plans)
      throw new Problem('tooManyPlans', { max: planLimits.plans });

    const person = ctx.db.selectFrom('people').select('jobRoleId').where('id', '=', personId);
    const { jobRoleId } = await person.executeTakeFirstOrThrow();
    const kind = jobRoleId === roleId && via.length === 0 ? 'skills' : 'career';
    const { id } = await ctx.db
      .insertInto('plans')
      .values({ personId, roleId, kind, status: 'DRAFT', createdAt: ctx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await saveSteps(ctx, id, [...via, roleId].map(newStep));
    if (isDrafted) await draftPlan(ctx, { id });
    return { id };
  });
}

interface Named {
  id: number;
}

export const startPlan = (outer: UserContext, { id }: Named) =>
  withOwnPlan(outer, id, async (ctx, opened) => {
    refuseIfClosed(opened);
    const { row, plan, facts } = opened;
    if (plan.steps.flatMap(skillsOf).length === 0) throw new Problem('planEmpty');
    await savePlan(ctx, opened, start(plan, facts));
    if (plan.status !== 'DRAFT') return;
    const startScore = computeMatch(facts.needs.get(row.roleId) ?? [], facts.levels)?.score ?? null;
    await ctx.db.updateTable('plans').set({ startScore }).where('id', '=', id).execute();
  });

export const acknowledgePlan = (outer: UserContext, { id }: Named) =>
  withOwnPlan(outer, id, (ctx, opened) => savePlan(ctx, opened, acknowledge(opened.plan)));

export const finishPlan = (outer: UserContext, { id }: Named) =>
  withOwnPlan(outer, id, async (ctx, opened) => {
    if (opened.plan.status === 'DRAFT') throw new Problem('planNotStarted');
    await savePlan(ctx, opened, { ...acknowledge(opened.plan), status: 'FINISHED' });
  });

export const setPace = (
  outer: UserContext,
  { id, weeklyMinutes }: CheckedInput<typeof contract.setPlanPace>,
) =>
  withOwnPlan(outer, id, async (ctx, opened) => {
    refuseIfClosed(opened);
    await ctx.db.updateTable('plans').set({ weeklyMinutes }).where('id', '=', id).execute();
  });

export const deletePlan = (outer: UserContext, { id }: Named) =>
  withOwnPlan(outer, id, async (ctx, { plan: { status } }) => {
    if (status !== 'DRAFT' && status !== 'FINISHED') throw new Problem('planUnderWay');
    await revokeShares(ctx, id);
    await ctx.db.deleteFrom('plans').where('id', '=', id).execute();
  });
