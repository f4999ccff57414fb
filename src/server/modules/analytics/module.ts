import { recordPageEvent as pageEventEndpoint } from '#contract/analytics-events.ts';
import * as contract from '#contract/analytics.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listChoices } from './choices.ts';
import { readDashboard } from './dashboard.ts';
import { downloadCsv, downloadXlsx } from './download.ts';
import { refreshFacts, requestRefresh } from './facts/refresh.ts';
import { forgetPageEvents, recordPageEvent } from './page-events.ts';
import { checkAnalyst } from './policy.ts';
import { personalData } from './privacy.ts';
import { listRows } from './rows.ts';
import { analyticsSettings } from './settings.ts';
import { inGroup, inOrganisation } from './view.ts';

export const analytics: Module = {
  name: 'analytics',
  personalData,
  permissions: { MANAGE_ANALYTICS: 'admin', MANAGE_GROUP_ANALYTICS: 'admin' },
  settings: analyticsSettings,
  routes: [
    route(contract.getAnalytics, inOrganisation(readDashboard)),
    route(contract.listFigureRows, inOrganisation(listRows)),
    route(contract.downloadFigureCsv, inOrganisation(downloadCsv)),
    route(contract.downloadFigureXlsx, inOrganisation(downloadXlsx)),
    route(contract.getGroupAnalytics, inGroup(readDashboard)),
    route(contract.listGroupFigureRows, inGroup(listRows)),
    route(contract.downloadGroupFigureCsv, inGroup(downloadCsv)),
    route(contract.downloadGroupFigureXlsx, inGroup(downloadXlsx)),
    route(contract.listAnalyticsChoices, listChoices),
    route(contract.refreshAnalytics, (ctx) => {
      checkAnalyst(ctx);
      return requestRefresh(ctx);
    }),
    route(pageEventEndpoint, recordPageEvent),
  ],
  jobs: [refreshFacts, forgetPageEvents],
};
