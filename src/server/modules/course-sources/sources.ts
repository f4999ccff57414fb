import { sql } from 'kysely';
import type { SourceFields } from '#contract/course-sources.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { isSameOrigin } from '#platform/outgoing/addresses.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { found, Problem, refuseTaken } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { withdrawCoursesJob } from './withdraw-courses.ts';

function selectSources({ db }: Context) {
  return db
    .selectFrom('courseSources as source')
    .selectAll()
    .select([
      sql<boolean>`sealed_token is not null`.as('hasToken'),
      sql<boolean>`push_key_hash is not null`.as('hasPushKey'),
      sql<number>`(
        select count(*) from external_courses join cards on cards.id = card_id where source_id = source.id and status = 'published'
      )`.as('courses'),
    ])
    .where('removedAt', 'is', null);
}

export const listSources = async (ctx: Context) => ({
  items: await selectSources(ctx).orderBy(byName('name')).execute(),
});

export const findSource = async (ctx: Context, id: number) =>
  found(await selectSources(ctx).where('id', '=', id).executeTakeFirst());

/** Makes other changes to the source wait until this transaction ends. */
export async function lockSource(ctx: Context, id: number) {
  await ctx.db
    .selectFrom('courseSources')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .execute();
  return findSource(ctx, id);
}

const audit = (ctx: Context, change: 'created' | 'changed' | 'removed', id: number, name: string) =>
  recordAudit(ctx, `course_source.${change}`, { details: { sourceId: id, provider: name } });

export function createSource(outer: Context, { token, ...fields }: SourceFields) {
  return transaction(outer, async (ctx) => {
    const { id } = await ctx.db
      .insertInto('courseSources')
      .values({ ...fields, sealedToken: token ? ctx.services.secrets.seal(token) : null })
      .returning('id')
      .executeTakeFirstOrThrow()
      .catch(refuseTaken('name'));
    await audit(ctx, 'created', id, fields.name);
    return findSource(ctx, id);
  });
}

export function updateSource(
  outer: Context,
  { id, version, token, ...fields }: SourceFields & { id: number; version: number },
) {
  return transaction(outer, async (ctx) => {
    const before = await lockSource(ctx, id);
    if (before.version !== version) throw new Problem('editConflict');
    const kept =
      token === null && isSameOrigin(before.progressUrl, fields.progressUrl)
        ? before.sealedToken
        : null;
    await ctx.db
      .updateTable('courseSources')
      .set({
        ...fields,
        version: version + 1,
        sealedToken: token ? ctx.services.secrets.seal(token) : kept,
      })
      .where('id', '=', id)
      .execute()
      .catch(refuseTaken('name'));
    await audit(ctx, 'changed', id, fields.name);
    return findSource(ctx, id);
  });
}

export function removeSource(outer: UserContext, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    const { name, latestImport } = await lockSource(ctx, id);
    if (latestImport?.state === 'running') throw new Problem('catalogueImportRunning');
    await ctx.db
      .updateTable('courseSources')
      .set({ removedAt: ctx.clock.now(), sealedToken: null, pushKeyHash: null })
      .where('id', '=', id)
      .execute();
    await audit(ctx, 'removed', id, name);
    await enqueue(ctx, withdrawCoursesJob, { sourceId: id, actorId: ctx.actor.id });
  });
}

export function createPushKey(outer: Context, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    const { name } = await lockSource(ctx, id);
    const key = newToken();
    await ctx.db
      .updateTable('courseSources')
      .set({ pushKeyHash: hashToken(key) })
      .where('id', '=', id)
      .execute();
    await audit(ctx, 'changed', id, name);

    return { key, url: ownUrl(ctx, `/api/v1/course-sources/${id}/progress`).href };
  });
}
