import * as contract from '#contract/people-import.ts';
import { transaction } from '#platform/context.ts';
import { route } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs.ts';
import { beginApply } from './apply-import.ts';
import { applyImportJob, previewImportJob } from './background.ts';
import { createImport, setEncoding } from './inspect-file.ts';
import { beginPreview } from './preview-import.ts';
import { findImport, listImportRows, listImports } from './read-import.ts';
import { rejectedRowsCsv } from './rejected-rows.ts';

export const importRoutes = [
  route(contract.createPeopleImport, async (ctx, { fileId }) =>
    findImport(ctx, await createImport(ctx, fileId)),
  ),
  route(contract.listPeopleImports, listImports),
  route(contract.getPeopleImport, (ctx, { id }) => findImport(ctx, id)),
  route(contract.listPeopleImportRows, listImportRows),
  route(contract.downloadRejectedRows, async (ctx, { id }) => ({
    fileName: 'rejected-rows.csv',
    content: await rejectedRowsCsv(ctx, id),
  })),

  route(contract.setPeopleImportEncoding, async (ctx, { id, encoding }) => {
    await setEncoding(ctx, id, encoding);
    return findImport(ctx, id);
  }),

  route(contract.previewPeopleImport, (outer, { id, ...options }) =>
    transaction(outer, async (ctx) => {
      await beginPreview(ctx, id, options);
      await enqueue(ctx, previewImportJob, { id });
      return findImport(ctx, id);
    }),
  ),

  route(contract.applyPeopleImport, (outer, { id, confirmLeavers }) =>
    transaction(outer, async (ctx) => {
      await beginApply(ctx, id, confirmLeavers);
      await enqueue(ctx, applyImportJob, { id });
      return findImport(ctx, id);
    }),
  ),
];
