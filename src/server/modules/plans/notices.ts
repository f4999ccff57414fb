// Administrators see the subjects of all mail. So a message names no person and no role, and nothing that people write is quoted.
import { listUntaughtSkills, planners } from '#contract/plans.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { currentStep, type Plan } from '#rules/plans.ts';

const { access, feature } = planners;
type FromSomeone = NotificationKind<{ name: string }>;

export const planShared: FromSomeone = { key: 'planShared', mail: 'immediate', access, feature };

export const planContentRecommended: FromSomeone = {
  key: 'planContentRecommended',
  mail: 'daily',
  access,
  feature,
};

export const checkinChanged: FromSomeone = {
  key: 'checkinChanged',
  mail: 'daily',
  access,
  feature,
};

export const planMoved: NotificationKind<{ variant: 'phase' | 'step' | 'completed' }> = {
  key: 'planMoved',
  mail: 'daily',
  access,
  feature,
};

export const skillsUntaught: NotificationKind<{ total: number }> = {
  key: 'skillsUntaught',
  mail: 'weekly',
  access: listUntaughtSkills.access,
  feature,
};

interface Row {
  id: number;
  roleId: number;
  personId: number;
}

const pathOf = ({ roleId, id }: Row) => paths.plan(roleId, id);
const fromActor = async (ctx: UserContext) => ({ name: await actorName(ctx) });

export const shareKey = ({ id, sharedAt }: { id: number; sharedAt: Date }) =>
  `${id} ${sharedAt.toISOString()}`;

export const tellOfShare = async (
  ctx: UserContext,
  plan: Row,
  share: { id: number; personId: number; sharedAt: Date },
) =>
  notify(ctx, planShared, {
    key: shareKey(share),
    to: [share.personId],
    path: pathOf(plan),
    params: await fromActor(ctx),
  });

export const tellOfRecommendation = async (ctx: UserContext, plan: Row, cardId: number) =>
  notify(ctx, planContentRecommended, {
    key: `${plan.id} ${cardId} ${ctx.actor.id}`,
    to: [plan.personId],
    path: pathOf(plan),
    params: await fromActor(ctx),
  });

/** The other person hears of it at most once a day. */
export const tellOfCheckin = async (ctx: UserContext, id: number, partnerId: number) =>
  notify(ctx, checkinChanged, {
    key: `${id} ${partnerId} ${ctx.clock.now().toISOString().slice(0, 10)}`,
    to: [partnerId],
    path: paths.checkin(id),
    params: await fromActor(ctx),
  });

/** Tells the owner of the furthest thing that has unlocked, once. */
export async function tellOfProgress(ctx: Context, row: Row, before: Plan, plan: Plan) {
  const step = currentStep(plan.steps);
  const phase = step?.phases.find(({ isNew }) => isNew);
  const hasMovedOn = step?.roleId !== currentStep(before.steps)?.roleId;
  const variant = plan.status === 'COMPLETED' ? 'completed' : hasMovedOn ? 'step' : 'phase';
  const wasLocked = currentStep(before.steps)?.phases.some(
    (one) => one.phase === phase?.phase && one.status === 'LOCKED',
  );
  if (variant === 'phase' && !wasLocked) return;
  await notify(ctx, planMoved, {
    key: `${row.id} ${variant} ${step?.roleId} ${phase?.phase}`,
    to: [row.personId],
    includesActor: true,
    path: pathOf(row),
    params: { variant },
  });
}
