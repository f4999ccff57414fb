import { NativeSelect, Stack } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportFilter } from '#contract/reports-definition.ts';
import { operatorsFor, operatorsOf, reportLimits } from '#rules/reports.ts';
import { filterWith } from './draft.ts';
import { FilterValue } from './FilterValue.tsx';
import { Chosen, FieldAdder, Part } from './parts.tsx';
import type { DraftProps } from './ShapeFields.tsx';
import { fieldName } from './wording.ts';
import classes from './reports.module.css';

export function FilterFields({ draft: { filters }, fields, change }: DraftProps) {
  const { t } = useTranslation();
  // Filters have no ids. After a removal they are all drawn afresh, so that no box keeps its neighbour's text.
  const [removals, setRemovals] = useState(0);

  function add(key: string) {
    const type = fields.find((field) => field.key === key)?.type ?? 'text';
    change({ filters: [...filters, filterWith(key, operatorsFor[type][0])] });
  }

  function remove(index: number) {
    change({ filters: filters.toSpliced(index, 1) });
    setRemovals(removals + 1);
  }

  return (
    <Part title={t('reports.filters')}>
      {[...filters.entries()].map(([index, filter]) => {
        const field = fields.find(({ key }) => key === filter.field);
        const name = fieldName(field);
        const operators = field ? operatorsOf(field) : [];
        const replace = (next: ReportFilter) => change({ filters: filters.with(index, next) });
        return (
          <Stack key={`${removals} ${index}`} gap={6} className={classes.filter}>
            <Chosen name={name} onRemove={() => remove(index)}>
              {operators.length > 1 && (
                <NativeSelect
                  size="xs"
                  aria-label={t('reports.conditionOn', { name })}
                  data={operators.map((value) => ({
                    value,
                    label: t(`reportWords.operators.${value}`),
                  }))}
                  value={filter.op}
                  onChange={({ currentTarget: { selectedIndex } }) =>
                    replace(filterWith(filter.field, operators[selectedIndex] ?? filter.op, filter))
                  }
                />
              )}
            </Chosen>
            {field && <FilterValue filter={filter} field={field} onChange={replace} />}
          </Stack>
        );
      })}
      {filters.length < reportLimits.filters && (
        <FieldAdder label={t('reports.addFilter')} fields={fields} onAdd={add} />
      )}
    </Part>
  );
}
