import { z } from 'zod';
import { taxonomySources } from '#rules/taxonomy.ts';
import { failure, id, idParam, instant, nothing } from './common.ts';
import { csvDownload, endpoint, xlsxDownload } from './endpoint.ts';

const counts = z.object({
  skills: z.int(),
  roles: z.int(),
  requirements: z.int(),
  /** Requirements that name an occupation or a skill that is missing. */
  skipped: z.int(),
  /** Hierarchy and related-skill links that lead nowhere, or from a skill to itself. */
  skippedLinks: z.int(),
  newSkills: z.int().default(0),
  newRoles: z.int().default(0),
  peopleSkills: z.int().default(0),
  /** What stayed as it was edited here, although the files say otherwise. */
  keptEdits: z.int().default(0),
  /** The rows and cells of a spreadsheet that could not be used. */
  rejected: z.int().default(0),
});
export type TaxonomyCounts = z.output<typeof counts>;

/** A file or a sheet, and what it was taken for. With no source, it was passed over. */
const readTable = z.object({
  file: z.string(),
  source: z.enum(taxonomySources).nullable(),
  holds: z.enum(['skills', 'roles', 'people']).optional(),
  unusedColumns: z.array(z.string()).optional(),
});
export type ReadTable = z.output<typeof readTable>;

const rejection = failure
  .omit({ detail: true })
  .extend({ file: z.string(), row: z.int(), column: z.string(), reason: z.string() });
export type Rejection = z.output<typeof rejection>;

const taxonomyImportStates = ['reading', 'saving', 'done', 'failed'] as const;

const taxonomyImport = z.object({
  id,
  fileIds: z.array(id),
  fileNames: z.array(z.string()),
  isDryRun: z.boolean(),
  /** It is the caller's own dry run, and its files are still there to be imported. */
  canConfirm: z.boolean(),
  state: z.enum(taxonomyImportStates),
  progress: z.int(),
  counts: counts.nullable(),
  tables: z.array(readTable),
  /** The names of the first few that a spreadsheet adds. */
  newSkills: z.array(z.string()),
  /** The first few. */
  rejected: z.array(rejection),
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
    /** Those among `roles` that the organisation does not have. */
    libraryRoles: z.int(),
    /** What an import does if it is not told. */
    isForLibrary: z.boolean(),
    sources: z.array(z.string()),
    latestImport: taxonomyImport.nullable(),
  }),
});

export const startTaxonomyImport = endpoint({
  ...shared,
  name: 'startTaxonomyImport',
  summary: 'Import uploaded ESCO tables, O*NET tables or own spreadsheets in the background',
  method: 'POST',
  path: '/api/v1/taxonomy-imports',
  status: 202,
  input: z.object({
    fileIds: z.array(id).min(1).max(60),
    /** Reports what would change, and changes nothing. */
    isDryRun: z.boolean().default(false),
    /** New ESCO and O*NET roles wait in the library. By default they do once any such role is there. */
    isForLibrary: z.boolean().optional(),
  }),
  output: taxonomyImport,
});

export const downloadTaxonomyRejections = endpoint({
  ...shared,
  name: 'downloadTaxonomyRejections',
  summary: 'Where a spreadsheet could not be used and why, as CSV',
  method: 'GET',
  path: '/api/v1/taxonomy-imports/{id}/rejected.csv',
  input: z.object({ id: idParam }),
  output: csvDownload,
});

export const downloadTaxonomyTemplate = endpoint({
  ...shared,
  name: 'downloadTaxonomyTemplate',
  summary: 'A workbook to fill with skills, roles and people’s skills',
  method: 'GET',
  path: '/api/v1/taxonomy/template.xlsx',
  input: nothing,
  output: xlsxDownload,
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
