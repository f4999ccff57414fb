import * as accounts from '#contract/accounts.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import {
  endDelegationsOfLeavers,
  listDelegates,
  listPossibleDelegates,
  setDelegates,
} from './delegates.ts';
import { applyImportJob, previewImportJob } from './import/background.ts';
import { importRoutes } from './import/routes.ts';
import { keepUsedLocations } from './keep-used-locations.ts';
import type { JobRoleNames } from './options.ts';
import { personalData } from './privacy.ts';
import { routes } from './routes.ts';
import { showSecondaryManager } from './secondary-managers.ts';
import { applyUnitChanges } from './units/change-unit.ts';

export const people = (jobRoles: JobRoleNames): Module => ({
  name: 'people',
  personalData,
  permissions: { MANAGE_PEOPLE: 'admin', MANAGE_ROLES: 'org_admin' },
  settings: [showSecondaryManager],
  routes: [
    ...routes(jobRoles),
    ...importRoutes,
    route(accounts.listDelegates, listDelegates),
    route(accounts.listPossibleDelegates, listPossibleDelegates),
    route(accounts.setDelegates, setDelegates),
  ],
  jobs: [previewImportJob, applyImportJob, applyUnitChanges],
  subscriptions: [keepUsedLocations, endDelegationsOfLeavers],
});
