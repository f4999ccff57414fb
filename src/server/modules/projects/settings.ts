import { switchSetting } from '#modules/org/api.ts';

/** Hides the form's "application required" field, and makes it true in whatever is saved. */
export const isApplicationAlwaysRequired = switchSetting(
  'isProjectApplicationRequiredHidden',
  'marketplace',
  false,
);
