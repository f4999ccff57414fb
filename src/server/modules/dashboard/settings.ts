import { z } from 'zod';
import type { Arrangement } from '#contract/dashboard.ts';
import { readSetting, switchSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';

const versions = ['v1', 'v2'] as const;

export const dashboardVersion: Setting<Arrangement> = {
  key: 'managerDashboardVersion',
  group: 'assignments',
  control: 'choice',
  options: versions,
  schema: z.enum(versions),
  default: 'v2',
};

export const isGalaxy = switchSetting('galaxy_manager_dashboard', 'assignments', false);

export const findArrangement = async (ctx: Context): Promise<Arrangement> =>
  (await readSetting(ctx, isGalaxy)) ? 'galaxy' : readSetting(ctx, dashboardVersion);
