import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { facts, personStatuses } from '#rules/people.ts';
import { openTo } from '#rules/standing.ts';
import { roleName, roleSummary } from './access-roles.ts';
import {
  day,
  email,
  id,
  idParam,
  instant,
  language,
  named,
  nothing,
  pageOf,
  searching,
  text,
  timeZone,
  title,
} from './common.ts';
import { customField, customValues } from './custom-fields.ts';
import { csvDownload, endpoint } from './endpoint.ts';
import { optionalText } from './optional-text.ts';

export { createUnit, moveUnit } from './units.ts';

/** Who administers people. The handler decides whom. */
export const peopleAdministrators = ['MANAGE_PEOPLE', 'MANAGE_UNIT_PEOPLE'] as const;
const administrators = { access: peopleAdministrators, feature: 'core' } as const;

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
  firstName: z.string(),
  lastName: z.string(),
  jobRole: named.nullable(),
  secondaryManagers: z.array(named),
  leaveDate: day.nullable(),
  timeZone: z.string().nullable(),
  /** Has been in a people file, so that the next one may overwrite an edit. */
  isImported: z.boolean(),
  /** Those that have a value. */
  customFields: z.array(customField.extend({ value: z.string() })),
  roles: z.array(roleSummary.extend({ isHeld: z.boolean(), canChange: z.boolean() })),
  version: z.int(),
  /** `changeAccount` covers the address, the employee id and the status. */
  actions: z.array(z.enum(['changeRoles', 'createPasswordLink', 'edit', 'changeAccount'])),
});

export const listPeople = endpoint({
  name: 'listPeople',
  summary: 'The people whom one administers. A unit or location includes those under it',
  method: 'GET',
  path: '/api/v1/people',
  access: peopleAdministrators,
  feature: 'core',
  input: z.object({
    ...searching,
    status: z.enum(personStatuses).optional(),
    unitId: idParam.optional(),
    locationId: idParam.optional(),
    role: z.string().max(100).optional(),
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
  access: peopleAdministrators,
  feature: 'core',
  input: z.object({ id: idParam }),
  output: personDetails,
});

const personInput = z
  .object({
    firstName: title(200),
    lastName: text(200),
    email: email.nullable(),
    employeeId: optionalText(200),
    jobTitle: optionalText(200),
    jobRoleId: id.nullable(),
    unitId: id.nullable(),
    locationId: id.nullable(),
    managerId: id.nullable(),
    secondaryManagerIds: z.array(id).max(limits.secondaryManagers),
    status: z.enum(personStatuses),
    hireDate: day.nullable(),
    /** The last day at work, for someone who has left. */
    leaveDate: day.nullable(),
    timeZone: timeZone.nullable(),
    customValues,
  })
  .partial();
export type PersonInput = z.output<typeof personInput>;

export const addPerson = endpoint({
  ...administrators,
  name: 'addPerson',
  summary: 'Add one person, who needs an address or an employee id',
  method: 'POST',
  path: '/api/v1/people',
  status: 201,
  input: personInput.required({ firstName: true }),
  output: personDetails,
});

export const editPerson = endpoint({
  ...administrators,
  name: 'editPerson',
  standings: openTo.inOwnName,
  summary: 'Change the values that are given. The status `left` ends the person’s access at once',
  method: 'PATCH',
  path: '/api/v1/people/{id}',
  input: personInput.extend({ id: idParam, version: z.int32() }),
  output: personDetails,
});

export const getPersonHistory = endpoint({
  ...administrators,
  name: 'getPersonHistory',
  summary: 'A person’s managers, units, job roles, locations and statuses, latest first',
  method: 'GET',
  path: '/api/v1/people/{id}/history',
  input: z.object({ id: idParam }),
  output: z.object({
    items: z.array(
      z.object({
        id,
        fact: z.enum(facts),
        valueId: id.nullable(),
        /** Null if there is no value, or it has since been deleted. */
        name: z.string().nullable(),
        status: z.enum(personStatuses).nullable(),
        effectiveOn: day,
        recordedAt: instant,
      }),
    ),
  }),
});

export const setPersonRoles = endpoint({
  name: 'setPersonRoles',
  summary: 'Replace the roles that a person holds besides Member',
  method: 'PUT',
  path: '/api/v1/people/{id}/roles',
  access: ['MANAGE_ROLES'],
  standings: openTo.inPerson,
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

export const getDirectorySetup = endpoint({
  ...administrators,
  name: 'getDirectorySetup',
  summary: 'What the form for a person, and the filters of the list, are made of',
  method: 'GET',
  path: '/api/v1/directory',
  input: nothing,
  output: z.object({
    customFields: z.array(customField),
    roles: z.array(roleName),
    hasSecondaryManagers: z.boolean(),
  }),
});

export const listDirectoryOptions = endpoint({
  name: 'listDirectoryOptions',
  summary: 'Open units, locations, job roles or people that one may choose, by name or by id',
  method: 'GET',
  path: '/api/v1/directory/options',
  access: [...peopleAdministrators, 'MANAGE_ROLES'],
  feature: 'core',
  input: z.object({
    kind: z.enum(['unit', 'parentUnit', 'location', 'jobRole', 'person']),
    q: text(limits.searchText).default(''),
    id: idParam.optional(),
  }),
  output: z.object({ items: z.array(named.extend({ detail: z.string().nullable() })) }),
});
