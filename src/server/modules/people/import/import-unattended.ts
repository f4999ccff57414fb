import type { PeopleFeedOptions } from '#contract/people-feed.ts';
import type { ImportSummary } from '#contract/people-import.ts';
import { removeFile, type StoredFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { applyMapping } from '#platform/tabular/columns.ts';
import { beginApply, runApply } from './apply-import.ts';
import { createImport } from './inspect-file.ts';
import { beginPreview, runPreview } from './preview-import.ts';
import { findImport } from './read-import.ts';

/** A change to anyone makes a preview stale, and nobody is there to ask for another. */
const mostPreviews = 3;

/** Imports a file and keeps its report. If the summary `needsConfirmation`, the import is left as a preview for someone to apply. */
export async function importUnattended(
  ctx: Context,
  file: StoredFile,
  { mapping, ...options }: PeopleFeedOptions,
): Promise<{ importId: number; summary: ImportSummary }> {
  try {
    const importId = await createImport(ctx, file.id);
    const { layout, options: suggested } = await findImport(ctx, importId);
    const uses = applyMapping(
      layout,
      suggested.uses,
      mapping.map(({ column, use }) => [column, use]),
    );

    for (let previews = 1; ; previews++) {
      await beginPreview(ctx, importId, { ...options, uses });
      await runPreview(ctx, importId);
      const summary = found((await findImport(ctx, importId)).summary ?? undefined);
      if (summary.needsConfirmation) return { importId, summary };
      try {
        await beginApply(ctx, importId, false);
        await runApply(ctx, importId);
        return { importId, summary };
      } catch (error) {
        const isStale = error instanceof Problem && error.code === 'importOutOfDate';
        if (!isStale || previews === mostPreviews) throw error;
        await ctx.db
          .updateTable('peopleImports')
          .set({ state: 'mapping' })
          .where('id', '=', importId)
          .execute();
      }
    }
  } catch (error) {
    await removeFile(ctx, file);
    throw error;
  }
}
