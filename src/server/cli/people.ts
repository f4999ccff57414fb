import { exportPeople, importPeople, type ImportReport } from '#modules/people/api.ts';
import type { ColumnUse } from '#rules/people.ts';
import { importOptionsOf, printFindings, throwWithRemedy, type TableFlags } from './importing.ts';
import { storeLocalFile, withOrganisation } from './open.ts';
import { count, print, printAll, progressLine } from './terminal.ts';

interface ImportFlags extends TableFlags<ColumnUse> {
  absentHaveLeft?: boolean;
  confirmLeavers?: boolean;
}

export function importPeopleCommand(path: string, flags: ImportFlags): Promise<void> {
  return withOrganisation(flags.host, async (ctx) => {
    const progress = progressLine('Checking the file');
    const report = await importPeople(ctx, await storeLocalFile(ctx, path), {
      ...flags,
      ...importOptionsOf(flags),
      onProgress: progress.update,
    })
      .catch(throwWithRemedy)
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
  printFindings('Rejected', rejected);
  printFindings('Warning', warnings);
  print(
    `${count(created)} created, ${count(updated)} updated, ${count(unchanged)} unchanged, ${count(rejected.length)} rejected.`,
  );
  if (leavers + rehires > 0)
    print(`Of those updated, ${count(leavers)} left and ${count(rehires)} came back.`);
  if (isDryRun) print('This was a dry run: nothing was changed.');
}

export function exportPeopleCommand({ host }: { host?: string }): Promise<void> {
  return withOrganisation(host, async (ctx) => {
    await printAll(await exportPeople(ctx));
  });
}
