import * as contract from '#contract/org.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listSettings } from './read-settings.ts';
import { orgName, orgPrimaryColor, orgTimeZone, orgLanguage } from './settings.ts';
import { updateSettings } from './update-settings.ts';

export const org: Module = {
  name: 'org',
  permissions: { ADMIN_ONLY: 'admin', MANAGE_SETTINGS: 'org_admin' },
  settings: [orgName, orgPrimaryColor, orgTimeZone, orgLanguage],
  routes: [
    route(contract.listSettings, listSettings),
    route(contract.updateSettings, (ctx, { changes }) => updateSettings(ctx, changes)),
  ],
};
