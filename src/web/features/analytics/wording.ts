import { t } from 'i18next';
import type { Reading } from '#contract/analytics.ts';
import type { Dimension } from '#rules/analytics-dashboards.ts';
import {
  figures,
  isPercentage,
  type FigureName,
  type RowColumn,
} from '#rules/analytics-figures.ts';
import type { Days } from '#rules/analytics-periods.ts';
import { factSources } from '#rules/analytics.ts';
import { cardTypes } from '#rules/cards.ts';
import { formatNumber, locale } from '#web/lib/format.ts';

export const figureName = (figure: FigureName) => t(`analytics.figures.${figure}.name`);
export const sourceOf = (figure: FigureName) => factSources[figures[figure].source];

export function formatValue(figure: FigureName, value: number): string {
  if (!isPercentage(figure)) return formatNumber(value, value >= 1000 ? 0 : 1);
  return (value / 100).toLocaleString(locale(), { style: 'percent', maximumFractionDigits: 1 });
}

export function formatReading(figure: FigureName, { value, isHidden }: Reading): string {
  if (isHidden) return t('analytics.hidden');
  return value === null ? '–' : formatValue(figure, value);
}

export const formatDays = ({ from, to }: Days) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    new Date(from),
    new Date(to),
  );

export function kindName(kind: string): string {
  const type = cardTypes.find((name) => name === kind);
  return type ? t(`content.types.${type}`) : t(`analytics.kinds.${kind}`, { defaultValue: kind });
}

export function lineName(by: Dimension, label: string | null): string {
  if (by === 'kind') return kindName(label ?? '');
  return label ?? t(`analytics.unnamed.${by}`);
}

/** The heading of a column of a figure's rows, or of a panel's lines. */
export function columnName(figure: FigureName, column: RowColumn | 'unit' | 'location'): string {
  const { source } = figures[figure];
  if (column !== 'kind') return t(`analytics.columns.${column}`);
  if (source === 'pageViews') return t('analytics.columns.page');
  const isType = ['completions', 'moves', 'postings', 'sharedApplications'].includes(source);
  return t(isType ? 'analytics.columns.type' : 'analytics.columns.kind');
}
