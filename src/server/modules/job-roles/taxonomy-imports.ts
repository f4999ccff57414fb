import { sql } from 'kysely';
import { findOwnFile } from '#modules/files/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { found, Problem } from '#platform/problem.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { runTaxonomyImport } from './import-taxonomy.ts';

const shown = ['id', 'fileNames', 'state', 'progress', 'counts', 'failure', 'createdAt'] as const;

export async function createTaxonomyImport(ctx: Context, fileIds: number[]) {
  const fileNames: string[] = [];
  for (const id of fileIds) fileNames.push((await findOwnFile(ctx, id)).name);
  return ctx.db
    .insertInto('taxonomyImports')
    .values({
      fileIds: jsonb(fileIds),
      fileNames: jsonb(fileNames),
      state: 'reading',
      requestedBy: ctx.actor.id,
      createdAt: ctx.clock.now(),
    })
    .returning(shown)
    .executeTakeFirstOrThrow();
}

export const importTaxonomyJob: Job<{ id: number; actorId: number | null }> = {
  name: 'job-roles.import-taxonomy',
  async run(ctx, { id, actorId }) {
    try {
      await runTaxonomyImport({ ...ctx, actor: { ...ctx.actor, id: actorId } }, id);
    } catch (err) {
      // The import now shows that it failed, and its owner decides whether to try again.
      if (!(err instanceof Problem)) ctx.log.error({ err }, 'taxonomy import failed');
    }
  },
};

export function startTaxonomyImport(outer: Context, { fileIds }: { fileIds: number[] }) {
  return transaction(outer, async (ctx) => {
    const created = await createTaxonomyImport(ctx, fileIds);
    await enqueue(ctx, importTaxonomyJob, { id: created.id, actorId: ctx.actor.id });
    return created;
  });
}

export async function getTaxonomy({ db }: Context) {
  // The import is read first, so that counts are never older than an import that says it is done.
  const latestImport = await db
    .selectFrom('taxonomyImports')
    .select(shown)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const totals = await db
    .selectFrom('jobRoles')
    .select([
      sql<number>`(select count(*) from skills)`.as('skills'),
      sql<number>`count(*)`.as('roles'),
      sql<number>`coalesce(sum(required_count + optional_count), 0)`.as('requirements'),
      sql<string[]>`array(select distinct source from skills where source is not null)`.as(
        'sources',
      ),
    ])
    .executeTakeFirstOrThrow();
  return { ...totals, latestImport: latestImport ?? null };
}

export async function skippedRelationsCsv(ctx: Context, id: number) {
  const { skipped } = found(
    await ctx.db
      .selectFrom('taxonomyImports')
      .select('skipped')
      .where('id', '=', id)
      .executeTakeFirst(),
  );
  return writeCsv(
    ['file', 'row', 'from', 'to', 'reason'],
    [(skipped ?? []).map(({ file, row, from, to, reason }) => [file, row, from, to, reason])],
  );
}
