import { isDeepStrictEqual } from 'node:util';
import type { SettingGroup, SettingValue } from '#contract/org.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import type { Caller } from '#platform/http/exchange.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { validate, type FieldError } from '#rules/field-errors.ts';
import { listSettings, registeredSettings, settingsCache } from './read-settings.ts';

const signInGroups = new Set<SettingGroup>(['signIn', 'signUp', 'security']);

interface Change {
  key: string;
  value: SettingValue;
  /** The version that the editor saw. Without one, the change always wins. */
  version?: number;
}

export function updateSettings(outer: Context, changes: readonly Change[], caller?: Caller) {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'settings');
    const { items: current } = await listSettings(ctx);
    const errors: FieldError[] = [];
    const changed = new Map<Setting, SettingValue>();

    for (const change of changes) {
      const { key } = change;
      const setting = registeredSettings(ctx).find((candidate) => candidate.key === key);
      const before = current.find((candidate) => candidate.key === key);
      if (!setting || !before) throw invalidField(key, 'unknownItem');

      const checked = validate(setting.schema, change.value);
      if (checked.errors) {
        errors.push(...checked.errors.map((error) => ({ ...error, field: key })));
        continue;
      }
      if (isDeepStrictEqual(checked.data, before.value)) continue;
      const mayChangeSignIn = can(ctx, 'MANAGE_SIGN_IN') && !ctx.actor.standing;
      if (signInGroups.has(setting.group) && !mayChangeSignIn)
        throw new Problem('signInSettingsClosed');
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
      changed.set(setting, before.value);
    }
    for (const [setting, before] of changed) {
      await setting.onChange?.(ctx, { before, caller }).catch((error: unknown) => {
        if (!(error instanceof Problem) || error.errors.length === 0) throw error;
        errors.push(...error.errors);
      });
    }
    if (errors.length > 0) throw new Problem('invalidInput', {}, errors);

    await settingsCache.forget(ctx, ctx.org.schema);
    return listSettings(ctx);
  });
}
