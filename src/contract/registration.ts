import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { openTo } from '#rules/standing.ts';
import {
  email,
  id,
  idParam,
  instant,
  linkToken,
  named,
  newPassword,
  nothing,
  pageOf,
  searching,
  text,
  title,
} from './common.ts';
import { customField, customValues } from './custom-fields.ts';
import { endpoint } from './endpoint.ts';

const sources = ['sign_up', 'pre_registration', 'invitation'] as const;
export type RegistrationSource = (typeof sources)[number];

/** As administrators see them. `waiting` is for their approval. */
export const registrationStates = [
  'waiting',
  'invited',
  'expired',
  'accepted',
  'declined',
] as const;

const names = z.object({ firstName: title(100), lastName: text(100).default('') });
const visitor = { method: 'POST', access: 'public', feature: 'core' } as const;

export const signUp = endpoint({
  ...visitor,
  name: 'signUp',
  summary:
    'Ask for an account, and be mailed a link. The answer is the same if the address has one',
  path: '/api/v1/sign-up',
  feature: 'signUp',
  status: 202,
  input: names.extend({ email, values: customValues.default([]) }),
  output: nothing,
});

export const listRegistrationFields = endpoint({
  name: 'listRegistrationFields',
  summary: 'The custom fields that signing up must give',
  method: 'GET',
  path: '/api/v1/sign-up/fields',
  access: 'public',
  feature: 'registrationFields',
  input: nothing,
  output: z.object({ items: z.array(customField) }),
});

export const preRegister = endpoint({
  ...visitor,
  name: 'preRegister',
  summary:
    'Ask an administrator for an invitation. The answer is the same if the address has an account',
  path: '/api/v1/pre-registration',
  feature: 'preRegistration',
  status: 202,
  input: names.extend({ email, message: text(500).default('') }),
  output: nothing,
});

export const checkInvitation = endpoint({
  ...visitor,
  name: 'checkInvitation',
  summary: 'What a link from an invitation or a sign-up leads to, or null if it is no longer valid',
  path: '/api/v1/invitation/check',
  input: z.object({ token: linkToken }),
  output: z.object({
    invitation: z
      .object({
        email: z.string(),
        firstName: z.string(),
        lastName: z.string(),
        /** Accepting then only confirms the address. */
        needsApproval: z.boolean(),
        needsPassword: z.boolean(),
      })
      .nullable(),
  }),
});

export const acceptInvitation = endpoint({
  ...visitor,
  name: 'acceptInvitation',
  summary: 'Use such a link up. With a password, it also signs in',
  path: '/api/v1/invitation/accept',
  input: names.extend({ token: linkToken, password: newPassword.optional() }),
  output: z.object({ state: z.enum(['waiting', 'accepted']) }),
});

const administrators = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;
const inviters = { ...administrators, method: 'POST', standings: openTo.inOwnName } as const;

const sent = z.object({
  items: z.array(
    z.object({
      email: z.string(),
      outcome: z.enum(['invited', 'hasAccount', 'hasLeft']),
      /** For handing over where there is no mail server. Null for someone who is already on record, and for an API token. */
      url: z.string().nullable(),
    }),
  ),
});

export const listRegistrations = endpoint({
  ...administrators,
  name: 'listRegistrations',
  summary:
    'Invitations, and requests whose address is confirmed. Those that await approval come first',
  method: 'GET',
  path: '/api/v1/invitations',
  input: z.object({ ...searching, state: z.enum(registrationStates).optional() }),
  output: pageOf(
    z.object({
      id,
      email: z.string(),
      name: z.string(),
      message: z.string(),
      source: z.enum(sources),
      state: z.enum(registrationStates),
      invitedBy: named.nullable(),
      createdAt: instant,
    }),
  ),
});

export const invitePeople = endpoint({
  ...inviters,
  name: 'invitePeople',
  summary: 'Mail invitations. Someone who is on record but has no password gets a link to set one',
  path: '/api/v1/invitations',
  status: 201,
  input: z.object({
    emails: z.array(email).min(1).max(limits.inviteesAtOnce),
    message: text(500).default(''),
  }),
  output: sent,
});

export const sendInvitation = endpoint({
  ...inviters,
  name: 'sendInvitation',
  summary: 'Approve a request, or send an invitation again. Its earlier link stops working',
  path: '/api/v1/invitations/{id}/send',
  input: z.object({ id: idParam }),
  output: sent,
});

export const declineRegistration = endpoint({
  ...inviters,
  name: 'declineRegistration',
  summary: 'Decline a request, or withdraw an invitation',
  path: '/api/v1/invitations/{id}/decline',
  input: z.object({ id: idParam }),
  output: nothing,
});
