import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { id, named, nothing, pageOf, requiredText, searching } from './common.ts';
import { endpoint } from './endpoint.ts';

const administrators = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;

const role = named.extend({
  family: z.string().nullable(),
  source: z.string().nullable(),
  isAdopted: z.boolean(),
});
export type TitleRole = z.output<typeof role>;

/** `clear` means that exactly one role goes by the title. It and `unclear` wait for a decision. */
export const titleStates = ['clear', 'unclear', 'confirmed', 'noRole'] as const;
export type TitleState = (typeof titleStates)[number];

const jobTitle = z.object({
  title: z.string(),
  /** Leaves out leavers, and those whose role was chosen for them in person. */
  people: z.int(),
  state: z.enum(titleStates),
  /** The confirmed role, or the clear match. */
  role: role.nullable(),
  likelyRoles: z.array(role),
});
export type JobTitle = z.output<typeof jobTitle>;

export const listJobTitles = endpoint({
  ...administrators,
  name: 'listJobTitles',
  summary: 'People’s job titles with the roles that each may mean, commonest first',
  method: 'GET',
  path: '/api/v1/job-titles',
  input: z.object({ ...searching, show: z.enum(['waiting', ...titleStates]).default('waiting') }),
  output: pageOf(jobTitle).extend({
    /** All the clear matches, whatever the search. */
    clear: z.object({ titles: z.int(), people: z.int() }),
    /** People who are still to get the role that was confirmed. */
    peopleBehind: z.int(),
  }),
});

export const searchRolesForTitle = endpoint({
  ...administrators,
  name: 'searchRolesForTitle',
  summary: 'Find a role to map a job title to: the organisation’s own first, then its library',
  method: 'GET',
  path: '/api/v1/job-titles/roles',
  input: z.object(searching),
  output: pageOf(role),
});

const mapping = z.object({ title: requiredText(limits.searchText), roleId: id.nullable() });
export type TitleMapping = z.output<typeof mapping>;

const saved = z.object({ titles: z.int() });

export const mapJobTitles = endpoint({
  ...administrators,
  name: 'mapJobTitles',
  summary:
    'Confirm the role of each job title, or that it has none. People follow in the background',
  method: 'POST',
  path: '/api/v1/job-titles/mappings',
  input: z.object({ mappings: z.array(mapping).min(1).max(limits.pageSize) }),
  output: saved,
});

export const confirmClearTitles = endpoint({
  ...administrators,
  name: 'confirmClearTitles',
  summary: 'Confirm every job title that exactly one role goes by',
  method: 'POST',
  path: '/api/v1/job-titles/clear-matches',
  input: nothing,
  output: saved,
});
