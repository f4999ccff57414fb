import type { ImportSummary } from '#contract/people-import.ts';
import { removeFile, type StoredFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { applyMapping, columnKey } from '#platform/tabular/columns.ts';
import type { ColumnUse, DateOrder } from '#rules/people.ts';
import { beginApply, runApply } from './apply-import.ts';
import { createImport } from './inspect-file.ts';
import { note, type Note } from './model.ts';
import { beginPreview, runPreview } from './preview-import.ts';
import { findImport, hasNotes, reasonFor, selectRows } from './read-import.ts';
import { rejectedRowsCsv } from './rejected-rows.ts';

interface Options {
  isDryRun?: boolean;
  encoding?: string;
  dateOrder?: DateOrder;
  /** Overrides what columns are taken to hold. */
  mapping?: [column: string, use: ColumnUse][];
  absentHaveLeft?: boolean;
  confirmLeavers?: boolean;
  onProgress?: (percent: number) => void;
  onRejectedRows?: (csv: AsyncIterable<string>) => Promise<void>;
}

interface Finding {
  /** Null when it is about the whole file, or about someone who is not in it. */
  row: number | null;
  column: string | null;
  reason: string;
}

export interface ImportReport {
  summary: ImportSummary;
  /** One for each rejected row. */
  rejected: Finding[];
  warnings: Finding[];
}

/** The steps of an import in one go and in this process, for callers with no page to come back to. The file is then removed. */
export async function importPeople(
  ctx: Context,
  file: StoredFile,
  options: Options = {},
): Promise<ImportReport> {
  try {
    const id = await createImport(ctx, file.id, options.encoding);
    const { layout, options: suggested } = await findImport(ctx, id);
    const uses = applyMapping(layout, suggested.uses, options.mapping ?? []);

    await beginPreview(ctx, id, {
      uses,
      dateOrder: options.dateOrder ?? null,
      absentHaveLeft: options.absentHaveLeft ?? false,
    });
    await runPreview(ctx, id, options.onProgress);
    if (!options.isDryRun) {
      await beginApply(ctx, id, options.confirmLeavers ?? false);
      await runApply(ctx, id);
    }
    if (options.onRejectedRows) await options.onRejectedRows(await rejectedRowsCsv(ctx, id));

    const rows = await selectRows(ctx, id).where(hasNotes).execute();
    const unrecognised = layout.columns.filter(
      ({ name, examples }, index) =>
        uses[index] === 'ignore' &&
        examples.length > 0 &&
        !options.mapping?.some(([column]) => columnKey(column) === columnKey(name)),
    );
    const aboutFile = [
      ...(layout.isEncodingGuessed
        ? [note('', 'encodingGuessed', { encoding: layout.encoding ?? '' })]
        : []),
      ...unrecognised.map(({ name }) => note(name, 'columnIgnored')),
    ];

    return {
      summary: found((await findImport(ctx, id)).summary ?? undefined),
      rejected: rows
        .filter(({ outcome }) => outcome === 'rejected')
        .map(({ row, notes }) => finding(row, notes)),
      warnings: [
        ...aboutFile.map((item) => finding(null, [item])),
        ...rows
          .filter(({ outcome }) => outcome !== 'rejected')
          .flatMap(({ row, notes }) => notes.map((item) => finding(row, [item]))),
      ],
    };
  } finally {
    await removeFile(ctx, file);
  }
}

const finding = (row: number | null, notes: Note[]): Finding => ({
  row,
  column: notes[0]?.column || null,
  reason: notes.map(reasonFor).join(' '),
});
