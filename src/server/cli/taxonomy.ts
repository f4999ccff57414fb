import { removeFile, type StoredFile } from '#modules/files/api.ts';
import { createTaxonomyImport, runTaxonomyImport } from '#modules/job-roles/api.ts';
import { taxonomyCredits } from '#rules/taxonomy.ts';
import { storeLocalFile, withOrganisation } from './open.ts';
import { count, print, progressLine, tell } from './terminal.ts';

type Result = Awaited<ReturnType<typeof runTaxonomyImport>>;

const mostShown = 20;

export function importTaxonomyCommand(
  paths: string[],
  flags: { host?: string; json?: boolean; dryRun?: boolean; library?: boolean },
): Promise<void> {
  return withOrganisation(flags.host, async (ctx) => {
    const files: StoredFile[] = [];
    const progress = progressLine('Importing');
    try {
      for (const path of paths) files.push(await storeLocalFile(ctx, path));
      const { id } = await createTaxonomyImport(ctx, {
        fileIds: files.map((file) => file.id),
        isDryRun: flags.dryRun ?? false,
        isForLibrary: flags.library,
      });
      const result = await runTaxonomyImport(ctx, id, progress.update).finally(progress.clear);

      tellWhatWasLeftOut(result);
      if (flags.json) print(JSON.stringify(asJson(result)));
      else printCounts(result);
      if (flags.dryRun) tell('This was a dry run: nothing was changed.');
      for (const source of result.sources)
        if (source !== 'spreadsheet') tell(taxonomyCredits[source]);
    } finally {
      for (const file of files) await removeFile(ctx, file);
    }
  });
}

const asJson = ({ counts, rejected }: Result) => ({
  ...counts,
  rejections: rejected.map(({ file, row, column, reason }) => ({ file, row, column, reason })),
});

function printCounts({ counts }: Result): void {
  const { skills, roles, requirements, skipped, newSkills, newRoles } = counts;
  print(
    `${count(skills)} skills (${count(newSkills)} new), ${count(roles)} roles (${count(newRoles)} new) and ${count(requirements)} requirements imported. ${count(skipped)} requirements skipped.`,
  );
  if (counts.peopleSkills > 0) print(`People’s skills: ${count(counts.peopleSkills)}.`);
  if (counts.keptEdits > 0)
    print(`Edits kept although the files differ: ${count(counts.keptEdits)}.`);
  if (counts.rejected > 0) print(`Rows and cells rejected: ${count(counts.rejected)}.`);
}

function tellWhatWasLeftOut({ tables, skipped, rejected }: Result): void {
  for (const { file, source, unusedColumns = [] } of tables) {
    if (!source) tell(`Not used: ${file}`);
    if (unusedColumns.length > 0) tell(`Columns not used in ${file}: ${unusedColumns.join(', ')}`);
  }
  for (const [group, links] of Map.groupBy(skipped, ({ file, reason }) => `${file}: ${reason}`))
    tell(`Skipped ${count(links.length)} in ${group} The first is row ${links[0]?.row}.`);
  for (const { file, row, column, reason } of rejected.slice(0, mostShown))
    tell(`${[file, `row ${row}`, column].filter(Boolean).join(', ')}: ${reason}`);
  if (rejected.length > mostShown) tell('--json lists all that were rejected.');
}
