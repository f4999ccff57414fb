import { z } from 'zod';
import { actingTypes, openTo } from '#rules/standing.ts';
import { colleague, id, idParam, nothing, pageOf, searching } from './common.ts';
import { endpoint } from './endpoint.ts';
import { peopleAdministrators } from './people.ts';

const accountActions = [
  'createPasswordLink',
  'unlock',
  'resetMfa',
  'signOut',
  ...actingTypes,
] as const;
export type AccountAction = (typeof accountActions)[number];

const onePerson = {
  access: peopleAdministrators,
  feature: 'core',
  input: z.object({ id: idParam }),
} as const;
const change = { ...onePerson, standings: openTo.inPerson, output: nothing } as const;

export const getAccount = endpoint({
  ...onePerson,
  name: 'getAccount',
  summary: 'How a person signs in',
  method: 'GET',
  path: '/api/v1/people/{id}/account',
  output: z.object({
    hasPassword: z.boolean(),
    isFactorEnrolled: z.boolean(),
    isLocked: z.boolean(),
    sessions: z.int(),
    actions: z.array(z.enum(accountActions)),
  }),
});

export const unlockAccount = endpoint({
  ...change,
  name: 'unlockAccount',
  summary: 'End a lock-out early',
  method: 'POST',
  path: '/api/v1/people/{id}/account/unlock',
});

export const resetMfa = endpoint({
  ...change,
  name: 'resetMfa',
  summary: 'Remove someone else’s authenticator and recovery codes, and end their sessions',
  method: 'DELETE',
  path: '/api/v1/people/{id}/account/authenticator',
});

export const signOutPerson = endpoint({
  ...change,
  name: 'signOutPerson',
  summary: 'End all of a person’s sessions',
  method: 'DELETE',
  path: '/api/v1/people/{id}/account/sessions',
});

const inPerson = { access: 'signed-in', feature: 'core', standings: openTo.inPerson } as const;

export const listActingTargets = endpoint({
  ...inPerson,
  name: 'listActingTargets',
  summary: 'The people for whom one could act in this way',
  method: 'GET',
  path: '/api/v1/session/acting/people',
  input: z.object({ ...searching, type: z.enum(actingTypes) }),
  output: pageOf(colleague),
});

export const startActing = endpoint({
  ...inPerson,
  name: 'startActing',
  summary: 'Impersonate someone, or stand in as their proxy. The session gets a new cookie',
  method: 'POST',
  path: '/api/v1/session/acting',
  input: z.object({ personId: id, type: z.enum(actingTypes) }),
  output: nothing,
});

export const stopActing = endpoint({
  ...inPerson,
  name: 'stopActing',
  summary: 'Be oneself again. The session gets a new cookie',
  method: 'DELETE',
  path: '/api/v1/session/acting',
  passesPaywall: true,
  standings: openTo.anyProxy,
  input: nothing,
  output: nothing,
});

const managers = { access: ['LEAD_TEAM'], feature: 'proxies', standings: openTo.inPerson } as const;

export const listDelegates = endpoint({
  ...managers,
  name: 'listDelegates',
  summary: 'Who may run one’s manager dashboard',
  method: 'GET',
  path: '/api/v1/me/delegates',
  input: nothing,
  output: z.object({ items: z.array(colleague) }),
});

export const listPossibleDelegates = endpoint({
  ...managers,
  name: 'listPossibleDelegates',
  summary: 'Colleagues whom one could name as a delegate',
  method: 'GET',
  path: '/api/v1/me/delegates/candidates',
  input: z.object(searching),
  output: pageOf(colleague),
});

export const setDelegates = endpoint({
  ...managers,
  name: 'setDelegates',
  summary: 'Replace one’s delegates',
  method: 'PUT',
  path: '/api/v1/me/delegates',
  input: z.object({ personIds: z.array(id).max(10) }),
  output: nothing,
});
