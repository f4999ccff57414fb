import type { SignInMethod } from '#contract/identity.ts';
import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Permission } from '#rules/permissions.ts';
import { isMfaAskedAfterSso, mfaPolicy } from '../settings.ts';

/** By its name, so that a custom role, or a later release's permission, cannot slip past the policy. */
const isAdministrative = (permission: Permission) =>
  /^(ADMIN_ONLY|IMPERSONATE|VIEW_AUDIT_LOG|MANAGE_\w+)$/.test(permission);

export async function isMfaRequired(
  ctx: Context,
  permissions: readonly Permission[],
): Promise<boolean> {
  const policy = await readSetting(ctx, mfaPolicy);
  return (
    policy === 'everyone' || (policy === 'administrators' && permissions.some(isAdministrative))
  );
}

export async function needsSecondStep(
  ctx: Context,
  session: {
    method: SignInMethod;
    isVerified: boolean;
    isEnrolled: boolean;
    permissions: Permission[];
  },
): Promise<boolean> {
  if (session.isVerified || (await readSetting(ctx, mfaPolicy)) === 'off') return false;
  if (session.method === 'sso' && !(await readSetting(ctx, isMfaAskedAfterSso))) return false;
  return session.isEnrolled || isMfaRequired(ctx, session.permissions);
}

export async function isEnrolled({ db }: Context, personId: number): Promise<boolean> {
  const row = db.selectFrom('authenticators').select('personId').where('personId', '=', personId);
  return (await row.executeTakeFirst()) !== undefined;
}
