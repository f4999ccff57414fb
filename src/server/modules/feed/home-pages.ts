import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/home-pages.ts';
import { checkGroupsExist, findGroupNames, ownGroupsAmong } from '#modules/appearance/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { feedLimits, type WidgetType } from '#rules/feed.ts';

type Fields = CheckedInput<typeof contract.createHomePage>;

const placed = (area: contract.Widget['area'], ...types: WidgetType[]) =>
  types.map((type) => ({ type, area, title: '', text: '' }));

const builtIn: contract.Arrangement = {
  container: 'final',
  widgets: [
    ...placed('main', 'assignments', 'in-progress', 'recommended', 'featured', 'following'),
    ...placed('side', 'plans', 'bestMatches', 'groups', 'activity'),
  ],
};

const selectPages = ({ db }: Context) =>
  db.selectFrom('homePages').orderBy('position').orderBy('id');

export async function getHome(ctx: Context): Promise<contract.Arrangement> {
  const rows = await selectPages(ctx).select('published').execute();
  const pages = rows.flatMap(({ published }) => published ?? []);
  const own = await ownGroupsAmong(
    ctx,
    pages.flatMap(({ groupIds }) => groupIds),
  );
  return (
    pages.find(({ groupIds }) => groupIds.some((id) => own.includes(id))) ??
    pages.find(({ groupIds }) => groupIds.length === 0) ??
    builtIn
  );
}

export async function listHomePages(ctx: Context) {
  const rows = await selectPages(ctx).selectAll().execute();
  const groups = await findGroupNames(
    ctx,
    rows.flatMap(({ draft }) => draft.groupIds),
  );
  const items = rows.map(({ draft, published, ...row }) => ({
    ...row,
    ...draft,
    groups: groups.filter(({ id }) => draft.groupIds.includes(id)),
    hasUnpublishedChanges: published !== null && !isDeepStrictEqual(published, draft),
  }));
  return { builtIn, items };
}

function change<Result>(outer: Context, work: (ctx: Context) => Promise<Result>) {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'home pages');
    return work(ctx);
  });
}

const audit = (ctx: Context, event: 'published' | 'withdrawn', { name }: { name: string }) =>
  recordAudit(ctx, `feed.home_${event}`, { details: { name } });

/** Checks a page, and gives the columns that saving it sets. */
async function prepare(ctx: Context, { name, isPublished, container, widgets, groupIds }: Fields) {
  const unnamed = widgets.findIndex(
    ({ type, extensionId }) => type === 'extension' && !extensionId,
  );
  if (unnamed >= 0) throw invalidField(`widgets.${unnamed}.extensionId`, 'required');
  const types = widgets
    .map(({ type, extensionId }) => (type === 'extension' ? extensionId : type))
    .filter((type) => type !== 'announcement');
  if (new Set(types).size < types.length) throw invalidField('widgets', 'repeated');
  await checkGroupsExist(ctx, 'groupIds', groupIds);
  const draft = jsonb({ container, widgets, groupIds });
  if (!isPublished) return { name, draft };

  if (widgets.length === 0) throw new Problem('layoutEmpty');
  const untitled = widgets.findIndex(({ type, title }) => type === 'announcement' && title === '');
  if (untitled >= 0) throw invalidField(`widgets.${untitled}.title`, 'required');
  await audit(ctx, 'published', { name });
  return { name, draft, published: draft, publishedAt: ctx.clock.now() };
}

export const createHomePage = (outer: Context, fields: Fields) =>
  change(outer, async (ctx) => {
    const others = await selectPages(ctx).select('position').execute();
    if (others.length >= feedLimits.layouts)
      throw new Problem('tooManyLayouts', { max: feedLimits.layouts });
    return ctx.db
      .insertInto('homePages')
      .values({ ...(await prepare(ctx, fields)), position: (others.at(-1)?.position ?? 0) + 1 })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

const findPage = async (ctx: Context, id: number) =>
  found(await selectPages(ctx).selectAll().where('id', '=', id).executeTakeFirst());

export const updateHomePage = (
  outer: Context,
  { id, version, ...fields }: CheckedInput<typeof contract.updateHomePage>,
) =>
  change(outer, async (ctx) => {
    if ((await findPage(ctx, id)).version !== version) throw new Problem('editConflict');
    const values = { ...(await prepare(ctx, fields)), version: version + 1 };
    await ctx.db.updateTable('homePages').set(values).where('id', '=', id).execute();
    return { id };
  });

export const unpublishHomePage = (outer: Context, { id }: { id: number }) =>
  change(outer, async (ctx) => {
    const page = await findPage(ctx, id);
    if (!page.published) return;
    const values = { published: null, publishedAt: null };
    await ctx.db.updateTable('homePages').set(values).where('id', '=', id).execute();
    await audit(ctx, 'withdrawn', page);
  });

export const deleteHomePage = (outer: Context, { id }: { id: number }) =>
  change(outer, async (ctx) => {
    await unpublishHomePage(ctx, { id });
    await ctx.db.deleteFrom('homePages').where('id', '=', id).execute();
  });

export const orderHomePages = (outer: Context, { ids }: { ids: number[] }) =>
  change(outer, async ({ db }) => {
    const position = sql<number>`coalesce(array_position(${ids}::bigint[], id), ${ids.length} + position)`;
    await db.updateTable('homePages').set({ position }).execute();
  });
