import { z } from 'zod';
import { personStatuses } from '#rules/people.ts';
import {
  day,
  id,
  idParam,
  language,
  named,
  nothing,
  pageOf,
  requiredText,
  searching,
  timeZone,
} from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';

const person = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  employeeId: z.string().nullable(),
  jobTitle: z.string().nullable(),
  department: named.nullable(),
  location: named.nullable(),
  manager: named.nullable(),
  hireDate: day.nullable(),
  status: z.enum(personStatuses),
});

const personDetails = person.extend({
  leaveDate: day.nullable(),
  customFields: z.array(z.object({ name: z.string(), value: z.string() })),
  roles: z.array(z.object({ key: z.string(), isHeld: z.boolean(), canChange: z.boolean() })),
  version: z.int(),
  actions: z.array(z.enum(['changeRoles', 'createPasswordLink'])),
});

export const listPeople = endpoint({
  name: 'listPeople',
  summary: 'The organisation’s people',
  method: 'GET',
  path: '/api/v1/people',
  access: ['MANAGE_PEOPLE'],
  feature: 'core',
  input: z.object({
    ...searching,
    status: z.enum(personStatuses).optional(),
    sort: z.enum(['name', 'hireDate']).default('name'),
  }),
  output: pageOf(person),
});

export const exportPeople = endpoint({
  name: 'exportPeople',
  summary: 'Everyone as CSV, sorted by employee id, in a form that can be imported again',
  method: 'GET',
  path: '/api/v1/people.csv',
  access: ['MANAGE_PEOPLE'],
  feature: 'core',
  input: nothing,
  output: csvDownload,
});

export const getPerson = endpoint({
  name: 'getPerson',
  summary: 'One person, with their custom fields and roles',
  method: 'GET',
  path: '/api/v1/people/{id}',
  access: ['MANAGE_PEOPLE'],
  feature: 'core',
  input: z.object({ id: idParam }),
  output: personDetails,
});

export const setPersonRoles = endpoint({
  name: 'setPersonRoles',
  summary: 'Replace the roles that a person holds besides Member',
  method: 'PUT',
  path: '/api/v1/people/{id}/roles',
  access: ['MANAGE_ROLES'],
  feature: 'core',
  input: z.object({
    id: idParam,
    roles: z.array(z.string().max(100)).max(100),
    version: z.int32(),
  }),
  output: personDetails,
});

export const updatePreferences = endpoint({
  name: 'updatePreferences',
  summary: 'Set one’s own time zone and language. Null follows the organisation’s',
  method: 'PATCH',
  path: '/api/v1/me/preferences',
  access: 'signed-in',
  feature: 'core',
  input: z.object({
    timeZone: timeZone.nullable().optional(),
    language: language.nullable().optional(),
  }),
  output: nothing,
});

const peopleManagers = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;

export const listUnits = endpoint({
  ...peopleManagers,
  name: 'listUnits',
  summary: 'The organisation’s units, each with the one that it is part of',
  method: 'GET',
  path: '/api/v1/units',
  input: z.object(searching),
  output: pageOf(
    named.extend({ parent: named.nullable(), peopleCount: z.int(), unitsCount: z.int() }),
  ),
});

export const createUnit = endpoint({
  ...peopleManagers,
  name: 'createUnit',
  summary: 'Add a unit that no people file names, such as a division',
  method: 'POST',
  path: '/api/v1/units',
  status: 201,
  input: z.object({ name: requiredText(200) }),
  output: named,
});

export const moveUnit = endpoint({
  ...peopleManagers,
  name: 'moveUnit',
  summary: 'Put a unit under another, or under none',
  method: 'PUT',
  path: '/api/v1/units/{id}/parent',
  input: z.object({ id: idParam, parentId: id.nullable() }),
  output: nothing,
});
