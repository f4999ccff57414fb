import { sql } from 'kysely';
import * as contract from '#contract/projects.ts';
import { findOpportunity, isOwnedBy } from '#modules/opportunities/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { closeOutParticipant } from './close-out.ts';
import { getProject, listProjects } from './read-projects.ts';
import {
  createProject,
  deleteProject,
  projectOwnerAdded,
  setProjectStatus,
  updateProject,
} from './save-project.ts';
import { isApplicationAlwaysRequired } from './settings.ts';

export const projects: Module = {
  name: 'projects',
  settings: [isApplicationAlwaysRequired],
  suggestionSubjects: [
    { type: 'project', checkEditable: (ctx, id) => findOpportunity(ctx, id, 'manage', 'project') },
  ],
  routes: [
    route(contract.getProjectRules, async (ctx) => ({
      isApplicationAlwaysRequired: await readSetting(ctx, isApplicationAlwaysRequired),
    })),
    route(contract.createProject, createProject),
    route(contract.getProject, getProject),
    route(contract.updateProject, updateProject),
    route(contract.setProjectStatus, setProjectStatus),
    route(contract.deleteProject, deleteProject),
    route(contract.listOwnedProjects, (ctx, input) =>
      listProjects(ctx, isOwnedBy(ctx.actor.id), input),
    ),
    route(contract.listAllProjects, (ctx, input) => listProjects(ctx, sql`true`, input)),
    route(contract.closeOutParticipant, closeOutParticipant),
  ],
  notifications: [projectOwnerAdded],
};
