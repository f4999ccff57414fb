import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { permissions } from '#rules/permissions.ts';
import { id, idParam, instant, named, newPassword, nothing, requiredText } from './common.ts';
import { endpoint } from './endpoint.ts';

export const currentUser = z.object({
  id,
  name: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string().nullable(),
  employeeId: z.string().nullable(),
  jobTitle: z.string().nullable(),
  jobRoleId: id.nullable(),
  department: named.nullable(),
  location: named.nullable(),
  manager: named.nullable(),
  /** Null when the person follows the organisation's zone. */
  timeZone: z.string().nullable(),
  /** Of notifications and mail. Null when the person follows the organisation's. */
  language: z.string().nullable(),
  /** Owns at least one group. */
  isGroupLeader: z.boolean(),
  roles: z.array(z.string()),
  permissions: z.array(z.enum(permissions)),
  csrfToken: z.string(),
});

const password = z.string().min(1).max(limits.passwordMax);
const linkToken = z.string().max(200);

export const signIn = endpoint({
  name: 'signIn',
  summary: 'Sign in and set the session cookie. `email` also takes an employee id',
  method: 'POST',
  path: '/api/v1/session',
  access: 'public',
  feature: 'core',
  input: z.object({ email: requiredText(254), password }),
  output: currentUser,
});

export const signOut = endpoint({
  name: 'signOut',
  summary: 'End this session',
  method: 'DELETE',
  path: '/api/v1/session',
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: nothing,
});

export const getMe = endpoint({
  name: 'getMe',
  summary: 'The signed-in person, with the token that writes send as X-CSRF-Token',
  method: 'GET',
  path: '/api/v1/me',
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: currentUser,
});

export const changePassword = endpoint({
  name: 'changePassword',
  summary: 'Change one’s own password, and end one’s other sessions',
  method: 'PUT',
  path: '/api/v1/me/password',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ currentPassword: password, newPassword }),
  output: nothing,
});

export const createPasswordLink = endpoint({
  name: 'createPasswordLink',
  summary:
    'Make a one-time link with which a person sets their password. It replaces any earlier one',
  method: 'POST',
  path: '/api/v1/people/{id}/password-link',
  access: ['MANAGE_PEOPLE'],
  feature: 'core',
  status: 201,
  input: z.object({ id: idParam }),
  output: z.object({ url: z.string(), expiresAt: instant }),
});

export const checkPasswordLink = endpoint({
  name: 'checkPasswordLink',
  summary: 'Whom a password link is for, or null if it is no longer valid',
  method: 'POST',
  path: '/api/v1/password-link/check',
  access: 'public',
  feature: 'core',
  input: z.object({ token: linkToken }),
  output: z.object({
    person: z.object({ firstName: z.string(), signInName: z.string() }).nullable(),
  }),
});

export const redeemPasswordLink = endpoint({
  name: 'redeemPasswordLink',
  summary: 'Set a password with a one-time link, and sign in',
  method: 'POST',
  path: '/api/v1/password-link/redeem',
  access: 'public',
  feature: 'core',
  input: z.object({ token: linkToken, password: newPassword }),
  output: currentUser,
});
