import { z } from 'zod';
import type { Setting } from '#platform/module.ts';

/** How long before its expiry a certificate's holder is reminded, and may renew it. With 0, they renew once it has expired. */
export const reminderDays: Setting<number> = {
  key: 'certificateReminderDays',
  group: 'general',
  control: 'number',
  schema: z.int().min(0).max(365),
  default: 30,
};
