import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { hasDraftPhases, isClosed, skillsOf, type Plan } from '#rules/plans.ts';
import { describeSteps } from './describe-steps.ts';
import { openPlan } from './open-plan.ts';
import { forecast } from './pace.ts';
import { findPlan, isSharedWith, planSummary } from './policy.ts';
import { describeShares } from './share-plan.ts';
import { mayAssignTo } from './suggest-content.ts';

const selectSummaries = ({ db }: Context) =>
  db
    .selectFrom('plans as plan')
    .select(planSummary.as('summary'))
    .orderBy(sql`array_position(array['IN_PROGRESS', 'COMPLETED', 'DRAFT', 'FINISHED'], status)`)
    .orderBy('id', 'desc');

export async function listPlans(ctx: UserContext) {
  const rows = await selectSummaries(ctx).where('personId', '=', ctx.actor.id).execute();
  return { items: rows.map(({ summary }) => summary) };
}

export async function listSharedPlans(
  ctx: UserContext,
  { personId, ...paging }: CheckedInput<typeof contract.listSharedPlans>,
) {
  const shared = selectSummaries(ctx).where(isSharedWith(ctx.actor.id));
  const query = personId ? shared.where('personId', '=', personId) : shared;
  const { items, total } = await pageFrom(query, paging);
  return { total, items: items.map(({ summary }) => summary) };
}

type Actions = Partial<Record<contract.PlanView['actions'][number], boolean>>;

const ownActions = (plan: Plan): Actions => ({
  edit: !isClosed(plan),
  start: !isClosed(plan) && (plan.status === 'DRAFT' || hasDraftPhases(plan)),
  finish: plan.status === 'IN_PROGRESS' || plan.status === 'COMPLETED',
  delete: plan.status === 'DRAFT' || plan.status === 'FINISHED',
  share: true,
});

const everyAction = ['edit', 'start', 'finish', 'delete', 'share', 'recommend', 'assign'] as const;

export async function getDevelopmentPlan(ctx: UserContext, { id }: { id: number }) {
  const row = await findPlan(ctx, id);
  const opened = await openPlan(ctx, row);
  const { plan } = opened;
  const { steps, minutesLeft } = await describeSteps(ctx, opened);
  const isShared = row.personId !== ctx.actor.id;
  const allowed: Actions = isShared
    ? { recommend: !isClosed(plan), assign: !isClosed(plan) && (await mayAssignTo(ctx, row)) }
    : ownActions(plan);
  const states = plan.steps.flatMap(skillsOf).map(({ state }) => state);
  return {
    ...row,
    ...row.summary,
    ...(await forecast(ctx, row, minutesLeft)),
    status: plan.status,
    skillCount: states.filter((state) => state !== 'dropped').length,
    doneCount: states.filter((state) => state === 'done').length,
    isShared,
    actions: everyAction.filter((action) => allowed[action]),
    steps,
    sharedActionPlans: await describeShares(ctx, row),
  };
}
