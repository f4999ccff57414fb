import type { TaxonomyCounts } from '#contract/taxonomy.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { withFile } from '#modules/files/api.ts';
import { saveSkills } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import type { Esco } from './esco/esco-tables.ts';
import { EscoReader } from './esco/read-esco.ts';
import { saveJobRoles } from './save-job-roles.ts';
import type { SkippedRelation } from './tables.ts';

const source = 'esco';
/** The part of the progress bar that reading takes. Saving is one transaction, and reports nothing until it ends. */
const readingPercent = 50;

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
  const { fileIds, fileNames } = await ctx.db
    .selectFrom('taxonomyImports')
    .select(['fileIds', 'fileNames'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

  try {
    const reader = new EscoReader();
    for (const [index, fileId] of fileIds.entries()) {
      await withFile(ctx, fileId, (path) =>
        reader.addFile(fileNames[index] ?? '', path, async (share) => {
          const progress = Math.floor(((index + share) / fileIds.length) * readingPercent);
          onProgress?.(progress);
          await thisImport(ctx).set({ progress }).execute();
        }),
      );
    }
    if (reader.isEmpty) throw new Problem('taxonomyNotRecognised', { file: fileNames.join(', ') });
    await thisImport(ctx).set({ state: 'saving', progress: readingPercent }).execute();

    return await transaction(ctx, async (trx) => {
      await lock(trx.db, 'taxonomy');
      const result = await saveEsco(trx, reader.esco);
      await thisImport(trx)
        .set({
          state: 'done',
          progress: 100,
          counts: jsonb(result.counts),
          skipped: jsonb(result.skipped),
        })
        .execute();
      await recordAudit(trx, 'taxonomy.imported', { details: { source, ...result.counts } });
      return result;
    });
  } catch (error) {
    await thisImport(ctx)
      .set({ state: 'failed', failure: jsonb(toFailure(error)) })
      .execute();
    throw error;
  }
}

async function saveEsco(
  ctx: Context,
  esco: Esco,
): Promise<{ counts: TaxonomyCounts; skipped: SkippedRelation[] }> {
  const { broader, related, requirements } = esco;
  const deadLinks = await saveSkills(ctx, {
    source,
    categories: [...esco.categories.values()],
    skills: [...esco.skills.values()],
    broader,
    related,
  });
  const roles = [...esco.occupations.values()].map((role) => ({
    ...role,
    family: esco.iscoGroups.get(role.iscoGroup) ?? null,
  }));
  const { saved, skipped } = await saveJobRoles(ctx, { source, roles, requirements });

  const linksSaved = saved + broader.length + related.length - deadLinks.length;
  if (esco.skills.size + esco.categories.size + roles.length + linksSaved === 0)
    throw new Problem('taxonomyOnlyRelations');

  const report = ({ file, row, from, to }: Omit<SkippedRelation, 'reason'>, reason: string) => ({
    file,
    row,
    from,
    to,
    reason,
  });
  return {
    counts: {
      skills: esco.skills.size,
      roles: roles.length,
      requirements: saved,
      skipped: skipped.length,
      skippedLinks: deadLinks.length,
    },
    skipped: [
      ...skipped.map(({ link, missing }) =>
        report(link, missing === 'role' ? 'The occupation is missing.' : 'The skill is missing.'),
      ),
      ...deadLinks.map((link) =>
        report(
          link,
          link.from === link.to
            ? 'The skill is linked to itself.'
            : 'The skill or group is missing.',
        ),
      ),
    ],
  };
}
