import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import type { SettingValue } from '#platform/module.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { validate } from '#rules/field-errors.ts';
import { listSettings, registeredSettings, settingsCache } from './read-settings.ts';

interface Change {
  key: string;
  value: SettingValue;
  /** The version that the editor saw. Without one, the change always wins. */
  version?: number;
}

export function updateSettings(outer: Context, changes: readonly Change[]) {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'settings');
    const { items: current } = await listSettings(ctx);

    for (const change of changes) {
      const { key } = change;
      const setting = registeredSettings(ctx).find((candidate) => candidate.key === key);
      const before = current.find((candidate) => candidate.key === key);
      if (!setting || !before) throw invalidField(key, 'unknownItem');

      const checked = validate(setting.schema, change.value);
      if (checked.errors)
        throw new Problem(
          'invalidInput',
          {},
          checked.errors.map((error) => ({ ...error, field: key })),
        );
      if (checked.data === before.value) continue;
      if ((change.version ?? before.version) !== before.version) throw new Problem('editConflict');

      const stored = { value: jsonb(checked.data), version: before.version + 1 };
      await ctx.db
        .insertInto('settings')
        .values({ key, ...stored })
        .onConflict((conflict) => conflict.column('key').doUpdateSet(stored))
        .execute();
      await recordAudit(ctx, 'setting.changed', {
        details: { key, before: before.value, after: checked.data },
      });
    }

    await settingsCache.forget(ctx, ctx.org.schema);
    return listSettings(ctx);
  });
}
