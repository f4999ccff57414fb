import { z } from 'zod';
import { opportunityPhases } from '#rules/opportunities.ts';
import { id, idParam, named, nothing, pageOf, searching } from './common.ts';
import { endpoint } from './endpoint.ts';
import {
  idOrSlug,
  opportunity,
  opportunitySummary,
  sharedFields,
  vacancyOnlyFields,
} from './opportunities.ts';

export const vacancyFields = sharedFields.extend(vacancyOnlyFields.shape);
export type VacancyFields = z.output<typeof vacancyFields>;

const managing = { access: ['MANAGE_CAREER_GROWTH'], feature: 'vacancies' } as const;
const oneVacancy = z.object({ id: idOrSlug });

export const getVacancy = endpoint({
  name: 'getVacancy',
  summary: 'One vacancy. Until it opens, only those who manage it can read it',
  method: 'GET',
  path: '/api/v1/vacancies/{id}',
  access: 'signed-in',
  feature: 'vacancies',
  input: oneVacancy,
  output: opportunity,
});

const managedVacancy = opportunitySummary.extend({
  reference: z.string().nullable(),
  appliesElsewhere: z.boolean(),
  /** Applications and invitations that have not been rejected or withdrawn. */
  applicants: z.int(),
  /** Those of them whose next step is the owner's. */
  waiting: z.int(),
});
export type ManagedVacancy = z.output<typeof managedVacancy>;

export const listManagedVacancies = endpoint({
  ...managing,
  name: 'listManagedVacancies',
  summary: 'All vacancies, drafts and closed ones too, with their applicants counted',
  method: 'GET',
  path: '/api/v1/managed-vacancies',
  input: z.object({
    ...searching,
    phase: z.enum(opportunityPhases).optional(),
    owner: z.enum(['me']).optional(),
    /** `next` puts first those where an applicant waits, and last those that are closed. */
    sort: z.enum(['next', 'newest', 'deadline', 'title']).default('next'),
  }),
  output: pageOf(managedVacancy),
});

const roleOutline = opportunity
  .pick({ title: true, description: true, skills: true, jobLevel: true, careerTrack: true })
  .extend({ role: named });
export type RoleOutline = z.output<typeof roleOutline>;

export const getRoleOutline = endpoint({
  ...managing,
  name: 'getRoleOutline',
  summary: 'What a vacancy copies from a job role when it starts from one',
  method: 'GET',
  path: '/api/v1/job-roles/{id}/vacancy-outline',
  input: z.object({ id: idParam }),
  output: roleOutline,
});

export const createVacancy = endpoint({
  ...managing,
  name: 'createVacancy',
  summary: 'Create a vacancy, as a draft or published',
  method: 'POST',
  path: '/api/v1/vacancies',
  status: 201,
  input: vacancyFields.extend({ status: z.enum(['draft', 'published']).default('draft') }),
  output: opportunity,
});

export const updateVacancy = endpoint({
  ...managing,
  name: 'updateVacancy',
  summary: 'Replace all the fields of a vacancy',
  method: 'PUT',
  path: '/api/v1/vacancies/{id}',
  input: vacancyFields.extend({ ...oneVacancy.shape, version: id }),
  output: opportunity,
});

export const setVacancyStatus = endpoint({
  ...managing,
  name: 'setVacancyStatus',
  summary: 'Publish a vacancy, close it, or open it again. Closing answers everyone who waits',
  method: 'PUT',
  path: '/api/v1/vacancies/{id}/status',
  input: oneVacancy.extend({ status: z.enum(['published', 'closed']) }),
  output: opportunity,
});

export const deleteVacancy = endpoint({
  ...managing,
  name: 'deleteVacancy',
  summary: 'Delete a vacancy that is still a draft',
  method: 'DELETE',
  path: '/api/v1/vacancies/{id}',
  input: oneVacancy,
  output: nothing,
});
