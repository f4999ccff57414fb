import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/taxonomy.ts';
import { findOwnFile } from '#modules/files/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { found, Problem } from '#platform/problem.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { hasChosenRoles } from '../adopt-roles.ts';
import { runTaxonomyImport } from './import-taxonomy.ts';

type Request = CheckedInput<typeof contract.startTaxonomyImport>;

const shownTo = ({ actor }: Context) =>
  [
    'id',
    'fileIds',
    'fileNames',
    'isDryRun',
    sql<boolean>`is_dry_run and state = 'done' and requested_by is not distinct from ${actor.id} and not exists (
    select from jsonb_array_elements(file_ids) as given (file_id) where not exists (select from files where id = file_id::bigint)
  )`.as('canConfirm'),
    'state',
    'progress',
    'counts',
    'tables',
    'newSkills',
    sql<contract.Rejection[]>`jsonb_path_query_array(rejected, '$[0 to 19]')`.as('rejected'),
    'failure',
    'createdAt',
  ] as const;

export async function createTaxonomyImport(
  ctx: Context,
  { fileIds, isDryRun, isForLibrary }: Request,
) {
  const fileNames: string[] = [];
  for (const id of fileIds) fileNames.push((await findOwnFile(ctx, id)).name);
  return ctx.db
    .insertInto('taxonomyImports')
    .values({
      fileIds: jsonb(fileIds),
      fileNames: jsonb(fileNames),
      isDryRun,
      isForLibrary,
      tables: jsonb([]),
      newSkills: jsonb([]),
      rejected: jsonb([]),
      state: 'reading',
      requestedBy: ctx.actor.id,
      createdAt: ctx.clock.now(),
    })
    .returning(shownTo(ctx))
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

export function startTaxonomyImport(outer: Context, request: Request) {
  return transaction(outer, async (ctx) => {
    const created = await createTaxonomyImport(ctx, request);
    await enqueue(ctx, importTaxonomyJob, { id: created.id, actorId: ctx.actor.id });
    return created;
  });
}

export async function getTaxonomy(ctx: Context) {
  const { db } = ctx;
  // The import is read first, so that counts are never older than an import that says it is done.
  const latestImport = await db
    .selectFrom('taxonomyImports')
    .select(shownTo(ctx))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const totals = await db
    .selectFrom('jobRoles')
    .select([
      sql<number>`(select count(*) from skills where retired_at is null)`.as('skills'),
      sql<number>`count(*) filter (where not is_adopted)`.as('libraryRoles'),
      sql<number>`count(*)`.as('roles'),
      sql<number>`coalesce(sum(required_count + optional_count), 0)`.as('requirements'),
      sql<
        string[]
      >`array(select source from skills where source is not null union select source from job_roles where source is not null order by 1)`.as(
        'sources',
      ),
    ])
    .executeTakeFirstOrThrow();
  return { ...totals, isForLibrary: await hasChosenRoles(ctx), latestImport: latestImport ?? null };
}

const findReport = async ({ db }: Context, id: number) =>
  found(
    await db
      .selectFrom('taxonomyImports')
      .select(['skipped', 'rejected'])
      .where('id', '=', id)
      .executeTakeFirst(),
  );

export async function rejectedRowsCsv(ctx: Context, id: number) {
  const { rejected } = await findReport(ctx, id);
  return writeCsv(
    ['file', 'row', 'column', 'reason'],
    [rejected.map(({ file, row, column, reason }) => [file, row, column, reason])],
  );
}

export async function skippedRelationsCsv(ctx: Context, id: number) {
  const { skipped } = await findReport(ctx, id);
  return writeCsv(
    ['file', 'row', 'from', 'to', 'reason'],
    [(skipped ?? []).map(({ file, row, from, to, reason }) => [file, row, from, to, reason])],
  );
}
