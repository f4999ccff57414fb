import { z } from 'zod';
import { columnUses, dateOrders } from '#rules/people.ts';
import { failure, id, idParam, instant, messageParams, pageOf, paging } from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';
import { importLayout } from './import-file.ts';

const importStates = ['mapping', 'previewing', 'ready', 'applying', 'done'] as const;
export type ImportState = (typeof importStates)[number];

export const rowOutcomes = ['created', 'updated', 'unchanged', 'rejected'] as const;
export type RowOutcome = (typeof rowOutcomes)[number];

const options = z.object({
  /** What each column holds, in the file's order. */
  uses: z.array(z.enum(columnUses)).max(2000),
  dateOrder: z.enum(dateOrders).nullable().default(null),
  /** The file lists everyone, so people from earlier imports who are not in it have left. */
  absentHaveLeft: z.boolean().default(false),
});
export type ImportOptions = z.output<typeof options>;

export const importSummary = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  rejected: z.int(),
  warnings: z.int(),
  leavers: z.int(),
  rehires: z.int(),
  /** Leavers who are not in the file at all. */
  absent: z.int(),
  newDepartments: z.int(),
  newLocations: z.int(),
  /** So many are absent that the file may have been cut off. */
  needsConfirmation: z.boolean(),
});
export type ImportSummary = z.output<typeof importSummary>;

const note = z.object({
  column: z.string(),
  code: z.string(),
  params: messageParams,
  reason: z.string(),
});

const change = z.object({
  /** One of the import fields, or the name of a custom field. */
  field: z.string(),
  isCustom: z.boolean(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type ImportChange = z.output<typeof change>;

const importListItem = z.object({
  id,
  fileName: z.string(),
  state: z.enum(importStates),
  summary: importSummary.nullable(),
  createdAt: instant,
});

const peopleImport = importListItem.extend({
  layout: importLayout,
  options,
  /** From 0 to 100, while previewing. */
  progress: z.int(),
  /** Why the last step failed. The import is then back at `mapping`, and nothing was changed. */
  failure: failure.nullable(),
});
export type PeopleImport = z.output<typeof peopleImport>;

const shared = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;

export const createPeopleImport = endpoint({
  ...shared,
  name: 'createPeopleImport',
  summary: 'Look into an uploaded people file and suggest what its columns hold',
  method: 'POST',
  path: '/api/v1/people-imports',
  status: 201,
  input: z.object({ fileId: id }),
  output: peopleImport,
});

export const listPeopleImports = endpoint({
  ...shared,
  name: 'listPeopleImports',
  summary: 'The imports of the last seven days',
  method: 'GET',
  path: '/api/v1/people-imports',
  input: z.object(paging),
  output: pageOf(importListItem),
});

export const getPeopleImport = endpoint({
  ...shared,
  name: 'getPeopleImport',
  summary: 'Where an import stands',
  method: 'GET',
  path: '/api/v1/people-imports/{id}',
  input: z.object({ id: idParam }),
  output: peopleImport,
});

export const setPeopleImportEncoding = endpoint({
  ...shared,
  name: 'setPeopleImportEncoding',
  summary: 'Read the file again in another character encoding',
  method: 'PUT',
  path: '/api/v1/people-imports/{id}/encoding',
  input: z.object({ id: idParam, encoding: z.string().max(40) }),
  output: peopleImport,
});

export const previewPeopleImport = endpoint({
  ...shared,
  name: 'previewPeopleImport',
  summary: 'Work out in the background what the file would change',
  method: 'POST',
  path: '/api/v1/people-imports/{id}/preview',
  status: 202,
  input: options.extend({ id: idParam }),
  output: peopleImport,
});

export const listPeopleImportRows = endpoint({
  ...shared,
  name: 'listPeopleImportRows',
  summary: 'What the import does with each row',
  method: 'GET',
  path: '/api/v1/people-imports/{id}/rows',
  input: z.object({
    ...paging,
    id: idParam,
    show: z.enum([...rowOutcomes, 'warnings']).optional(),
  }),
  output: pageOf(
    z.object({
      id: z.int(),
      /** Null for someone who is absent from the file. */
      row: z.int().nullable(),
      name: z.string(),
      outcome: z.enum(rowOutcomes),
      changes: z.array(change),
      notes: z.array(note),
    }),
  ),
});

export const downloadRejectedRows = endpoint({
  ...shared,
  name: 'downloadRejectedRows',
  summary: 'The rejected rows as CSV, each with its reason, to correct and import again',
  method: 'GET',
  path: '/api/v1/people-imports/{id}/rejected.csv',
  input: z.object({ id: idParam }),
  output: csvDownload,
});

export const applyPeopleImport = endpoint({
  ...shared,
  name: 'applyPeopleImport',
  summary: 'Make the previewed changes in the background, all or none',
  method: 'POST',
  path: '/api/v1/people-imports/{id}/apply',
  status: 202,
  input: z.object({ id: idParam, confirmLeavers: z.boolean().default(false) }),
  output: peopleImport,
});
