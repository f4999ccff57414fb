import { z } from 'zod';
import { dateFormats } from '#rules/dates.ts';
import { limits } from '#rules/limits.ts';
import { permissions } from '#rules/permissions.ts';
import { actingTypes, openTo, proxyTypes } from '#rules/standing.ts';
import { id, idParam, instant, named, nothing, requiredText } from './common.ts';
import { endpoint } from './endpoint.ts';

const signInMethods = ['password', 'sso'] as const;
export type SignInMethod = (typeof signInMethods)[number];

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
  handle: z.string().nullable(),
  pictureUrl: z.string().nullable(),
  bio: z.string(),
  /** Null when the person follows the organisation's zone. */
  timeZone: z.string().nullable(),
  /** Of notifications and mail. Null when the person follows the organisation's. */
  language: z.string().nullable(),
  /** Null when the person follows the organisation's. */
  dateFormat: z.enum(dateFormats).nullable(),
  isAccessibilityMode: z.boolean(),
  /** Where signing in leads when nothing else was asked for. */
  landingPath: z.string().nullable(),
  /** The group that `/team` opens. */
  defaultGroup: named.extend({ slug: z.string() }).nullable(),
  onboardingCompleted: z.boolean(),
  passwordChangeable: z.boolean(),
  isFactorEnrolled: z.boolean(),
  /** The same as `hasReporters`. */
  isManager: z.boolean(),
  hasReporters: z.boolean(),
  isSecondaryManager: z.boolean(),
  /** These four follow from `permissions`, so a custom role can make them true. */
  isAdmin: z.boolean(),
  isOrgAdmin: z.boolean(),
  isSuperAdmin: z.boolean(),
  isMkpAdmin: z.boolean(),
  /** Owns at least one group. */
  isGroupLeader: z.boolean(),
  roles: z.array(z.string()),
  permissions: z.array(z.enum(permissions)),
  /** Who is really signed in, while they act as this person. */
  impersonator: named.nullable(),
  /** Set when that is as a proxy, and not by full impersonation. */
  proxyType: z.enum(proxyTypes).nullable(),
  /** The ways in which this person can act for at least one other. */
  mayActAs: z.array(z.enum(actingTypes)),
  csrfToken: z.string(),
});

/** All that a session is told until it has passed its second step. */
export const challenge = z.object({
  secondStep: z.enum(['verify', 'enrol']),
  csrfToken: z.string(),
});

export const signedIn = z.union([currentUser, challenge]);

export const password = z.string().min(1).max(limits.passwordMax);

export const signIn = endpoint({
  name: 'signIn',
  summary:
    'Sign in and set the session cookie. `email` also takes an employee id. With MFA, the answer names the `secondStep`',
  method: 'POST',
  path: '/api/v1/session',
  access: 'public',
  feature: 'core',
  input: z.object({ email: requiredText(254), password }),
  output: signedIn,
});

export const signOut = endpoint({
  name: 'signOut',
  summary: 'End this session',
  method: 'DELETE',
  path: '/api/v1/session',
  passesPaywall: true,
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anySession,
  isForAnyAddress: true,
  input: nothing,
  output: z.object({
    /** Where the browser goes next, for its provider to sign it out too. */
    singleLogoutUrl: z.string().nullable(),
  }),
});

export const reportActivity = endpoint({
  name: 'reportActivity',
  summary: 'Put off the idle timeout, for someone who is at work on a page that makes no requests',
  method: 'GET',
  path: '/api/v1/session/activity',
  passesPaywall: true,
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: nothing,
  output: nothing,
});

export const getMe = endpoint({
  name: 'getMe',
  summary: 'The signed-in person, with the token that writes send as X-CSRF-Token',
  method: 'GET',
  path: '/api/v1/me',
  passesPaywall: true,
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: nothing,
  output: currentUser,
});

const inPerson = { access: 'signed-in', feature: 'core', standings: openTo.inPerson } as const;

export const listDevices = endpoint({
  ...inPerson,
  name: 'listDevices',
  summary: 'Where one is signed in, latest activity first',
  method: 'GET',
  path: '/api/v1/me/devices',
  input: nothing,
  output: z.object({
    items: z.array(
      z.object({
        id,
        browser: z.string().nullable(),
        system: z.string().nullable(),
        isMobile: z.boolean(),
        address: z.string(),
        method: z.enum(signInMethods),
        createdAt: instant,
        activeAt: instant,
        isCurrent: z.boolean(),
      }),
    ),
  }),
});

export const signOutDevices = endpoint({
  ...inPerson,
  name: 'signOutDevices',
  summary:
    'End one of one’s other sessions, or with no id all of them. Every browser is then asked for a code again',
  method: 'DELETE',
  path: '/api/v1/me/devices',
  input: z.object({ id: idParam.optional() }),
  output: nothing,
});
