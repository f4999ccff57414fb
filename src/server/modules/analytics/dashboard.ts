import type { AnalyticsFilters, DashboardData } from '#contract/analytics.ts';
import { readSetting } from '#modules/org/api.ts';
import { dashboards, type DashboardName, type PanelName } from '#rules/analytics-dashboards.ts';
import { figures, type FigureName } from '#rules/analytics-figures.ts';
import {
  comparedPeriod,
  monthNames,
  type Comparison,
  type Days,
} from '#rules/analytics-periods.ts';
import { factSources } from '#rules/analytics.ts';
import { findFreshness, requestRefresh } from './facts/refresh.ts';
import { readPanel } from './panels.ts';
import { isOffered, openReader, type Reader } from './reader.ts';
import { financialYearStart } from './settings.ts';
import type { View } from './view.ts';

interface Input extends AnalyticsFilters {
  dashboard: DashboardName;
  compare: Comparison;
  panel?: PanelName;
  page: number;
}

async function readHeadline({ view, read }: Reader, figure: FigureName, compared: Days | null) {
  if (!(await isOffered(view, figure))) return null;
  const hasPast = factSources[figures[figure].source].time !== 'today';
  const [now, before] = await Promise.all([
    read(figure, view.period),
    hasPast && compared ? read(figure, compared) : null,
  ]);
  return { figure, ...now.at(0), compared: before && before.at(0) };
}

export async function readDashboard(view: View, { dashboard, compare, panel, page }: Input) {
  const { ctx, today, period, chosen, isLimited } = view;
  const { refreshedAt, requestedAt } = await findFreshness(ctx);
  if (!refreshedAt) await requestRefresh(ctx);

  const compared = comparedPeriod(period, compare);
  const reader = openReader(view, compared ? [period, compared] : [period]);
  const layout = dashboards[dashboard];
  const headlineNames = refreshedAt && !panel ? layout.headlines : [];
  const panelNames = refreshedAt ? layout.panels.filter((name) => name === (panel ?? name)) : [];
  const headlines = await Promise.all(
    headlineNames.map((name) => readHeadline(reader, name, compared)),
  );
  const panels: DashboardData['panels'] = [];
  for (const name of panelNames) {
    const data = await readPanel(reader, name, compared, panel ? page : 1);
    if (data) panels.push(data);
  }

  return {
    refreshedAt,
    isRefreshing: requestedAt !== null || refreshedAt === null,
    today,
    financialYearStart: monthNames.indexOf(await readSetting(ctx, financialYearStart)) + 1,
    period,
    comparedPeriod: compared,
    isLimited,
    chosen,
    headlines: headlines.filter((headline) => headline !== null),
    panels,
  };
}
