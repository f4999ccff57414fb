import { z } from 'zod';
import { openTo } from '#rules/standing.ts';
import { nothing, requiredText, text } from './common.ts';
import { endpoint } from './endpoint.ts';

/** Six digits from the app, or a recovery code. */
const code = requiredText(40);
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
/** Asks for no code in this browser for 89 days. Otherwise passing lasts for the session. */
const trustsBrowser = z.boolean().default(false);

const own = { access: 'signed-in', feature: 'core', standings: openTo.inPerson } as const;
const whileSigningIn = { ...own, method: 'POST', standings: openTo.secondStep } as const;

export const passSecondStep = endpoint({
  ...whileSigningIn,
  name: 'passSecondStep',
  summary: 'Finish signing in with a code. The session gets a new cookie and a new CSRF token',
  path: '/api/v1/session/second-step',
  passesPaywall: true,
  input: z.object({ code, trustsBrowser }),
  output: z.object({ csrfToken: z.string() }),
});

export const startEnrolment = endpoint({
  ...whileSigningIn,
  name: 'startEnrolment',
  summary:
    'This session’s new key for an authenticator app. Nothing is stored until it is confirmed',
  path: '/api/v1/me/authenticator/key',
  passesPaywall: true,
  input: nothing,
  output: z.object({ key: z.string(), uri: z.string() }),
});

export const confirmEnrolment = endpoint({
  ...whileSigningIn,
  name: 'confirmEnrolment',
  summary: 'Prove that the app has the key, and get recovery codes. This passes the second step',
  path: '/api/v1/me/authenticator',
  passesPaywall: true,
  status: 201,
  input: z.object({
    code,
    /** From the authenticator that this one replaces, or a recovery code. */
    currentCode: text(40).default(''),
    trustsBrowser,
  }),
  output: recoveryCodes.extend({ csrfToken: z.string() }),
});

export const getAuthenticator = endpoint({
  ...own,
  name: 'getAuthenticator',
  summary: 'One’s own two-step verification',
  method: 'GET',
  path: '/api/v1/me/authenticator',
  input: nothing,
  output: z.object({
    isOffered: z.boolean(),
    isRequired: z.boolean(),
    isEnrolled: z.boolean(),
    recoveryCodesLeft: z.int(),
  }),
});

export const replaceRecoveryCodes = endpoint({
  ...own,
  name: 'replaceRecoveryCodes',
  summary: 'Get new recovery codes in place of the old',
  method: 'POST',
  path: '/api/v1/me/authenticator/recovery-codes',
  input: z.object({ code }),
  output: recoveryCodes,
});

export const removeAuthenticator = endpoint({
  ...own,
  name: 'removeAuthenticator',
  summary: 'Remove one’s authenticator, unless one is required',
  method: 'POST',
  path: '/api/v1/me/authenticator/remove',
  input: z.object({ code }),
  output: nothing,
});
