import { listReports } from '#contract/reports.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const guard = listReports;

export const reportPages: PageEntry[] = [
  { path: paths.reports, guard, load: () => import('./ReportsPage.tsx') },
  { path: paths.newReport, guard, load: () => import('./BuilderPage.tsx') },
  { path: paths.report(':id'), guard, load: () => import('./ReportPage.tsx') },
  { path: paths.editReport(':id'), guard, load: () => import('./BuilderPage.tsx') },
];
