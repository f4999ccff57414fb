import * as contract from '#contract/analytics.ts';
import { urlOf } from '#contract/endpoint.ts';
import {
  groupFigures,
  type dashboardNames,
  type groupDashboardNames,
  type PanelName,
} from '#rules/analytics-dashboards.ts';
import type { Comparison } from '#rules/analytics-periods.ts';
import { call } from '#web/lib/api.ts';
import type { Opened } from './use-choices.ts';

type Choices = contract.AnalyticsFilters & { compare: Comparison };

/** Where a dashboard on the page gets its figures: the organisation's endpoints, or a group's. */
export interface Source {
  key: unknown[];
  dashboard: (part?: { panel: PanelName; page: number }) => Promise<contract.DashboardData>;
  rows: (opened: Opened, page: number, pageSize: number) => Promise<contract.FigureRows>;
  files: (opened: Opened) => { csv: string; xlsx: string };
}

export function organisationSource(
  dashboard: (typeof dashboardNames)[number],
  { compare, ...filters }: Choices,
): Source {
  const inputOf = ({ figure, by, key, unitKey, period }: Opened) => ({
    ...filters,
    ...period,
    figure,
    by,
    key,
    unitKey,
  });
  return {
    key: [contract.getAnalytics.name, dashboard, filters, compare],
    dashboard: (part) => call(contract.getAnalytics, { dashboard, compare, ...filters, ...part }),
    rows: (opened, page, pageSize) =>
      call(contract.listFigureRows, { ...inputOf(opened), page, pageSize }),
    files: (opened) => ({
      csv: urlOf(contract.downloadFigureCsv, inputOf(opened)),
      xlsx: urlOf(contract.downloadFigureXlsx, inputOf(opened)),
    }),
  };
}

export function groupSource(
  dashboard: (typeof groupDashboardNames)[number],
  { compare, ...filters }: Pick<Choices, 'from' | 'to' | 'compare'> & { groupId: number },
): Source {
  const inputOf = ({ figure, by, key, period }: Opened) => ({
    ...filters,
    ...period,
    figure: groupFigures.find((name) => name === figure) ?? groupFigures[0],
    by: by === 'item' || by === 'kind' ? by : undefined,
    key,
  });
  return {
    key: [contract.getGroupAnalytics.name, dashboard, filters, compare],
    dashboard: (part) =>
      call(contract.getGroupAnalytics, { dashboard, compare, ...filters, ...part }),
    rows: (opened, page, pageSize) =>
      call(contract.listGroupFigureRows, { ...inputOf(opened), page, pageSize }),
    files: (opened) => ({
      csv: urlOf(contract.downloadGroupFigureCsv, inputOf(opened)),
      xlsx: urlOf(contract.downloadGroupFigureXlsx, inputOf(opened)),
    }),
  };
}
