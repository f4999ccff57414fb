import { z } from 'zod';
import * as contract from '#contract/taxonomy.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import {
  getTaxonomy,
  importTaxonomyJob,
  skippedRelationsCsv,
  startTaxonomyImport,
} from './taxonomy-imports.ts';

export const jobRoles: Module = {
  name: 'job-roles',
  permissions: { VIEW_JOB_ROLE_OPPORTUNITIES: 'member', MANAGE_CAREER_GROWTH: 'marketplace_admin' },
  settings: [
    {
      key: 'isOcgEnabled',
      feature: 'careerGrowth',
      group: 'features',
      control: 'switch',
      schema: z.boolean(),
      default: true,
    },
  ],
  routes: [
    route(contract.getTaxonomy, getTaxonomy),
    route(contract.startTaxonomyImport, startTaxonomyImport),
    route(contract.downloadSkippedRelations, async (ctx, { id }) => ({
      fileName: 'skipped-relations.csv',
      content: await skippedRelationsCsv(ctx, id),
    })),
  ],
  jobs: [importTaxonomyJob],
};
