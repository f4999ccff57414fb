import { z } from 'zod';
import { id, instant, nothing, pageOf, problemDocument, searching } from './common.ts';
import { endpoint } from './endpoint.ts';
import { tokenManagers } from './tokens.ts';

export const scimLogDays = 30;

const scimEvents = [
  'userCreated',
  'userAdopted',
  'userUpdated',
  'userDeactivated',
  'userReactivated',
  'userDeleted',
  'groupCreated',
  'groupUpdated',
  'groupDeleted',
  'refused',
] as const;
export type ScimEvent = (typeof scimEvents)[number];

const refusal = problemDocument.pick({ code: true, params: true, detail: true, errors: true });
export type ScimRefusal = z.output<typeof refusal>;

export const getProvisioning = endpoint({
  ...tokenManagers,
  name: 'getProvisioning',
  summary: 'Where SCIM answers, and how much an identity provider looks after',
  method: 'GET',
  path: '/api/v1/provisioning',
  input: nothing,
  output: z.object({
    baseUrl: z.string(),
    /** Those with the scope `scim` that work now. */
    tokensCount: z.int(),
    activePeopleCount: z.int(),
    inactivePeopleCount: z.int(),
    groupsCount: z.int(),
    awaitingManagerCount: z.int(),
  }),
});

export const listScimLog = endpoint({
  ...tokenManagers,
  name: 'listScimLog',
  summary: 'Recent SCIM writes and refusals, newest first',
  method: 'GET',
  path: '/api/v1/provisioning/log',
  input: z.object({ ...searching, show: z.enum(['changes', 'refusals']).optional() }),
  output: pageOf(
    z.object({
      id,
      at: instant,
      event: z.enum(scimEvents),
      /** The name of the person or group, where the request named one. */
      subject: z.string().nullable(),
      tokenName: z.string().nullable(),
      joinedCount: z.int(),
      leftCount: z.int(),
      refusal: refusal.nullable(),
    }),
  ),
});
