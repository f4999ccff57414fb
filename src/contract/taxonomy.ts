import { z } from 'zod';
import { failure, id, idParam, instant, nothing } from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';

const counts = z.object({
  skills: z.int(),
  roles: z.int(),
  requirements: z.int(),
  /** Requirements that name an occupation or a skill that is missing. */
  skipped: z.int(),
  /** Hierarchy and related-skill links that lead nowhere, or from a skill to itself. */
  skippedLinks: z.int(),
});
export type TaxonomyCounts = z.output<typeof counts>;

const taxonomyImportStates = ['reading', 'saving', 'done', 'failed'] as const;

const taxonomyImport = z.object({
  id,
  fileNames: z.array(z.string()),
  state: z.enum(taxonomyImportStates),
  progress: z.int(),
  counts: counts.nullable(),
  failure: failure.nullable(),
  createdAt: instant,
});
export type TaxonomyImport = z.output<typeof taxonomyImport>;

const shared = { access: ['MANAGE_CAREER_GROWTH'], feature: 'core' } as const;

export const getTaxonomy = endpoint({
  ...shared,
  name: 'getTaxonomy',
  summary: 'What the taxonomy holds, and its latest import',
  method: 'GET',
  path: '/api/v1/taxonomy',
  input: nothing,
  output: z.object({
    skills: z.int(),
    roles: z.int(),
    requirements: z.int(),
    sources: z.array(z.string()),
    latestImport: taxonomyImport.nullable(),
  }),
});

export const startTaxonomyImport = endpoint({
  ...shared,
  name: 'startTaxonomyImport',
  summary: 'Import uploaded ESCO zips or CSV files in the background, all or none',
  method: 'POST',
  path: '/api/v1/taxonomy-imports',
  status: 202,
  input: z.object({ fileIds: z.array(id).min(1).max(30) }),
  output: taxonomyImport,
});

export const downloadSkippedRelations = endpoint({
  ...shared,
  name: 'downloadSkippedRelations',
  summary: 'The relations that an import skipped, as CSV',
  method: 'GET',
  path: '/api/v1/taxonomy-imports/{id}/skipped.csv',
  input: z.object({ id: idParam }),
  output: csvDownload,
});
