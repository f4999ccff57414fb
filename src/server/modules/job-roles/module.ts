import * as lists from '#contract/job-roles.ts';
import * as editing from '#contract/taxonomy-editing.ts';
import * as contract from '#contract/taxonomy.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { adoptHeldRoles, adoptJobRoles } from './adopt-roles.ts';
import { createJobRole, getManagedRole, updateJobRole } from './edit-job-role.ts';
import { followSkills } from './follow-skills.ts';
import { templateWorkbook } from './import/spreadsheet/template.ts';
import {
  getTaxonomy,
  importTaxonomyJob,
  rejectedRowsCsv,
  skippedRelationsCsv,
  startTaxonomyImport,
} from './import/taxonomy-imports.ts';
import { listJobFamilies, renameJobFamily } from './job-families.ts';
import { addJobTerm, listJobTerms, removeJobTerm, updateJobTerm } from './job-terms.ts';
import { listManagedRoles, listManagedSkills } from './managed-lists.ts';
import { personalData } from './privacy.ts';

export const jobRoles: Module = {
  name: 'job-roles',
  personalData,
  permissions: { VIEW_JOB_ROLE_OPPORTUNITIES: 'member', MANAGE_CAREER_GROWTH: 'marketplace_admin' },
  settings: [flag('isOcgEnabled', 'careerGrowth', true)],
  routes: [
    route(contract.getTaxonomy, getTaxonomy),
    route(contract.startTaxonomyImport, startTaxonomyImport),
    route(contract.downloadSkippedRelations, async (ctx, { id }) => ({
      fileName: 'skipped-relations.csv',
      content: await skippedRelationsCsv(ctx, id),
    })),
    route(contract.downloadTaxonomyRejections, async (ctx, { id }) => ({
      fileName: 'rejected-rows.csv',
      content: await rejectedRowsCsv(ctx, id),
    })),
    route(contract.downloadTaxonomyTemplate, async (ctx) => ({
      fileName: 'skills-and-roles.xlsx',
      content: await templateWorkbook(ctx),
    })),
    route(editing.listManagedSkills, listManagedSkills),
    route(editing.listManagedRoles, listManagedRoles),
    route(editing.getManagedRole, getManagedRole),
    route(editing.createJobRole, createJobRole),
    route(editing.updateJobRole, updateJobRole),
    route(editing.adoptJobRoles, adoptJobRoles),
    route(lists.listJobFamilies, listJobFamilies),
    route(lists.renameJobFamily, renameJobFamily),
    route(lists.listJobTerms, listJobTerms),
    route(lists.addJobTerm, addJobTerm),
    route(lists.updateJobTerm, updateJobTerm),
    route(lists.removeJobTerm, removeJobTerm),
  ],
  jobs: [importTaxonomyJob],
  subscriptions: [...followSkills, adoptHeldRoles],
};
