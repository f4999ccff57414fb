import { switchSetting } from '#modules/org/api.ts';

export const isLrsEnabled = switchSetting('isLrsEnabled', 'features', false);
