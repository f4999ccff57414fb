import { Group, MultiSelect, NativeSelect, NumberInput, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { day } from '#contract/common.ts';
import type { ReportFilter } from '#contract/reports-definition.ts';
import { listReportChoices, type ReportField } from '#contract/reports.ts';
import { reportPeriods } from '#rules/reports.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { isBackwards } from './draft.ts';
import { asItemField, useChosenItems } from './use-choices.ts';
import { fieldName, optionName } from './wording.ts';

interface Props<Filter = ReportFilter> {
  filter: Filter;
  field: ReportField;
  onChange: (filter: ReportFilter) => void;
}

function Items({ filter, field, onChange }: Props<Extract<ReportFilter, { ids: number[] }>>) {
  const { t } = useTranslation();
  const search = (q: string) => call(listReportChoices, { field: asItemField(field.key), q });
  return (
    <MultiPicker<{ id: number; name: string; detail: string | null }>
      name={`${listReportChoices.name} ${field.key}`}
      label=""
      aria-label={fieldName(field)}
      placeholder={t('reports.searchByName')}
      search={search}
      detail={({ detail }) => detail}
      chosen={useChosenItems(field.key, filter.ids)}
      onChange={(chosen) => onChange({ ...filter, ids: chosen.map(({ id }) => id) })}
    />
  );
}

/** The boxes for what a filter compares its field with. */
export function FilterValue({ filter, field, onChange }: Props) {
  const { t } = useTranslation();
  const label = { 'aria-label': fieldName(field) };
  const error = isBackwards(filter) && t('reports.backwards');

  if ('ids' in filter) return <Items {...{ filter, field, onChange }} />;
  if ('text' in filter)
    return (
      <TextInput
        {...label}
        maxLength={200}
        value={filter.text}
        onChange={(event) => onChange({ ...filter, text: event.currentTarget.value })}
      />
    );
  if ('values' in filter)
    return (
      <MultiSelect
        {...label}
        placeholder={filter.values.length === 0 ? t('reports.choose') : undefined}
        data={field.options.map(({ value }) => ({ value, label: optionName(field, value) }))}
        value={filter.values}
        onChange={(values) => onChange({ ...filter, values })}
      />
    );
  if (filter.op === 'inPeriod')
    return (
      <NativeSelect
        {...label}
        data={reportPeriods.map((value) => ({ value, label: t(`reportWords.periods.${value}`) }))}
        value={filter.period}
        onChange={({ currentTarget }) =>
          onChange({ ...filter, period: reportPeriods[currentTarget.selectedIndex] ?? 'today' })
        }
      />
    );
  if (filter.op === 'between')
    return (
      <Group grow gap="xs" align="start">
        {(['min', 'max'] as const).map((end) => (
          <NumberInput
            key={end}
            hideControls
            label={t(`reports.ends.${end}`)}
            error={end === 'max' && error}
            defaultValue={filter[end] ?? ''}
            onValueChange={({ floatValue }) => onChange({ ...filter, [end]: floatValue ?? null })}
          />
        ))}
      </Group>
    );
  return (
    filter.op === 'betweenDays' && (
      <Group grow gap="xs" align="start">
        {(['from', 'to'] as const).map((end) => (
          <TextInput
            key={end}
            type="date"
            label={t(`reports.ends.${end}`)}
            error={end === 'to' && error}
            defaultValue={filter[end] ?? ''}
            onChange={({ currentTarget }) =>
              onChange({ ...filter, [end]: day.safeParse(currentTarget.value).data ?? null })
            }
          />
        ))}
      </Group>
    )
  );
}
