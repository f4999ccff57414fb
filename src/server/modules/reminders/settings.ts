import { z } from 'zod';
import { choicesSetting } from '#modules/org/api.ts';
import type { Setting } from '#platform/module.ts';

const dayCounts = ['1', '3', '7', '14', '21', '30', '90', '180'];

export const daysBefore = choicesSetting('reminderDaysBefore', 'assignments', dayCounts, [
  '1',
  '7',
]);

export const daysAfter = choicesSetting('reminderDaysAfter', 'assignments', dayCounts, [
  '1',
  '7',
  '30',
]);

const delays = ['never', ...dayCounts];

export const escalationDays: Setting<string> = {
  key: 'escalationDays',
  group: 'assignments',
  control: 'choice',
  options: delays,
  schema: z.enum(delays),
  default: '7',
};
