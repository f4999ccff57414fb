import { t } from 'i18next';
import type { ReportCell, ReportColumn, ReportField } from '#contract/reports.ts';
import type { ReportDataset } from '#rules/reports.ts';
import { formatDay, formatMonth, locale } from '#web/lib/format.ts';

export function fieldName(field: ReportField | undefined): string {
  if (!field) return t('reports.closedField');
  // Scripts read the heading "Unit" in exported files, so only the pages say what all others do.
  if (field.key === 'unit') return t('people.fields.department');
  return field.name ?? t(`reportWords.fields.${field.key}`, { defaultValue: field.key });
}

export function optionName(field: ReportField, value: string): string {
  const list = field.type === 'flag' ? 'flag' : field.key;
  const option = field.options.find((one) => one.value === value);
  if (!option) return value;
  return option.name ?? t(`reportWords.values.${list}.${value}`, { defaultValue: value });
}

export function columnName(
  { measure, span }: Pick<ReportColumn, 'measure' | 'span'>,
  field: ReportField | undefined,
  dataset: ReportDataset,
): string {
  if (measure === 'count') return t(`reportWords.counts.${dataset}`);
  const name = { field: fieldName(field) };
  return measure
    ? t(`reportWords.measures.${measure}`, name)
    : t(`reportWords.spans.${span ?? 'day'}`, name);
}

/** As many as any of a column's numbers needs, so that their digits line up. */
export function decimalsFor({ type }: ReportColumn, values: (ReportCell | undefined)[]): number {
  const [scale, most] = type === 'share' ? [100, 1] : [1, 2];
  const needed = values.map((value) =>
    typeof value === 'number' ? (value * scale).toFixed(most).replace(/^.*\.|0+$/g, '').length : 0,
  );
  return Math.max(0, ...needed);
}

export function cellText(
  value: ReportCell,
  { type }: ReportColumn,
  decimals: number,
  field?: ReportField,
): string {
  if (value === null) return '';
  if (typeof value === 'number')
    return value.toLocaleString(locale(), {
      style: type === 'share' ? 'percent' : 'decimal',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  if (type === 'day') return formatDay(value);
  if (type === 'month') return formatMonth(`${value}-01`);
  return field ? optionName(field, value) : value;
}
