import { requiredText, timeZone } from '#contract/common.ts';
import type { Setting } from '#platform/module.ts';
import { colourSetting, switchSetting } from './define-setting.ts';

export const orgName: Setting<string> = {
  key: 'orgName',
  group: 'general',
  control: 'text',
  schema: requiredText(100),
  default: 'Trellis',
};

export const orgPrimaryColor = colourSetting('orgPrimaryColor', '#38b6a0');

export const isWhiteLabel = switchSetting('isWhiteLabel', 'branding', false);

export const orgTimeZone: Setting<string> = {
  key: 'orgTimeZone',
  group: 'general',
  control: 'timeZone',
  schema: timeZone,
  default: 'UTC',
};
