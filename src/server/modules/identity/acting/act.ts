import type * as contract from '#contract/accounts.ts';
import type { CheckedInput, Endpoint } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { searchColleagues } from '#modules/people/api.ts';
import { can, transaction, type Context, type UserContext } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { found } from '#platform/problem.ts';
import { changeSession } from '../sessions.ts';
import { actorActingFor, isActingTarget } from './policy.ts';

export async function listActingTargets(
  ctx: UserContext,
  { type, ...search }: CheckedInput<typeof contract.listActingTargets>,
) {
  return searchColleagues(ctx, await isActingTarget(ctx, type, { isForList: true }), search, {
    isCostly: type === 'user_dashboard' && !can(ctx, 'MANAGE_ASSIGNMENTS'),
  });
}

export function startActing(
  outer: UserContext,
  { personId, type }: CheckedInput<typeof contract.startActing>,
  browser: Browser,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    found(await actorActingFor(ctx, personId, type), 'cannotActFor');
    await changeSession(ctx, browser, { actingAs: personId, actingType: type });
    await recordAudit(ctx, 'acting.started', { personId, details: { actingType: type } });
  });
}

export async function stopActing(outer: UserContext, browser: Browser): Promise<void> {
  const { id: personId, impersonatorId } = outer.actor;
  if (!impersonatorId) return;
  await transaction({ ...outer, actor: { id: impersonatorId, permissions: [] } }, async (ctx) => {
    await changeSession(ctx, browser, { actingAs: null, actingType: null });
    await recordAudit(ctx, 'acting.ended', { personId });
  });
}

/** Most of what people do for themselves is not audited. Done by someone else, all of it is. */
export async function noteActing(ctx: Context, { name, path, summary }: Endpoint): Promise<void> {
  // Ending the session, or the acting, has an entry of its own.
  if (path.startsWith('/api/v1/session')) return;
  await recordAudit(ctx, 'acting.wrote', {
    details: { operation: name, summary: summary.split('. ')[0] },
  });
}
