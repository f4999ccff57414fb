import { z } from 'zod';
import { careerAccess, jobTermKinds } from '#rules/opportunities.ts';
import { careerSearch, standing } from './career-search.ts';
import { id, idParam, named, nothing, pageOf, searching, title } from './common.ts';
import { endpoint } from './endpoint.ts';

export const role = z.object({
  id,
  title: z.string(),
  description: z.string(),
  family: z.string().nullable(),
  jobLevel: named.nullable(),
  careerTrack: named.nullable(),
  /** The published taxonomy it came from, such as `esco`. */
  source: z.string().nullable(),
  requiredCount: z.int(),
  optionalCount: z.int(),
  isCurrentRole: z.boolean(),
});

const rankedRole = role.extend(standing.shape).extend({
  /** Its open vacancies, for a reader who may see vacancies. */
  openings: z.int(),
});
export type RankedRole = z.output<typeof rankedRole>;

export const listJobRoles = endpoint({
  ...careerAccess.job_role,
  name: 'listJobRoles',
  summary: 'Job roles with one’s own match. A role with no skills has none',
  method: 'GET',
  path: '/api/v1/job-roles',
  input: careerSearch,
  output: pageOf(rankedRole),
});

export const getJobRole = endpoint({
  ...careerAccess.job_role,
  name: 'getJobRole',
  summary: 'One job role',
  method: 'GET',
  path: '/api/v1/job-roles/{id}',
  input: z.object({ id: idParam }),
  output: role,
});

const managers = { access: ['MANAGE_CAREER_GROWTH'], feature: 'core' } as const;
const kind = z.enum(jobTermKinds);

export const listJobTerms = endpoint({
  ...managers,
  name: 'listJobTerms',
  summary: 'Job levels and career tracks in order, with how many roles have each',
  method: 'GET',
  path: '/api/v1/taxonomy/job-terms',
  input: nothing,
  output: z.object({ items: z.array(named.extend({ kind, roles: z.int() })) }),
});

export const addJobTerm = endpoint({
  ...managers,
  name: 'addJobTerm',
  summary: 'Add a job level or a career track, at the end of its list',
  method: 'POST',
  path: '/api/v1/taxonomy/job-terms',
  status: 201,
  input: z.object({ kind, name: title(100) }),
  output: z.object({ id }),
});

export const updateJobTerm = endpoint({
  ...managers,
  name: 'updateJobTerm',
  summary: 'Rename a job level or a career track, or move it to a place counted from 1',
  method: 'PATCH',
  path: '/api/v1/taxonomy/job-terms/{id}',
  input: z.object({
    id: idParam,
    name: title(100).optional(),
    position: z.int32().min(1).optional(),
  }),
  output: nothing,
});

export const removeJobTerm = endpoint({
  ...managers,
  name: 'removeJobTerm',
  summary:
    'Remove a job level or a career track. The roles and vacancies that had it then have none',
  method: 'DELETE',
  path: '/api/v1/taxonomy/job-terms/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const listJobFamilies = endpoint({
  ...managers,
  name: 'listJobFamilies',
  summary: 'The job families of adopted roles. A family exists while a role names it',
  method: 'GET',
  path: '/api/v1/taxonomy/job-families',
  input: z.object(searching),
  output: pageOf(named.extend({ roles: z.int() })),
});

export const renameJobFamily = endpoint({
  ...managers,
  name: 'renameJobFamily',
  summary: 'Rename a job family in every role. Giving it another one’s name joins the two',
  method: 'PATCH',
  path: '/api/v1/taxonomy/job-families',
  input: z.object({ from: z.string().max(1000), name: title(200) }),
  output: nothing,
});
