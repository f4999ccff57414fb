import { sql } from 'kysely';
import type { TaxonomyCounts } from '#contract/taxonomy.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { withFile } from '#modules/files/api.ts';
import { EditionMerger, listLevels, lockTaxonomy } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { taxonomySources } from '#rules/taxonomy.ts';
import { hasChosenRoles } from '../adopt-roles.ts';
import { escoEdition } from './esco/esco-edition.ts';
import { onetEdition } from './onet/onet-edition.ts';
import { savePublished, type Outcome } from './outcome.ts';
import { TaxonomyFiles } from './read-files.ts';
import { saveSpreadsheets } from './spreadsheet/save-spreadsheets.ts';

/** The part of the progress bar that reading takes. Saving is one transaction, and reports nothing until it ends. */
const readingPercent = 50;
const mostKept = { rejections: 10_000, newSkills: 30 };

/**
 * Reads an import's files and saves all of them or, on any error, none. The outcome is stored on the
 * import either way. Running it again gives the same taxonomy.
 */
export async function runTaxonomyImport(
  ctx: Context,
  id: number,
  onProgress?: (percent: number) => void,
) {
  const thisImport = ({ db }: Context) =>
    db
      .updateTable('taxonomyImports')
      .where('id', '=', id)
      .where('state', 'in', ['reading', 'saving']);
  const { fileIds, fileNames, isDryRun, isForLibrary } = await ctx.db
    .selectFrom('taxonomyImports')
    .select(['fileIds', 'fileNames', 'isDryRun', 'isForLibrary'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

  try {
    const files = new TaxonomyFiles();
    for (const [index, fileId] of fileIds.entries()) {
      await withFile(ctx, fileId, (path) =>
        files.add(fileNames[index] ?? '', path, async (share) => {
          const progress = Math.floor(((index + share) / fileIds.length) * readingPercent);
          onProgress?.(progress);
          await thisImport(ctx).set({ progress }).execute();
        }),
      );
    }
    const sources = taxonomySources.filter(files.has);
    if (sources.length === 0)
      throw new Problem('taxonomyNotRecognised', { file: fileNames.join(', ') });
    await thisImport(ctx).set({ state: 'saving', progress: readingPercent }).execute();

    return await transaction(ctx, async (trx) => {
      await lockTaxonomy(trx);
      // A dry run does the work and takes it back, so it reports just what the import would.
      if (isDryRun) await sql`savepoint dry_run`.execute(trx.db);
      const result = await save(trx, files, isForLibrary ?? (await hasChosenRoles(trx)));
      if (isDryRun) await sql`rollback to savepoint dry_run`.execute(trx.db);
      else
        await recordAudit(trx, 'taxonomy.imported', {
          details: { source: sources.join(', '), ...result.counts },
        });

      await thisImport(trx)
        .set({
          state: 'done',
          progress: 100,
          counts: jsonb(result.counts),
          tables: jsonb(files.tables),
          skipped: jsonb(result.skipped),
          newSkills: jsonb(result.newSkills.slice(0, mostKept.newSkills)),
          rejected: jsonb(result.rejected.slice(0, mostKept.rejections)),
        })
        .execute();
      return { ...result, sources, tables: files.tables };
    });
  } catch (error) {
    await thisImport(ctx)
      .set({ state: 'failed', failure: jsonb(toFailure(error)) })
      .execute();
    throw error;
  }
}

const countAll = ({ db }: Context) =>
  db
    .selectNoFrom([
      sql<number>`(select count(*) from skills)`.as('skills'),
      sql<number>`(select count(*) from job_roles)`.as('roles'),
    ])
    .executeTakeFirstOrThrow();

/** Spreadsheets come last, so that they can name what the others bring. */
async function save(ctx: Context, files: TaxonomyFiles, isForLibrary: boolean) {
  const outcome: Outcome = {
    merger: new EditionMerger(),
    counts: { skills: 0, roles: 0, requirements: 0, skipped: 0, skippedLinks: 0, peopleSkills: 0 },
    skipped: [],
    rejected: [],
    newSkills: [],
  };
  const before = await countAll(ctx);
  const levels = await listLevels(ctx);
  if (files.has('esco')) await savePublished(ctx, escoEdition(files.esco, isForLibrary), outcome);
  if (files.has('onet'))
    await savePublished(ctx, onetEdition(files.onet, levels.length, isForLibrary), outcome);
  if (files.has('spreadsheet')) await saveSpreadsheets(ctx, files.own, levels, outcome);
  const after = await countAll(ctx);

  const counts: TaxonomyCounts = {
    ...outcome.counts,
    newSkills: after.skills - before.skills,
    newRoles: after.roles - before.roles,
    keptEdits: outcome.merger.keptEdits,
    rejected: outcome.rejected.length,
  };
  return { ...outcome, counts };
}
