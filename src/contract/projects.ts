import { z } from 'zod';
import { applicationLimits } from '#rules/applications.ts';
import { opportunityStatuses } from '#rules/opportunities.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, nothing, pageOf, requiredText, searching } from './common.ts';
import { endpoint } from './endpoint.ts';
import {
  idOrSlug,
  opportunity,
  opportunityLink,
  opportunitySummary,
  projectOnlyFields,
  sharedFields,
} from './opportunities.ts';
import { level } from './skills.ts';

const project = opportunity.extend({
  projectOwners: z.array(z.object({ id, handle: z.string().nullable(), fullName: z.string() })),
});
export type Project = z.output<typeof project>;

const fields = sharedFields.extend(projectOnlyFields.shape);

/** Whoever hands a project to other owners may no longer be able to open it. */
const saved = opportunityLink.extend({
  status: z.enum(opportunityStatuses),
  mayManage: z.boolean(),
});

/** The project's owners decide who else may do these. */
const shared = { access: 'signed-in', feature: 'projects' } as const;

export const getProjectRules = endpoint({
  ...shared,
  name: 'getProjectRules',
  summary: 'What the organisation has decided about the project form',
  method: 'GET',
  path: '/api/v1/project-rules',
  input: nothing,
  output: z.object({ isApplicationAlwaysRequired: z.boolean() }),
});

export const createProject = endpoint({
  name: 'createProject',
  summary: 'Post a project, or save it as a draft',
  method: 'POST',
  path: '/api/v1/projects',
  access: ['CREATE_PROJECTS', 'MANAGE_TM_PROJECTS'],
  feature: 'projects',
  status: 201,
  input: fields.extend({
    status: z.enum(['draft', 'published']).default('draft'),
    /** A project that one manages, whose picture this one may use too. */
    duplicateOf: id.optional(),
  }),
  output: saved,
});

export const getProject = endpoint({
  ...shared,
  name: 'getProject',
  summary: 'One project, by its id or slug',
  method: 'GET',
  path: '/api/v1/projects/{id}',
  input: z.object({ id: idOrSlug }),
  output: project,
});

export const updateProject = endpoint({
  ...shared,
  name: 'updateProject',
  summary: 'Replace a project’s fields. One that is left out is cleared',
  method: 'PUT',
  path: '/api/v1/projects/{id}',
  input: fields.extend({
    id: idOrSlug,
    version: z.int(),
    /** Publishes it in the same step. */
    status: z.literal('published').optional(),
  }),
  output: saved,
});

export const setProjectStatus = endpoint({
  ...shared,
  name: 'setProjectStatus',
  summary: 'Publish or reopen a project, or close it and answer everyone who is waiting',
  method: 'PUT',
  path: '/api/v1/projects/{id}/status',
  input: z.object({ id: idOrSlug, status: z.enum(['published', 'closed']) }),
  output: nothing,
});

export const deleteProject = endpoint({
  ...shared,
  name: 'deleteProject',
  summary: 'Delete a draft',
  method: 'DELETE',
  path: '/api/v1/projects/{id}',
  input: z.object({ id: idOrSlug }),
  output: nothing,
});

const managedProject = opportunitySummary.extend({
  owners: z.array(z.string()),
  /** Applications and accepted invitations that wait for an owner's answer. */
  waiting: z.int(),
});

const managing = {
  method: 'GET',
  feature: 'projects',
  input: z.object({ ...searching, status: z.enum(opportunityStatuses).optional() }),
  output: pageOf(managedProject),
} as const;

export const listOwnedProjects = endpoint({
  ...managing,
  name: 'listOwnedProjects',
  summary: 'The projects that one owns',
  path: '/api/v1/me/projects',
  access: 'signed-in',
});

export const listAllProjects = endpoint({
  ...managing,
  name: 'listAllProjects',
  summary: 'Every project, with drafts and closed ones',
  path: '/api/v1/managed-projects',
  access: ['MANAGE_TM_PROJECTS'],
});

export const closeOutParticipant = endpoint({
  ...shared,
  name: 'closeOutParticipant',
  summary: 'Complete someone’s part in a project, with feedback and the skills that they showed',
  method: 'POST',
  path: '/api/v1/applications/{id}/close-out',
  standings: openTo.inOwnName,
  input: z.object({
    id: idParam,
    feedback: requiredText(applicationLimits.message),
    /** Each becomes verified evidence. */
    skills: z
      .array(z.object({ id, level }))
      .max(applicationLimits.confirmedSkills)
      .refine((list) => new Set(list.map((skill) => skill.id)).size === list.length, 'repeated')
      .default([]),
  }),
  output: nothing,
});
