import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { PanelData, Reading } from '#contract/analytics.ts';
import type { Dimension } from '#rules/analytics-dashboards.ts';
import { isPercentage, type FigureName } from '#rules/analytics-figures.ts';
import type { Opened } from './use-choices.ts';
import {
  columnName,
  figureName,
  formatDays,
  formatReading,
  lineName,
  sourceOf,
} from './wording.ts';
import classes from './analytics.module.css';

interface Props {
  panel: PanelData;
  onOpen: (opened: Opened) => void;
}

/** A number that opens its definition and its rows. */
export function Value({
  reading,
  opened,
  onOpen,
}: { reading: Reading; opened: Opened } & Pick<Props, 'onOpen'>) {
  const { t } = useTranslation();
  const value = formatReading(opened.figure, reading);
  const line = opened.period ? formatDays(opened.period) : opened.label;
  return (
    <button
      type="button"
      className={classes.value}
      data-quiet={!reading.value || undefined}
      aria-label={t('analytics.valueOf', { value, figure: figureName(opened.figure), line })}
      aria-haspopup="dialog"
      onClick={() => onOpen(opened)}
    >
      {value}
    </button>
  );
}

/** A bar chart that is its own table. The bars draw the first figure. */
export function BarTable({ panel: { figures, lines }, by, onOpen }: Props & { by: Dimension }) {
  const [first = 'headcount'] = figures;
  const top = isPercentage(first)
    ? 100
    : Math.max(...lines.map(({ readings }) => readings[0]?.value ?? 0));
  const side = by === 'item' ? (sourceOf(first).item ?? 'card') : by;

  return (
    <table className={classes.table} data-many={figures.length > 2 || undefined}>
      <thead>
        <tr>
          <th scope="col">{columnName(first, side)}</th>
          {figures.map((figure) => (
            <th key={figure} scope="col">
              {figureName(figure)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ key, label, readings }) => (
          <tr key={key}>
            <th scope="row" className={classes.barCell}>
              <bdi>{lineName(by, label)}</bdi>
              <span className={classes.track} aria-hidden>
                <span
                  style={{ inlineSize: `${(100 * (readings[0]?.value ?? 0)) / (top || 1)}%` }}
                />
              </span>
            </th>
            {figures.map((figure, index) => {
              const reading = readings[index];
              return (
                <td key={figure}>
                  {reading && (
                    <Value
                      reading={reading}
                      opened={{ figure, by, key, label: lineName(by, label) }}
                      onOpen={onOpen}
                    />
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Percentages by item and unit. The shade only repeats the number. */
export function GridTable({ panel: { figures, lines, units }, onOpen }: Props) {
  const { t } = useTranslation();
  const [figure = 'coverage'] = figures;
  return (
    <table className={`${classes.table} ${classes.grid}`}>
      <thead>
        <tr>
          <th scope="col">{t('analytics.columns.skill')}</th>
          {units.map(({ key, label }) => (
            <th key={key} scope="col" dir="auto">
              {lineName('unit', label)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ key, label, readings }) => (
          <tr key={key}>
            <th scope="row">
              <bdi>{lineName('item', label)}</bdi>
            </th>
            {units.map((unit, index) => {
              const reading = readings[index];
              if (!reading || reading.value === null)
                return <td key={unit.key} aria-label={t('analytics.notNeeded')} />;
              const place = t('analytics.itemInUnit', {
                item: lineName('item', label),
                unit: lineName('unit', unit.label),
              });
              return (
                <td key={unit.key} data-band={Math.min(3, Math.floor(reading.value / 25))}>
                  <Value
                    reading={reading}
                    opened={{ figure, by: 'item', key, unitKey: unit.key, label: place }}
                    onOpen={onOpen}
                  />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function NoLines({ figure }: { figure: FigureName }) {
  const { t } = useTranslation();
  return (
    <Text size="sm" c="dimmed" ta="center" my="auto" py="xl">
      {t(sourceOf(figure).isPrivate ? 'analytics.tooFew' : 'analytics.nothing')}
    </Text>
  );
}
