import { getAnalytics, getGroupAnalytics } from '#contract/analytics.ts';
import { dashboardNames, groupDashboardNames } from '#rules/analytics-dashboards.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const forGroup = { guard: getGroupAnalytics, load: () => import('./GroupAnalyticsPage.tsx') };

export const analyticsPages: PageEntry[] = [
  ...dashboardNames.map((name) => ({
    path: paths.analytics(name),
    guard: getAnalytics,
    load: () => import('./AnalyticsPage.tsx'),
  })),
  ...groupDashboardNames.map((name) => ({ path: paths.analytics(name), ...forGroup })),
  { path: paths.group({ slug: ':slug' }, 'analytics'), ...forGroup },
];

export const analyticsRedirects = { '/analytics/*': paths.analytics() };
