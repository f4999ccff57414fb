import { isGroupLeader } from '#modules/groups/api.ts';
import { findLeadership, findNames, getProfile } from '#modules/people/api.ts';
import { findOwnProfile } from '#modules/profiles/api.ts';
import type { UserContext } from '#platform/context.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import { proxyTypes } from '#rules/standing.ts';
import { actingTypesFor } from './acting/policy.ts';
import { mayUsePassword } from './forced-sso.ts';
import { isEnrolled } from './mfa/policy.ts';
import { hasPassword } from './passwords.ts';

export async function getCurrentUser(ctx: UserContext, sessionToken: string) {
  const { id, permissions, standing, impersonatorId, sessionId } = ctx.actor;
  const impersonator = impersonatorId && {
    id: impersonatorId,
    name: (await findNames(ctx, [impersonatorId])).get(impersonatorId) ?? '',
  };
  const profile = await getProfile(ctx, id);
  const leadership = await findLeadership(ctx, id);
  return {
    ...profile,
    ...leadership,
    isManager: leadership.hasReporters,
    isAdmin: permissions.includes('ADMIN_ONLY'),
    isOrgAdmin: permissions.includes('MANAGE_ROLES'),
    isSuperAdmin: permissions.includes('MANAGE_ORGANISATIONS'),
    isMkpAdmin: permissions.includes('MANAGE_CAREER_GROWTH'),
    ...(await findOwnProfile(ctx, id)),
    permissions: [...permissions],
    passwordChangeable:
      !standing && (await hasPassword(ctx, id)) && (await mayUsePassword(ctx, id)),
    isFactorEnrolled: await isEnrolled(ctx, id),
    isGroupLeader: await isGroupLeader(ctx, id),
    impersonator: impersonator || null,
    proxyType: proxyTypes.find((type) => type === standing) ?? null,
    mayActAs: await actingTypesFor(ctx),
    csrfToken: sessionId ? csrfTokenFor(sessionToken) : '',
  };
}

/** The second step that the actor's session has still to pass, if any. */
export async function findChallenge(ctx: UserContext, sessionToken: string) {
  if (ctx.actor.standing !== 'unverified') return null;
  return {
    secondStep: (await isEnrolled(ctx, ctx.actor.id)) ? ('verify' as const) : ('enrol' as const),
    csrfToken: csrfTokenFor(sessionToken),
  };
}
