import { sql } from 'kysely';
import { z } from 'zod';
import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import type { PersonRule } from '#platform/personal-data.ts';
import { retentionRules, type RetentionRule } from '#rules/privacy.ts';

const settingOf = (key: RetentionRule): Setting<number> => ({
  key,
  group: 'privacy',
  control: 'number',
  schema: z.int().min(0).max(100),
  default: 0,
});

export const retentionSettings = retentionRules.map(settingOf);

/** For a rule's rows: whether each must still be kept, and until when. */
export async function retentionOf(ctx: Context, { retention }: PersonRule) {
  const years = retention ? await readSetting(ctx, settingOf(retention.rule)) : 0;
  if (!retention || years === 0)
    return { isKept: sql<boolean>`false`, until: sql<Date | null>`null::timestamptz` };
  const until = sql<Date | null>`(${retention.since} + make_interval(years => ${years}))`;
  return { isKept: sql<boolean>`${until} > ${ctx.clock.now()}`, until };
}
