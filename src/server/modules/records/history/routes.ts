import * as contract from '#contract/history-import.ts';
import { transaction, type Context } from '#platform/context.ts';
import { route } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs.ts';
import { beginApply } from './apply.ts';
import { historyStepJob } from './background.ts';
import { rejectedRowsCsv, totalsCsv } from './downloads.ts';
import { createImport, setEncoding } from './inspect-file.ts';
import { beginPreview, matchCourse } from './preview.ts';
import { findImport, listCourses, listImports, listRows } from './read-import.ts';

const inBackground = (outer: Context, id: number, begin: (ctx: Context) => Promise<void>) =>
  transaction(outer, async (ctx) => {
    await begin(ctx);
    await enqueue(ctx, historyStepJob, { id });
    return findImport(ctx, id);
  });

export const historyRoutes = [
  route(contract.createHistoryImport, async (ctx, { fileId }) =>
    findImport(ctx, await createImport(ctx, fileId)),
  ),
  route(contract.listHistoryImports, listImports),
  route(contract.getHistoryImport, (ctx, { id }) => findImport(ctx, id)),
  route(contract.listHistoryCourses, listCourses),
  route(contract.listHistoryRows, listRows),
  route(contract.downloadHistoryTotals, async (ctx, { id }) => ({
    fileName: 'history-totals.csv',
    content: await totalsCsv(ctx, id),
  })),
  route(contract.downloadRejectedHistory, async (ctx, { id }) => ({
    fileName: 'rejected-history.csv',
    content: await rejectedRowsCsv(ctx, id),
  })),
  route(contract.setHistoryImportEncoding, (ctx, { id, encoding }) =>
    setEncoding(ctx, id, encoding).then(() => findImport(ctx, id)),
  ),
  route(contract.previewHistoryImport, (outer, { id, ...options }) =>
    inBackground(outer, id, (ctx) => beginPreview(ctx, id, options)),
  ),
  route(contract.matchHistoryCourse, (outer, input) =>
    inBackground(outer, input.id, (ctx) => matchCourse(ctx, input)),
  ),
  route(contract.applyHistoryImport, (outer, { id }) =>
    inBackground(outer, id, (ctx) => beginApply(ctx, id)),
  ),
];
