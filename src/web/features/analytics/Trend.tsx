import { ActionIcon, Group, Tooltip } from '@mantine/core';
import { IconChartBar, IconTable } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DashboardData, PanelData, Reading } from '#contract/analytics.ts';
import { isPercentage, type FigureName } from '#rules/analytics-figures.ts';
import { stepFor, type Days } from '#rules/analytics-periods.ts';
import { locale } from '#web/lib/format.ts';
import { ColumnChart } from '#web/ui/ColumnChart.tsx';
import { NoLines, Value } from './tables.tsx';
import type { Opened } from './use-choices.ts';
import { figureName, formatDays, formatReading, formatValue } from './wording.ts';
import classes from './analytics.module.css';

interface Props {
  heading: ReactNode;
  title: string;
  panel: PanelData;
  figure: FigureName;
  data: DashboardData;
  onOpen: (opened: Opened) => void;
}

/** A figure over time, as a chart or as a table of the same numbers. */
export function Trend({ heading, title, panel, figure, data, onOpen }: Props) {
  const { t } = useTranslation();
  const [isTable, setIsTable] = useState(false);
  const steps = panel.lines.flatMap(({ period, readings: [reading], compared }) =>
    period && reading ? [{ period, reading, compared }] : [],
  );
  const parts: Intl.DateTimeFormatOptions =
    stepFor(data.period) === 'month'
      ? { month: 'short', year: steps.length > 12 ? 'numeric' : undefined }
      : { day: 'numeric', month: 'short' };
  const short = new Intl.DateTimeFormat(locale(), { ...parts, timeZone: 'UTC' });
  const compact = new Intl.NumberFormat(locale(), {
    notation: 'compact',
    maximumFractionDigits: 1,
  });
  const said = (period: Days, reading: Reading) =>
    t('analytics.valueIn', { period: formatDays(period), value: formatReading(figure, reading) });
  const isEmpty = steps.every(({ reading, compared }) => !reading.value && !compared?.value);
  const switchLabel = t(isTable ? 'analytics.showChart' : 'analytics.showTable', { title });

  return (
    <>
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        {heading}
        <Tooltip withinPortal={false} floatingStrategy="fixed" label={switchLabel}>
          <ActionIcon
            className={classes.screenOnly}
            variant="default"
            size="lg"
            aria-label={switchLabel}
            onClick={() => setIsTable(!isTable)}
          >
            {isTable ? <IconChartBar size={18} aria-hidden /> : <IconTable size={18} aria-hidden />}
          </ActionIcon>
        </Tooltip>
      </Group>
      {isEmpty && !isTable && <NoLines figure={figure} />}
      {isTable && (
        <table className={classes.table} aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{t('analytics.filters.period')}</th>
              <th scope="col">{figureName(figure)}</th>
              {data.comparedPeriod && <th scope="col">{t('analytics.compared')}</th>}
            </tr>
          </thead>
          <tbody>
            {steps.map(({ period, reading, compared }) => (
              <tr key={period.from}>
                <th scope="row">{formatDays(period)}</th>
                <td>
                  <Value reading={reading} opened={{ figure, period }} onOpen={onOpen} />
                </td>
                {data.comparedPeriod && (
                  <td>
                    {compared && (
                      <Value
                        reading={compared}
                        opened={{ figure, period: compared.period }}
                        onOpen={onOpen}
                      />
                    )}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!isEmpty && !isTable && (
        <ColumnChart
          description={t('analytics.chartOf', { title })}
          legend={[
            formatDays(data.period),
            data.comparedPeriod ? formatDays(data.comparedPeriod) : undefined,
          ]}
          most={isPercentage(figure) ? 100 : undefined}
          format={(value) =>
            isPercentage(figure) ? formatValue(figure, value) : compact.format(value)
          }
          columns={steps.map(({ period, reading, compared }) => ({
            label: short.format(new Date(period.from)),
            value: reading.value,
            compared: compared?.value ?? null,
            tip: [said(period, reading), compared && said(compared.period, compared)]
              .filter(Boolean)
              .join('\n'),
            onOpen: () => onOpen({ figure, period }),
          }))}
        />
      )}
    </>
  );
}
