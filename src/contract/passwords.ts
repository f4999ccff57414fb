import { z } from 'zod';
import { openTo } from '#rules/standing.ts';
import { idParam, instant, linkToken, newPassword, nothing, requiredText } from './common.ts';
import { endpoint } from './endpoint.ts';
import { password, signedIn } from './identity.ts';
import { peopleAdministrators } from './people.ts';

const linkOwner = z.object({
  person: z.object({ firstName: z.string(), signInName: z.string() }).nullable(),
});

export const changePassword = endpoint({
  name: 'changePassword',
  summary: 'Change one’s own password, and end one’s other sessions',
  method: 'PUT',
  path: '/api/v1/me/password',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inPerson,
  input: z.object({ currentPassword: password, newPassword }),
  output: nothing,
});

export const createPasswordLink = endpoint({
  name: 'createPasswordLink',
  summary:
    'Make a one-time link with which a person sets their password. It replaces any earlier one',
  method: 'POST',
  path: '/api/v1/people/{id}/password-link',
  access: peopleAdministrators,
  feature: 'core',
  standings: openTo.inPerson,
  status: 201,
  input: z.object({ id: idParam }),
  output: z.object({ url: z.string(), expiresAt: instant }),
});

const link = { method: 'POST', access: 'public', feature: 'core' } as const;

export const checkPasswordLink = endpoint({
  ...link,
  name: 'checkPasswordLink',
  summary: 'Whom a password link is for, or null if it is no longer valid',
  path: '/api/v1/password-link/check',
  input: z.object({ token: linkToken }),
  output: linkOwner,
});

export const redeemPasswordLink = endpoint({
  ...link,
  name: 'redeemPasswordLink',
  summary: 'Set a password with a one-time link, and sign in',
  path: '/api/v1/password-link/redeem',
  input: z.object({ token: linkToken, password: newPassword }),
  output: signedIn,
});

const reset = { ...link, feature: 'passwordReset' } as const;

export const requestPasswordReset = endpoint({
  ...reset,
  name: 'requestPasswordReset',
  summary:
    'Mail a link to the account with this address or employee id. The answer is the same if there is none',
  path: '/api/v1/password-reset',
  status: 202,
  input: z.object({ email: requiredText(254) }),
  output: nothing,
});

export const checkPasswordReset = endpoint({
  ...reset,
  name: 'checkPasswordReset',
  summary: 'Whom a reset link is for, or null if it is no longer valid',
  path: '/api/v1/password-reset/check',
  input: z.object({ token: linkToken }),
  output: linkOwner,
});

export const resetPassword = endpoint({
  ...reset,
  name: 'resetPassword',
  summary: 'Set a password with a reset link, and end all the person’s sessions',
  path: '/api/v1/password-reset/confirm',
  input: z.object({ token: linkToken, password: newPassword }),
  output: nothing,
});
