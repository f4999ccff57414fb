import { z } from 'zod';
import { openTo, tokenScopes } from '#rules/standing.ts';
import { day, id, idParam, instant, named, nothing, pageOf, paging, title } from './common.ts';
import { endpoint } from './endpoint.ts';

/** A token is `paused` while its owner may not manage tokens. The last three are for good. */
const tokenStates = ['active', 'paused', 'expired', 'revoked', 'owner_left'] as const;
export type TokenState = (typeof tokenStates)[number];

export const tokenManagers = { access: ['MANAGE_TOKENS'], feature: 'core' } as const;

export const listApiTokens = endpoint({
  ...tokenManagers,
  name: 'listApiTokens',
  summary: 'The organisation’s API tokens: those that have not ended first, then the newest',
  method: 'GET',
  path: '/api/v1/api-tokens',
  input: z.object(paging),
  output: pageOf(
    named.extend({
      scopes: z.array(z.enum(tokenScopes)),
      owner: named,
      state: z.enum(tokenStates),
      createdAt: instant,
      expiresAt: instant.nullable(),
      /** To the minute. */
      lastUsedAt: instant.nullable(),
    }),
  ),
});

export const createApiToken = endpoint({
  ...tokenManagers,
  name: 'createApiToken',
  summary: 'Make a token that acts as oneself. This is the only time that it is shown',
  method: 'POST',
  path: '/api/v1/api-tokens',
  standings: openTo.inPerson,
  status: 201,
  input: z.object({
    name: title(100),
    scopes: z.array(z.enum(tokenScopes)).min(1).max(tokenScopes.length),
    /** Its last day, in the organisation's zone. */
    expiresOn: day.nullable().default(null),
  }),
  output: z.object({ id, token: z.string() }),
});

export const revokeApiToken = endpoint({
  ...tokenManagers,
  name: 'revokeApiToken',
  summary: 'End a token at once, and for good',
  method: 'DELETE',
  path: '/api/v1/api-tokens/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});
