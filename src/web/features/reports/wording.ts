import { t } from 'i18next';
import type { ReportCell, ReportColumn, ReportField } from '#contract/reports.ts';
import type { ReportDataset } from '#rules/reports.ts';
import { formatDay, formatMonth, formatNumber, locale } from '#web/lib/format.ts';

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

export function cellText(value: ReportCell, { type }: ReportColumn, field?: ReportField): string {
  if (value === null) return '';
  if (typeof value === 'number')
    return type === 'share'
      ? value.toLocaleString(locale(), { style: 'percent', maximumFractionDigits: 1 })
      : formatNumber(value, 2);
  if (type === 'day') return formatDay(value);
  if (type === 'month') return formatMonth(`${value}-01`);
  return field ? optionName(field, value) : value;
}
