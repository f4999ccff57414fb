import { createCard as createCardEndpoint } from '#contract/authoring.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { ScormReport } from '#contract/scorm-course.ts';
import type { importScormPackage } from '#contract/scorm.ts';
import { createCard } from '#modules/content/api.ts';
import {
  discardIfUnused,
  fileScanned,
  findFiles,
  findReadable,
  unpackedKey,
  withFile,
} from '#modules/files/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { inBatches } from '#platform/batches.ts';
import { can, transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { fold } from './package/addresses.ts';
import { refusalIn, unpackZip } from './package/check.ts';

export async function importPackage(
  outer: UserContext,
  { fileId, createsCard }: CheckedInput<typeof importScormPackage>,
): Promise<{ id: number; packageId: number }> {
  if (createsCard && !can(outer, 'CREATE_CONTENT')) throw new Problem('forbidden');
  const { name, contentType } = await findReadable(outer, fileId);
  if (contentType !== 'application/zip') {
    await discardIfUnused(outer, fileId);
    throw new Problem('scormNotZip');
  }

  return transaction(outer, async (ctx) => {
    const createdAt = ctx.clock.now();
    const { id: packageId } = await ctx.db
      .insertInto('scormPackages')
      .values({ fileId, name, createdAt, state: 'waiting' })
      .onConflict((conflict) => conflict.column('fileId').doUpdateSet({ name }))
      .returning('id')
      .executeTakeFirstOrThrow();
    await enqueue(ctx, unpackPackage, { packageId });
    return ctx.db
      .insertInto('scormImports')
      .values({ packageId, createsCard, createdAt, importedBy: ctx.actor.id })
      .returning(['id', 'packageId'])
      .executeTakeFirstOrThrow();
  });
}

interface Waiting {
  id: number;
  fileId: number;
  key: string;
}

const updateUnfinished = (ctx: Context, id: number) =>
  ctx.db
    .updateTable('scormPackages')
    .where('id', '=', id)
    .where('state', 'in', ['waiting', 'unpacking']);

async function fail(
  ctx: Context,
  { id, fileId, key }: Waiting,
  error: unknown,
  report?: ScormReport,
) {
  if (!(error instanceof Problem)) ctx.log.error({ err: error }, 'a SCORM import failed');
  const failed = await updateUnfinished(ctx, id)
    .set({ state: 'failed', fileId: null, failure: jsonb(toFailure(error)) })
    .set({ report: report ? jsonb(report) : null })
    .returning('id')
    .executeTakeFirst();
  if (!failed) return;
  await ctx.services.store.remove(unpackedKey(key));
  await discardIfUnused(ctx, fileId);
}

async function unpack(outer: Context, waiting: Waiting): Promise<void> {
  const { id: packageId, fileId, key } = waiting;
  const [file] = await findFiles(outer, [fileId]);
  if (file?.availability === 'processing') return;
  if (file?.availability === 'blocked')
    throw new Problem(file.scan === 'detected' ? 'MalwareDetected' : 'fileUnscanned');

  async function onProgress(percent: number) {
    await updateUnfinished(outer, packageId).set({ state: 'unpacking', percent }).execute();
  }
  await onProgress(0);
  const { course, report, files } = await withFile(outer, fileId, (path) =>
    unpackZip(path, {
      onProgress,
      keep: (content) => outer.services.store.put(unpackedKey(key), content),
    }),
  );
  const refusal = refusalIn(report.findings);
  if (refusal) return fail(outer, waiting, refusal, report);

  await transaction(outer, async (ctx) => {
    const finished = await updateUnfinished(ctx, packageId)
      .set({ state: 'ready', percent: 100, course: jsonb(course), report: jsonb(report) })
      .returning('id')
      .executeTakeFirst();
    if (!finished) return;
    const rows = files.map((each) => ({ ...each, packageId, foldedPath: fold(each.path) }));
    for (const batch of inBatches(rows, 1000))
      await ctx.db.insertInto('scormFiles').values(batch).execute();
  });
}

/** Makes the drafts that were asked for, each as its importer. */
function createCards(outer: Context, packageId: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    const imports = await ctx.db
      .selectFrom('scormImports as import')
      .innerJoin('scormPackages as package', 'package.id', 'packageId')
      .select(['import.id', 'importedBy', 'fileId', 'name', 'report'])
      .where('packageId', '=', packageId)
      .where('state', '=', 'ready')
      .where('createsCard', '=', true)
      .where('cardId', 'is', null)
      .forUpdate('import')
      .execute();
    for (const { id, importedBy, fileId, name, report } of imports) {
      const author = { ...ctx, actor: { ...(await loadActor(ctx, importedBy)), id: importedBy } };
      if (!can(author, 'CREATE_CONTENT')) continue;
      const draft = (title: string) => ({ cardType: 'scorm', title, scorm: { fileId } });
      const { input } = createCardEndpoint;
      const titled = input.safeParse(draft((report?.title ?? '').slice(0, 200).toWellFormed()));
      const cardId = await createCard(author, titled.data ?? input.parse(draft(name.slice(-200))));
      await ctx.db.updateTable('scormImports').set({ cardId }).where('id', '=', id).execute();
    }
  });
}

export const unpackPackage: Job<{ packageId: number }> = {
  name: 'scorm.unpack',
  async run(ctx, { packageId }) {
    const waiting = await ctx.db
      .selectFrom('scormPackages as package')
      .innerJoin('files', 'files.id', 'fileId')
      .select(['package.id', 'files.id as fileId', 'key'])
      .where('package.id', '=', packageId)
      .where('state', 'in', ['waiting', 'unpacking'])
      .executeTakeFirst();
    if (waiting) {
      await unpack(ctx, waiting).catch((error: unknown) => {
        // The store or the database is away, which says nothing of the zip.
        if (error instanceof Problem && error.status === 503) throw error;
        return fail(ctx, waiting, error);
      });
    }
    await createCards(ctx, packageId);
  },
};

export const unpackWhenScanned = fileScanned.subscribe({
  name: 'scorm.unpack-when-scanned',
  inTransaction: true,
  async run(ctx, { fileId }) {
    const waiting = await ctx.db
      .selectFrom('scormPackages')
      .select('id')
      .where('fileId', '=', fileId)
      .where('state', '=', 'waiting')
      .executeTakeFirst();
    if (waiting) await enqueue(ctx, unpackPackage, { packageId: waiting.id });
  },
});
