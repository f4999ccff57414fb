import { sql } from 'kysely';
import type { AccountAction } from '#contract/accounts.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { getProfile, mayManageAccountOf } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { actingTypes } from '#rules/standing.ts';
import { actorActingFor } from './acting/policy.ts';
import { accountKey, clearAttempts, isLockedOut, secondStepKey } from './attempts.ts';
import { signOutDevices } from './devices.ts';
import { isLiveSession } from './find-actor.ts';
import { mayUsePassword } from './forced-sso.ts';
import { removeAuthenticator } from './mfa/enrolment.ts';
import { isEnrolled } from './mfa/policy.ts';
import { hasPassword } from './passwords.ts';

async function checkInCharge(ctx: UserContext, id: number) {
  if (!(await mayManageAccountOf(ctx, id))) throw new Problem('roleBeyondYourOwn');
  return getProfile(ctx, id);
}

export async function getAccount(ctx: UserContext, { id }: { id: number }) {
  const { status } = await checkInCharge(ctx, id);
  const { sessions } = await ctx.db
    .selectFrom('sessions')
    .select(sql<number>`count(*)`.as('sessions'))
    .where('personId', '=', id)
    .where(await isLiveSession(ctx))
    .executeTakeFirstOrThrow();
  const account = {
    sessions,
    hasPassword: await hasPassword(ctx, id),
    isFactorEnrolled: await isEnrolled(ctx, id),
    isLocked: await isLockedOut(ctx, [accountKey(id), secondStepKey(id)]),
  };

  const isOther = id !== ctx.actor.id;
  const actions: AccountAction[] = [];
  if (status !== 'left' && (await mayUsePassword(ctx, id))) actions.push('createPasswordLink');
  if (account.isLocked) actions.push('unlock');
  if (account.isFactorEnrolled && isOther) actions.push('resetMfa');
  if (sessions > 0 && isOther) actions.push('signOut');
  for (const type of actingTypes) if (await actorActingFor(ctx, id, type)) actions.push(type);
  return { ...account, actions: ctx.actor.standing ? [] : actions };
}

export function unlockAccount(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await checkInCharge(ctx, id);
    for (const key of [accountKey(id), secondStepKey(id)]) await clearAttempts(ctx, key);
    await recordAudit(ctx, 'account.unlocked', { personId: id });
  });
}

export async function resetMfa(ctx: UserContext, { id }: { id: number }): Promise<void> {
  await checkInCharge(ctx, id);
  // Removing one's own takes a code.
  if (id === ctx.actor.id) throw new Problem('notForYourself');
  if (await isEnrolled(ctx, id)) await removeAuthenticator(ctx, id);
}

export async function signOutPerson(ctx: UserContext, { id }: { id: number }): Promise<void> {
  await checkInCharge(ctx, id);
  await signOutDevices(ctx, id);
}
