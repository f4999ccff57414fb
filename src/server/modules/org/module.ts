import * as contract from '#contract/org.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { offeredLanguages, orgDateFormat, orgLanguage } from './languages.ts';
import { personalData } from './privacy.ts';
import { listSettings } from './read-settings.ts';
import { isWhiteLabel, orgName, orgPrimaryColor, orgTimeZone } from './settings.ts';
import { updateSettings } from './update-settings.ts';

export const org: Module = {
  name: 'org',
  personalData,
  permissions: {
    ADMIN_ONLY: 'admin',
    MANAGE_SETTINGS: 'org_admin',
    MANAGE_ORGANISATIONS: 'super_admin',
  },
  settings: [
    orgName,
    orgPrimaryColor,
    isWhiteLabel,
    orgTimeZone,
    orgLanguage,
    offeredLanguages,
    orgDateFormat,
  ],
  routes: [
    route(contract.listSettings, listSettings),
    route(contract.updateSettings, (ctx, { changes }, caller) =>
      updateSettings(ctx, changes, caller),
    ),
  ],
};
