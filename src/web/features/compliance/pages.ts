import { getComplianceSummary } from '#contract/compliance.ts';
import { paths } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const load = () => import('./ReportPage.tsx');

export const compliancePages: PageEntry[] = [
  { path: paths.teamCompliance, guard: { ...getComplianceSummary, access: ['LEAD_TEAM'] }, load },
  {
    path: paths.compliance,
    guard: {
      ...getComplianceSummary,
      access: ['MANAGE_ASSIGNMENTS', 'MANAGE_UNIT_ASSIGNMENTS', 'MANAGE_RECORDS'],
      standings: openTo.usual,
    },
    load,
  },
];
