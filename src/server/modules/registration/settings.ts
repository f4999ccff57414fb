import { z } from 'zod';
import { flag, readSetting, switchSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';

async function checkNotOpenToAll(ctx: Context): Promise<void> {
  const isOpenToAll =
    (await readSetting(ctx, signUpFlag)) &&
    !(await readSetting(ctx, needsApproval)) &&
    (await readSetting(ctx, allowedDomains)).length === 0;
  if (isOpenToAll) throw invalidField(allowedDomains.key, 'signUpOpenToAll');
}

const signUpFlag: Setting<boolean> = {
  ...flag('isSignUpEnabled', 'signUp', false, 'signUp'),
  onChange: checkNotOpenToAll,
};

export const needsApproval: Setting<boolean> = {
  ...switchSetting('signUpNeedsApproval', 'signUp', true),
  onChange: checkNotOpenToAll,
};

const domain = z
  .string()
  .trim()
  .toLowerCase()
  .max(253)
  .overwrite((value) => value.replace(/^@/, ''))
  .regex(/^[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u, 'domain');

/** Exact domains: `example.com` does not take in `guest.example.com`. Empty allows any. */
const allowedDomains: Setting<string[]> = {
  key: 'signUpDomains',
  group: 'signUp',
  control: 'list',
  schema: z.array(domain).max(200),
  default: [],
  onChange: checkNotOpenToAll,
};

export const settings = [
  signUpFlag,
  needsApproval,
  flag('fs_prime', 'registrationFields', false, 'signUp'),
  flag('isPreRegistrationEnabled', 'preRegistration', false, 'signUp'),
  allowedDomains,
];

export async function hasAllowedDomain(ctx: Context, email: string): Promise<boolean> {
  const domains = await readSetting(ctx, allowedDomains);
  return domains.length === 0 || domains.includes(email.slice(email.lastIndexOf('@') + 1));
}
