import type { SettingValue } from '#contract/org.ts';
import { today } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import type { Module, Setting } from '#platform/module.ts';
import type { Feature } from '#rules/features.ts';
import { isWhiteLabel, orgName, orgTimeZone } from './settings.ts';
import type { StoredSetting } from './tables.ts';

export const settingsCache = defineCache<Map<string, StoredSetting>>('settings');

const registered = new WeakMap<readonly Module[], Setting[]>();

export function registeredSettings({ services: { modules } }: Context): readonly Setting[] {
  const settings = registered.get(modules) ?? modules.flatMap((module) => module.settings ?? []);
  registered.set(modules, settings);
  return settings;
}

function storedSettings(ctx: Context) {
  return settingsCache.get(ctx, ctx.org.schema, async () => {
    const rows = await ctx.db.selectFrom('settings').selectAll().execute();
    return new Map(rows.map((row) => [row.key, row]));
  });
}

export async function readSetting<Value extends SettingValue>(
  ctx: Context,
  setting: Setting<Value>,
): Promise<Value> {
  const stored = (await storedSettings(ctx)).get(setting.key);
  // It passed this setting's schema when it was written.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return (stored?.value as Value | undefined) ?? setting.default;
}

export async function isFeatureEnabled(ctx: Context, feature: Feature): Promise<boolean> {
  if (feature === 'core') return true;
  const flag = registeredSettings(ctx).find((setting) => setting.feature === feature);
  if (!flag) return true;
  const isOn = (await readSetting(ctx, flag)) === true;
  return flag.decides ? flag.decides(ctx, isOn) : isOn;
}

/** What the platform calls itself here. */
export const productName = async (ctx: Context) =>
  (await readSetting(ctx, isWhiteLabel)) ? readSetting(ctx, orgName) : 'Trellis';

/** Today in the organisation's zone. */
export const orgToday = async (ctx: Context) =>
  today(ctx.clock, await readSetting(ctx, orgTimeZone));

export async function listSettings(ctx: Context) {
  const stored = await storedSettings(ctx);
  return {
    items: registeredSettings(ctx).map(
      ({ key, group, control, options, feature, default: value }) => ({
        key,
        options: options && [...options],
        feature,
        group,
        control,
        value,
        version: 0,
        ...stored.get(key),
      }),
    ),
  };
}
