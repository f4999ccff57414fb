import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ReportFilter } from '#contract/reports-definition.ts';
import type { ReportField } from '#contract/reports.ts';
import { formatDay, formatList, formatNumber } from '#web/lib/format.ts';
import { useChosenItems } from './use-choices.ts';
import { fieldName, optionName } from './wording.ts';

const range = <End,>(ends: (End | null)[], format: (end: End) => string) =>
  ends.map((end) => (end === null ? '…' : format(end))).join(' – ');

/** One filter, in words. */
export function FilterPill({ filter, field }: { filter: ReportFilter; field?: ReportField }) {
  const { t } = useTranslation();
  const items = useChosenItems(filter.field, 'ids' in filter ? filter.ids : []);
  function value() {
    if ('text' in filter) return filter.text;
    if (filter.op === 'inPeriod') return t(`reportWords.periods.${filter.period}`);
    if (filter.op === 'between') return range([filter.min, filter.max], formatNumber);
    if (filter.op === 'betweenDays') return range([filter.from, filter.to], formatDay);
    const names =
      'values' in filter
        ? filter.values.map((one) => (field ? optionName(field, one) : one))
        : items.map(({ name }) => name);
    return formatList(names, 'disjunction');
  }
  const text = t(`reports.filterTexts.${filter.op}`, { field: fieldName(field), value: value() });
  return (
    <Badge variant="light" color="gray" size="lg" fw={500} tt="none" maw="100%" title={text}>
      {text}
    </Badge>
  );
}
