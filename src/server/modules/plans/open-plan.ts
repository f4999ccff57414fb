import { isDeepStrictEqual } from 'node:util';
import { sql, type Selectable } from 'kysely';
import { roleRequirements } from '#modules/matching/api.ts';
import { findHeldSkills, levelsIn } from '#modules/skills/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { limitPassed } from '#rules/plan-builder.ts';
import { advance } from '#rules/plan-progress.ts';
import { isClosed, isStepDone, planLimits, skillsOf, type Plan, type Step } from '#rules/plans.ts';
import { findOwnPlan, lockPlan } from './policy.ts';
import { loadSteps, saveSteps } from './store.ts';

type Row = Selectable<Tables['plans']>;

async function readFacts(ctx: Context, personId: number, steps: Step[]) {
  const held = await findHeldSkills(ctx, personId);
  const needs = new Map<number, Awaited<ReturnType<typeof roleRequirements>>>();
  for (const { roleId } of steps) needs.set(roleId, await roleRequirements(ctx, roleId));
  const skillIds = steps.flatMap(skillsOf).map(({ skillId }) => skillId);
  const retiredIds = await idsFrom(
    ctx.db,
    sql`select id from skills where ${isAnyOf('id', skillIds)} and retired_at is not null`,
  );
  const levels = levelsIn(held);
  return { held, levels, needs, retiredIds: new Set(retiredIds) };
}

/** A plan as it stands now, which may be ahead of what is `stored`. */
export async function openPlan(ctx: Context, row: Row) {
  const stored: Plan = { status: row.status, steps: await loadSteps(ctx, row.id) };
  const facts = await readFacts(ctx, row.personId, stored.steps);
  return { row, stored, facts, plan: advance(stored, facts) };
}

export type Opened = Awaited<ReturnType<typeof openPlan>>;

const pastLimit = {
  steps: 'planTooManySteps',
  phases: 'planTooManyPhases',
  skillsPerStep: 'planTooManySkills',
  companions: 'planTooManyCompanions',
  contentsPerSkill: 'planTooMuchContent',
} as const;

const asStored = ({ steps }: Plan) => steps.map((step) => ({ ...step, missingSkills: [] }));

/** Moves a changed plan on, and stores it if it differs. Hold its lock. */
export async function savePlan(ctx: Context, { row, stored, facts }: Opened, changed: Plan) {
  const isKnown = changed.steps.every(({ roleId }) => facts.needs.has(roleId));
  const plan = advance(
    changed,
    isKnown ? facts : await readFacts(ctx, row.personId, changed.steps),
  );
  if (!isDeepStrictEqual(asStored(plan), stored.steps)) await saveSteps(ctx, row.id, plan.steps);
  if (plan.status === row.status) return;
  const now = ctx.clock.now();
  await ctx.db
    .updateTable('plans')
    .set({
      status: plan.status,
      startedAt: row.startedAt ?? now,
      completedAt: row.completedAt ?? (plan.steps.every(isStepDone) ? now : null),
      finishedAt: plan.status === 'FINISHED' ? now : null,
    })
    .where('id', '=', row.id)
    .execute();
}

/** As `savePlan`, for a change that someone asked for. */
export async function saveEdit(ctx: Context, opened: Opened, changed: Plan): Promise<void> {
  const limit = limitPassed(changed);
  if (limit && limit !== limitPassed(opened.plan))
    throw new Problem(pastLimit[limit], { max: planLimits[limit] });
  await savePlan(ctx, opened, changed);
}

/** Runs work on one of the actor's own plans, in a transaction and under its lock. */
export function withOwnPlan<Result>(
  outer: UserContext,
  id: number,
  work: (ctx: UserContext, opened: Opened) => Promise<Result>,
): Promise<Result> {
  return transaction(outer, async (ctx) => {
    await lockPlan(ctx, id);
    return work(ctx, await openPlan(ctx, await findOwnPlan(ctx, id)));
  });
}

export function refuseIfClosed({ plan }: Opened): void {
  if (isClosed(plan)) throw new Problem('planClosed');
}
