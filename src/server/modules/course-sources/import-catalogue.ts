import { sql } from 'kysely';
import * as authoring from '#contract/authoring.ts';
import type * as contract from '#contract/course-sources.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { createCard, findSavedFields, lockCard, updateCard } from '#modules/content/api.ts';
import { findOwnFile } from '#modules/files/api.ts';
import { inBatches } from '#platform/batches.ts';
import { asPerson, transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { planCatalogue, type CatalogueChange } from './plan-catalogue.ts';
import { findSource, lockSource } from './sources.ts';
import { withdrawCourses } from './withdraw-courses.ts';

type Request = CheckedInput<typeof contract.importCatalogue>;
type ImportState = NonNullable<contract.CourseSource['latestImport']>;

/** Small, because the embedded database serves nobody else during a transaction. */
const batchSize = 10;

function noteState({ db }: Context, id: number, state: Partial<ImportState>) {
  return db
    .updateTable('courseSources')
    .set({ latestImport: sql<ImportState>`coalesce(latest_import, '{}') || ${jsonb(state)}` })
    .where('id', '=', id)
    .execute();
}

export function startCatalogueImport(outer: UserContext, request: Request) {
  return transaction(outer, async (ctx) => {
    const { latestImport } = await lockSource(ctx, request.id);
    if (latestImport?.state === 'running') throw new Problem('catalogueImportRunning');
    await findOwnFile(ctx, request.fileId);
    await noteState(ctx, request.id, {
      state: 'running',
      percent: 0,
      counts: null,
      failure: null,
      startedAt: ctx.clock.now().toISOString(),
    });
    await enqueue(ctx, importCatalogueJob, { ...request, actorId: ctx.actor.id });
    return findSource(ctx, request.id);
  });
}

export const importCatalogueJob: Job<Request & { actorId: number }> = {
  name: 'course-sources.import-catalogue',
  async run(ctx, { actorId, ...request }) {
    try {
      const counts = await importCatalogue(asPerson(ctx, actorId), request);
      await noteState(ctx, request.id, { state: 'done', percent: 100, counts });
    } catch (err) {
      if (!(err instanceof Problem)) ctx.log.error({ err }, 'catalogue import failed');
      await noteState(ctx, request.id, { state: 'failed', failure: toFailure(err) });
    }
  },
};

export async function importCatalogue(outer: UserContext, { id, fileId, archivesAbsent }: Request) {
  const source = await findSource(outer, id);
  const { changes, absentIds, counts } = await planCatalogue(outer, id, fileId);
  const batches = inBatches(changes, batchSize);
  for (const [index, batch] of batches.entries()) {
    await transaction(outer, async (ctx) => {
      for (const change of batch) await saveCourse(ctx, source, change);
    });
    if (source.latestImport)
      await noteState(outer, id, { percent: Math.floor(((index + 1) / batches.length) * 99) });
  }
  if (archivesAbsent) await withdrawCourses(outer, absentIds);
  await transaction(outer, (ctx) =>
    recordAudit(ctx, 'course_source.imported', {
      details: { sourceId: id, provider: source.name, ...counts, archivesAbsent },
    }),
  );
  return counts;
}

async function saveCourse(
  ctx: UserContext,
  source: { id: number; name: string },
  change: CatalogueChange,
) {
  const { externalId, launchUrl, rowHash, fields } = change;
  const fresh = { cardType: 'external_course', provider: source.name, ...fields };
  const id = change.cardId ?? (await createCard(ctx, authoring.createCard.input.parse(fresh)));
  await ctx.db
    .insertInto('externalCourses')
    .values({ cardId: id, sourceId: source.id, externalId, launchUrl, rowHash })
    .onConflict((conflict) => conflict.column('cardId').doUpdateSet({ launchUrl, rowHash }))
    .execute();

  // What the file does not hold stays as curators set it: the audience, the cover, the levels of skills.
  const { version } = await lockCard(ctx, id);
  const saved = await findSavedFields(ctx, id);
  const skills = fields.skills?.map(
    (skill) => saved?.skills.find((own) => own.id === skill.id) ?? skill,
  );
  const next = {
    ...saved,
    ...fields,
    skills: skills ?? saved?.skills,
    id,
    version,
    status: 'published',
  };
  await updateCard(ctx, authoring.updateCard.input.parse(next));
}
