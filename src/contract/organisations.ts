import { z } from 'zod';
import { openTo } from '#rules/standing.ts';
import { email, idParam, instant, named, nothing, requiredText, text, timeZone } from './common.ts';
import { endpoint } from './endpoint.ts';

const host = requiredText(253)
  .toLowerCase()
  .regex(/^[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/, 'hostName');
/** A micro organisation can be found by name from its parent's sign-in page. */
const parentId = z.int().positive().nullable().default(null);

const superAdmins = {
  access: ['MANAGE_ORGANISATIONS'],
  feature: 'core',
  standings: openTo.inOwnName,
} as const;

export const listOrganisations = endpoint({
  ...superAdmins,
  name: 'listOrganisations',
  summary: 'The organisations on this installation',
  method: 'GET',
  path: '/api/v1/organisations',
  input: nothing,
  output: z.object({
    items: z.array(
      named.extend({
        host: z.string().nullable(),
        url: z.string(),
        parentId,
        people: z.int(),
        createdAt: instant,
        isCurrent: z.boolean(),
      }),
    ),
  }),
});

export const addOrganisation = endpoint({
  ...superAdmins,
  name: 'addOrganisation',
  summary: 'Create an organisation, and a link with which its first administrator sets a password',
  method: 'POST',
  path: '/api/v1/organisations',
  status: 201,
  input: z.object({
    name: requiredText(100),
    host,
    parentId,
    timeZone: timeZone.default('UTC'),
    firstName: requiredText(100),
    lastName: text(100).default(''),
    email,
  }),
  output: named.extend({ passwordLink: z.object({ url: z.string(), expiresAt: instant }) }),
});

export const updateOrganisation = endpoint({
  ...superAdmins,
  name: 'updateOrganisation',
  summary: 'Change another organisation’s host name and parent',
  method: 'PUT',
  path: '/api/v1/organisations/{id}',
  input: z.object({ id: idParam, host, parentId }),
  output: nothing,
});

export const findMicroOrganisation = endpoint({
  name: 'findMicroOrganisation',
  summary:
    'The sign-in page of a micro organisation of this one, by its name or the first part of its host name',
  method: 'POST',
  path: '/api/v1/micro-organisations/find',
  access: 'public',
  feature: 'core',
  input: z.object({ name: requiredText(253) }),
  output: z.object({ url: z.string() }),
});
