import { z } from 'zod';
import { flag } from '#modules/org/api.ts';
import type { Setting } from '#platform/module.ts';

export const yearlyHours: Setting<number> = {
  key: 'clcYearlyHours',
  group: 'records',
  control: 'number',
  schema: z.int().min(1).max(2000),
  default: 40,
};

export const recordSettings = [
  flag('enable_learning_transcript_download', 'transcriptDownload', true, 'records'),
  flag('isClcActive', 'learningCredits', false, 'records'),
  yearlyHours,
];
