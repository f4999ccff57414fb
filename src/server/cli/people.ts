import { writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError } from 'commander';
import { exportPeople, importPeople, type ImportReport } from '#modules/people/api.ts';
import { errorCode, Problem } from '#platform/problem.ts';
import { columnUses, type ColumnUse, type DateOrder } from '#rules/people.ts';
import type { ProblemCode } from '#rules/problems.ts';
import { storeLocalFile, withOrganisation } from './open.ts';
import { count, print, progressLine } from './terminal.ts';

interface ImportFlags {
  host?: string;
  dryRun?: boolean;
  json?: boolean;
  dateOrder?: DateOrder;
  map?: [string, ColumnUse][];
  encoding?: string;
  absentHaveLeft?: boolean;
  confirmLeavers?: boolean;
  rejectedFile?: string;
}

const remedies: Partial<Record<ProblemCode, string>> = {
  dateOrderNeeded: 'Add --date-order dmy or --date-order mdy.',
  noKeyColumn: 'Name one with --map COLUMN=employee_id or --map COLUMN=email.',
  leaversNotConfirmed: 'Add --confirm-leavers to go ahead.',
};

export function parseMapping(
  text: string,
  earlier: [string, ColumnUse][] = [],
): [string, ColumnUse][] {
  const split = text.lastIndexOf('=');
  const use = columnUses.find((candidate) => candidate === text.slice(split + 1).trim());
  if (split < 1 || !use)
    throw new InvalidArgumentError(
      `Write COLUMN=FIELD, where FIELD is one of: ${columnUses.join(', ')}.`,
    );
  return [...earlier, [text.slice(0, split), use]];
}

export function importPeopleCommand(path: string, flags: ImportFlags): Promise<void> {
  return withOrganisation(flags.host, async (ctx) => {
    const { rejectedFile } = flags;
    const progress = progressLine('Checking the file');
    const report = await importPeople(ctx, await storeLocalFile(ctx, path), {
      ...flags,
      isDryRun: flags.dryRun,
      mapping: flags.map,
      onProgress: progress.update,
      onRejectedRows:
        rejectedFile === undefined ? undefined : (csv) => writeFile(rejectedFile, csv),
    })
      .catch((error: unknown) => {
        const remedy = error instanceof Problem && remedies[error.code];
        throw remedy ? new Error(`${error.message} ${remedy}`) : error;
      })
      .finally(progress.clear);

    const { summary, rejected, warnings } = report;
    const { created, updated, unchanged, leavers, rehires } = summary;
    if (flags.json)
      print(JSON.stringify({ created, updated, unchanged, leavers, rehires, rejected, warnings }));
    else printReport(report, flags.dryRun);
  });
}

function printReport({ summary, rejected, warnings }: ImportReport, isDryRun = false): void {
  const { created, updated, unchanged, leavers, rehires } = summary;
  for (const [label, findings] of [
    ['Rejected', rejected],
    ['Warning', warnings],
  ] as const) {
    for (const { row, column, reason } of findings) {
      print(
        `${[label, row && `row ${row}`, column && `column "${column}"`].filter(Boolean).join(', ')}: ${reason}`,
      );
    }
  }
  print(
    `${count(created)} created, ${count(updated)} updated, ${count(unchanged)} unchanged, ${count(rejected.length)} rejected.`,
  );
  if (leavers + rehires > 0)
    print(`Of those updated, ${count(leavers)} left and ${count(rehires)} came back.`);
  if (isDryRun) print('This was a dry run: nothing was changed.');
}

export function exportPeopleCommand({ host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    await pipeline(await exportPeople(ctx), process.stdout, { end: false }).catch(
      (error: unknown) => {
        // The reader, such as `head`, has all that it wants.
        if (errorCode(error) !== 'EPIPE') throw error;
      },
    );
  });
}
