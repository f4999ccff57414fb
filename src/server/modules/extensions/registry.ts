import type { Extension, ExtensionFields } from '#contract/extensions.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import { byName, jsonb, lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { extensionLimits } from '#rules/extensions.ts';

const registryCache = defineCache<Extension[]>('extensions');

export const loadRegistry = (ctx: Context) =>
  registryCache.get(ctx, ctx.org.schema, () =>
    ctx.db.selectFrom('extensions').selectAll().orderBy(byName('title')).orderBy('id').execute(),
  );

export const listExtensions = async (ctx: Context) => ({
  items: await loadRegistry(ctx),
  canTestLoader: ctx.services.config.environment !== 'production',
});

/** Makes one change to the registry, and records where the code came from and who gets it. */
function change(
  outer: Context,
  event: 'registered' | 'changed' | 'removed',
  work: (ctx: Context, registry: Extension[]) => Promise<Extension>,
) {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'extensions');
    const extension = await work(ctx, await loadRegistry(ctx));
    const { id, title, name, tenant, manifestUrl, pageModule, widgetModule, audience } = extension;
    await recordAudit(ctx, `extension.${event}`, {
      details: {
        extensionId: id,
        title,
        name,
        tenant,
        manifestUrl,
        pageModule,
        widgetModule,
        extensionAudience: audience,
      },
    });
    await registryCache.forget(ctx, ctx.org.schema);
    return extension;
  });
}

function columnsOf(fields: ExtensionFields, others: Extension[]) {
  if (others.some(({ name, tenant }) => name === fields.name && tenant === fields.tenant))
    throw invalidField('name', 'nameTaken');
  if (!fields.pageModule && !fields.widgetModule) throw invalidField('pageModule', 'pageOrWidget');
  const isInMenu = fields.isInMenu && fields.pageModule !== '';
  return { ...fields, isInMenu, settings: jsonb(fields.settings) };
}

export const registerExtension = (outer: Context, fields: ExtensionFields) =>
  change(outer, 'registered', async ({ db }, registry) => {
    if (registry.length >= extensionLimits.extensions)
      throw new Problem('tooManyExtensions', { max: extensionLimits.extensions });
    return db
      .insertInto('extensions')
      .values(columnsOf(fields, registry))
      .returningAll()
      .executeTakeFirstOrThrow();
  });

export const updateExtension = (
  outer: Context,
  { id, version, ...fields }: ExtensionFields & { id: number; version: number },
) =>
  change(outer, 'changed', async ({ db }, registry) => {
    if (found(registry.find((one) => one.id === id)).version !== version)
      throw new Problem('editConflict');
    const others = registry.filter((one) => one.id !== id);
    return db
      .updateTable('extensions')
      .set({ ...columnsOf(fields, others), version: version + 1 })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });

export const removeExtension = (outer: Context, { id }: { id: number }) =>
  change(outer, 'removed', async ({ db }) =>
    found(await db.deleteFrom('extensions').where('id', '=', id).returningAll().executeTakeFirst()),
  );
