import { NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ReportDefinition, ReportMeasure } from '#contract/reports-definition.ts';
import type { ReportField } from '#contract/reports.ts';
import { daySpans, isOnlyFilter, measureKey, measuresFor, reportLimits } from '#rules/reports.ts';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { Adder, Chosen, FieldAdder, Part } from './parts.tsx';
import { columnName, fieldName } from './wording.ts';

export interface DraftProps {
  draft: ReportDefinition;
  fields: ReportField[];
  change: (changes: Partial<ReportDefinition>) => void;
}

const unused = (fields: ReportField[], used: string[]) =>
  fields.filter(({ key }) => !isOnlyFilter(key) && !used.includes(key));
const fieldIn = (fields: ReportField[], key: string) => fields.find((field) => field.key === key);

export function ColumnFields({ draft: { columns }, fields, change }: DraftProps) {
  const { t } = useTranslation();
  return (
    <Part title={t('reports.columns')}>
      {columns.map((key, index) => {
        const name = fieldName(fieldIn(fields, key));
        return (
          <Chosen
            key={key}
            name={name}
            onRemove={
              columns.length > 1 && (() => change({ columns: columns.toSpliced(index, 1) }))
            }
          >
            <MoveButtons
              {...{ index, name }}
              items={columns}
              onChange={(moved) => change({ columns: moved })}
            />
          </Chosen>
        );
      })}
      {columns.length < reportLimits.columns && (
        <FieldAdder
          label={t('reports.addColumn')}
          fields={unused(fields, columns)}
          onAdd={(key) => change({ columns: [...columns, key] })}
        />
      )}
    </Part>
  );
}

export function GroupFields({ draft: { groupBy }, fields, change }: DraftProps) {
  const { t } = useTranslation();
  return (
    <Part title={t('reports.groupBy')}>
      {groupBy.map(({ field, span = 'month' }, index) => {
        const name = fieldName(fieldIn(fields, field));
        return (
          <Chosen
            key={field}
            name={name}
            onRemove={() => change({ groupBy: groupBy.toSpliced(index, 1) })}
          >
            {fieldIn(fields, field)?.type === 'day' && (
              <NativeSelect
                size="xs"
                aria-label={t('reports.spanOf', { name })}
                data={daySpans.map((value) => ({ value, label: t(`reports.spans.${value}`) }))}
                value={span}
                onChange={({ currentTarget }) =>
                  change({
                    groupBy: groupBy.with(index, {
                      field,
                      span: daySpans[currentTarget.selectedIndex],
                    }),
                  })
                }
              />
            )}
          </Chosen>
        );
      })}
      {groupBy.length < reportLimits.groupings && (
        <FieldAdder
          label={t('reports.addGrouping')}
          fields={unused(
            fields,
            groupBy.map(({ field }) => field),
          )}
          onAdd={(field) => change({ groupBy: [...groupBy, { field }] })}
        />
      )}
    </Part>
  );
}

export function MeasureFields({ draft: { measures, dataset }, fields, change }: DraftProps) {
  const { t } = useTranslation();
  const nameOf = (measure: ReportMeasure) =>
    columnName(
      { measure: measure.of, span: null },
      'field' in measure ? fieldIn(fields, measure.field) : undefined,
      dataset,
    );
  const all: ReportMeasure[] = [
    { of: 'count' },
    ...(dataset === 'people' ? [] : [{ of: 'people' } as const]),
    ...fields.flatMap(({ key, type }) => measuresFor[type].map((of) => ({ of, field: key }))),
  ];
  const offered = all.filter((one) => !measures.map(measureKey).includes(measureKey(one)));
  return (
    <Part title={t('reports.measures')}>
      {measures.map((measure, index) => (
        <Chosen
          key={measureKey(measure)}
          name={nameOf(measure)}
          onRemove={
            measures.length > 1 && (() => change({ measures: measures.toSpliced(index, 1) }))
          }
        >
          <MoveButtons
            items={measures}
            index={index}
            name={nameOf(measure)}
            onChange={(moved) => change({ measures: moved })}
          />
        </Chosen>
      ))}
      {measures.length < reportLimits.measures && (
        <Adder
          label={t('reports.addMeasure')}
          data={offered.map((one) => ({ value: measureKey(one), label: nameOf(one) }))}
          onAdd={(key) =>
            change({ measures: [...measures, ...offered.filter((one) => measureKey(one) === key)] })
          }
        />
      )}
    </Part>
  );
}
