import { z } from 'zod';
import { flag } from '#modules/org/api.ts';
import type { Setting } from '#platform/module.ts';
import { monthNames } from '#rules/analytics-periods.ts';

export const financialYearStart: Setting<(typeof monthNames)[number]> = {
  key: 'financialYearStart',
  group: 'general',
  control: 'choice',
  options: monthNames,
  schema: z.enum(monthNames),
  default: 'january',
};

export const pageEventRetentionDays: Setting<number> = {
  key: 'pageEventRetentionDays',
  group: 'privacy',
  control: 'number',
  schema: z.int().min(0).max(1830),
  // Enough to compare a year with the one before.
  default: 760,
};

export const analyticsSettings = [
  flag('isPerformanceAnalyticsEnabled', 'analytics', true),
  flag('isTeamAnalyticsEnabled', 'groupAnalytics', true),
  financialYearStart,
  pageEventRetentionDays,
];
