import { createPasswordLink, findAccount, removeAuthenticator } from '#modules/identity/api.ts';
import { registeredSettings, updateSettings } from '#modules/org/api.ts';
import { getProfile, setPersonRoles } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { withOrganisation } from './open.ts';
import { print } from './terminal.ts';

// Ways back in, for when no administrator can sign in.

async function accountId(ctx: Context, name: string): Promise<number> {
  const account = await findAccount(ctx, name);
  if (!account) throw new Error(`Nobody who is still here has the address or employee id ${name}.`);
  return account.id;
}

export function passwordLink(name: string, { host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    print((await createPasswordLink(ctx, await accountId(ctx, name))).url);
  });
}

export function resetMfa(name: string, { host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    await removeAuthenticator(ctx, await accountId(ctx, name));
    print(`${name} has no authenticator now, and is signed out everywhere.`);
  });
}

export function grantRole(role: string, name: string, { host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    const { id, roles, version } = await getProfile(ctx, await accountId(ctx, name));
    await setPersonRoles(ctx, {
      id,
      version,
      roles: [...roles.filter((key) => key !== 'member'), role],
    });
    print(`${name} has the role ${role}.`);
  });
}

export function resetSetting(key: string, { host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    const settings = registeredSettings(ctx);
    const setting = settings.find((candidate) => candidate.key === key);
    if (!setting)
      throw new Error(
        `There is no setting ${key}. The settings are: ${settings.map((known) => known.key).join(', ')}.`,
      );
    await updateSettings(ctx, [{ key, value: setting.default }]);
    print(`${key} is now ${JSON.stringify(setting.default)}.`);
  });
}
