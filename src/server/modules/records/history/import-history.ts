import { removeFile, type StoredFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { applyMapping, columnKey } from '#platform/tabular/columns.ts';
import type { HistoryUse } from '#rules/history-import.ts';
import { fill } from '#rules/messages.ts';
import { importReasons, type DateOrder } from '#rules/people.ts';
import { beginApply, runApply } from './apply.ts';
import { forgetRows } from './background.ts';
import { findRejections, rejectedRowsCsv } from './downloads.ts';
import { createImport } from './inspect-file.ts';
import { beginPreview, runPreview, type OnProgress } from './preview.ts';
import { findImport, selectCourses } from './read-import.ts';

interface Options {
  isDryRun?: boolean;
  encoding?: string;
  dateOrder?: DateOrder;
  timeZone?: string;
  /** Overrides what columns are taken to hold. */
  mapping?: [column: string, use: HistoryUse][];
  onChecking?: OnProgress;
  onRecording?: OnProgress;
  onRejectedRows?: (csv: AsyncIterable<string>) => Promise<void>;
}

/** The steps of an import in one go and in this process, for callers with no page to come back to. The file is then removed. */
export async function importHistory(ctx: Context, file: StoredFile, options: Options = {}) {
  const { mapping = [], dateOrder = null } = options;
  try {
    const id = await createImport(ctx, file.id, options.encoding);
    const { layout, options: suggested } = await findImport(ctx, id);
    const uses = applyMapping(layout, suggested.uses, mapping);
    await beginPreview(ctx, id, {
      uses,
      dateOrder,
      timeZone: options.timeZone ?? suggested.timeZone,
    });
    await runPreview(ctx, id, options.onChecking);
    if (!options.isDryRun) {
      await beginApply(ctx, id);
      await runApply(ctx, id, options.onRecording);
    }
    await options.onRejectedRows?.(await rejectedRowsCsv(ctx, id));

    const mapped = new Set(mapping.map(([column]) => columnKey(column)));
    const warnings = layout.columns
      .filter(
        ({ name, examples }, index) =>
          uses[index] === 'ignore' && examples.length > 0 && !mapped.has(columnKey(name)),
      )
      .map(({ name }) => ({
        row: null,
        column: name,
        reason: importReasons.columnIgnored,
      }));
    const guess = fill(importReasons.encodingGuessed, { encoding: layout.encoding ?? '' });
    return {
      summary: found((await findImport(ctx, id)).summary ?? undefined),
      courses: await selectCourses(ctx, id).execute(),
      rejections: await findRejections(ctx, id),
      warnings: [
        ...(layout.isEncodingGuessed ? [{ row: null, column: null, reason: guess }] : []),
        ...warnings,
      ],
    };
  } finally {
    await removeFile(ctx, file);
    await forgetRows(ctx);
  }
}

export type HistoryReport = Awaited<ReturnType<typeof importHistory>>;
