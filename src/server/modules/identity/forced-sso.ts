import { readSetting, switchSetting } from '#modules/org/api.ts';
import { loadPermissions } from '#modules/people/api.ts';
import { can, type Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { hasPassword } from './passwords.ts';
import { listOfferedProviders } from './sso/index.ts';

export const forcedSso: Setting<boolean> = {
  ...switchSetting('isSsoForced', 'signIn', false),

  async onChange(ctx) {
    if (!(await readSetting(ctx, forcedSso))) return;
    if (!(await isSsoForced(ctx))) throw invalidField(forcedSso.key, 'needsProvider');
    const { id } = ctx.actor;
    if (id !== null && !(can(ctx, 'MANAGE_SIGN_IN') && (await hasPassword(ctx, id))))
      throw invalidField(forcedSso.key, 'needsEmergencyPassword');
  },
};

/** It lapses with the last provider, so that there is always some way in. */
export async function isSsoForced(ctx: Context): Promise<boolean> {
  return (await readSetting(ctx, forcedSso)) && (await listOfferedProviders(ctx)).length > 0;
}

/** Under forced single sign-on, a password is an emergency way in for those who could mend the provider. */
export async function mayUsePassword(ctx: Context, personId: number): Promise<boolean> {
  return (
    !(await isSsoForced(ctx)) || (await loadPermissions(ctx, personId)).includes('MANAGE_SIGN_IN')
  );
}
