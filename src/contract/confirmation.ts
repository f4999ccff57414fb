import { z } from 'zod';
import { openTo } from '#rules/standing.ts';
import { nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

export const confirmationMethods = ['password', 'sso'] as const;
export type ConfirmationMethod = (typeof confirmationMethods)[number];

const own = {
  path: '/api/v1/me/confirmation',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inPerson,
} as const;

export const getConfirmation = endpoint({
  ...own,
  name: 'getConfirmation',
  summary: 'The ways in which one can show again who one is, as signing needs',
  method: 'GET',
  input: nothing,
  output: z.object({
    takesPassword: z.boolean(),
    /** The name of the provider that this session came from. */
    provider: z.string().nullable(),
    /** The provider has just vouched for one. That is good for one signature. */
    isConfirmed: z.boolean(),
  }),
});

export const startConfirmation = endpoint({
  ...own,
  name: 'startConfirmation',
  summary: 'The address at which one’s provider asks afresh who one is',
  method: 'POST',
  input: z.object({ next: z.string().max(2000) }),
  output: z.object({ url: z.string() }),
});
