import { menuKeys, type MenuItem, type saveMenu as endpoint } from '#contract/appearance.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { checkGroupsExist, findGroupNames, ownGroupsAmong } from './group-choices.ts';
import { isUnifiedNavigationEnabled } from './settings.ts';

type Menu = CheckedInput<typeof endpoint>;

const menuCache = defineCache<Menu>('menu');

const groupIdsIn = (items: MenuItem[]) => items.flatMap((item) => item.hiddenFromGroupIds);

/** Built-in entries that the stored menu does not know, such as a later release's, follow the rest. */
function loadMenu(ctx: Context): Promise<Menu> {
  return menuCache.get(ctx, ctx.org.schema, async () => {
    const stored = await ctx.db.selectFrom('menu').selectAll().executeTakeFirst();
    const { layout = 'navigation_v2', items = [], version = 0 } = stored ?? {};
    const added = menuKeys
      .filter((key) => !items.some((item) => item.key === key))
      .map((key) => ({ key, label: '', url: '', isHidden: false, hiddenFromGroupIds: [] }));
    return { layout, version, items: [...items, ...added] };
  });
}

export async function getMenu(ctx: Context) {
  const menu = await loadMenu(ctx);
  return { ...menu, groups: await findGroupNames(ctx, groupIdsIn(menu.items)) };
}

export function saveMenu(outer: Context, { layout, items, version }: Menu): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'menu');
    if ((await loadMenu(ctx)).version !== version) throw new Problem('editConflict');
    const builtIn = items.map(({ key }) => key).filter((key) => key !== 'link');
    if (new Set(builtIn).size < builtIn.length) throw invalidField('items', 'repeated');
    await checkGroupsExist(ctx, 'items', groupIdsIn(items));

    await ctx.db.deleteFrom('menu').execute();
    await ctx.db
      .insertInto('menu')
      .values({ layout, items: jsonb(items), version: version + 1 })
      .execute();
    await recordAudit(ctx, 'menu.changed');
    await menuCache.forget(ctx, ctx.org.schema);
  });
}

/** The actor's own menu. Unified navigation needs the organisation's setting, a menu laid out for it, and the permission. */
export async function navigationFor(ctx: Context) {
  const { layout, items } = await loadMenu(ctx);
  const ownGroupIds = await ownGroupsAmong(ctx, groupIdsIn(items));
  return {
    isUnified:
      (await readSetting(ctx, isUnifiedNavigationEnabled)) &&
      layout === 'navigation_v2' &&
      can(ctx, 'ENABLE_UNIFIED_NAVIGATION'),
    items: items.filter(
      ({ isHidden, hiddenFromGroupIds }) =>
        !isHidden && !hiddenFromGroupIds.some((id) => ownGroupIds.includes(id)),
    ),
  };
}
