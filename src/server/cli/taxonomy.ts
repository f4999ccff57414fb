import { removeFile, type StoredFile } from '#modules/files/api.ts';
import { createTaxonomyImport, runTaxonomyImport } from '#modules/job-roles/api.ts';
import { storeLocalFile, withOrganisation } from './open.ts';
import { count, print, progressLine, tell } from './terminal.ts';

export function importTaxonomyCommand(
  paths: string[],
  flags: { host?: string; json?: boolean },
): Promise<void> {
  return withOrganisation(flags.host, async (ctx) => {
    const files: StoredFile[] = [];
    const progress = progressLine('Importing');
    try {
      for (const path of paths) files.push(await storeLocalFile(ctx, path));
      const { id } = await createTaxonomyImport(
        ctx,
        files.map((file) => file.id),
      );
      const { counts, skipped } = await runTaxonomyImport(ctx, id, progress.update).finally(
        progress.clear,
      );

      for (const [group, relations] of Map.groupBy(
        skipped,
        ({ file, reason }) => `${file}: ${reason}`,
      )) {
        tell(
          `Skipped ${count(relations.length)} in ${group} The first is row ${relations[0]?.row}.`,
        );
      }
      if (flags.json) print(JSON.stringify(counts));
      else
        print(
          `${count(counts.skills)} skills, ${count(counts.roles)} roles and ${count(counts.requirements)} requirements imported. ${count(counts.skipped)} requirements skipped.`,
        );
      tell('This service uses the ESCO classification of the European Commission.');
    } finally {
      for (const file of files) await removeFile(ctx, file);
    }
  });
}
