import { z } from 'zod';
import { flag, switchSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Setting } from '#platform/module.ts';
import { limits } from '#rules/limits.ts';

export const sessionHours: Setting<number> = {
  key: 'sessionHours',
  group: 'security',
  control: 'number',
  schema: z.int().min(1).max(2160),
  default: 168,
};

/** In minutes, or 0 for none. */
export const idleTimeout: Setting<number> = {
  key: 'web_session_timeout',
  group: 'security',
  control: 'number',
  schema: z
    .int()
    .min(0)
    .max(10_080)
    .refine((minutes) => minutes === 0 || minutes > limits.idleWarningMinutes, 'idleTimeout'),
  default: 0,

  // Or a longer timeout would bring back the sessions that the shorter one had ended.
  async onChange({ db, clock }, { before }) {
    if (before === 0) return;
    await db
      .deleteFrom('sessions')
      .where('activeAt', '<=', fromNow(clock, -Number(before), 'minutes'))
      .execute();
  },
};

const mfaPolicies = ['off', 'optional', 'administrators', 'everyone'] as const;

export const mfaPolicy: Setting<(typeof mfaPolicies)[number]> = {
  key: 'mfaPolicy',
  group: 'signIn',
  control: 'choice',
  options: mfaPolicies,
  schema: z.enum(mfaPolicies),
  default: 'optional',
};

export const isMfaAskedAfterSso = switchSetting('isMfaAskedAfterSso', 'signIn', false);
export const passwordResetFlag = flag('isPasswordResetEnabled', 'passwordReset', true, 'signIn');
export const proxiesFlag = flag('areProxiesEnabled', 'proxies', true);
