import { CloseButton, NativeSelect, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listAnalyticsChoices, type DashboardData } from '#contract/analytics.ts';
import {
  comparisons,
  financialPeriods,
  lastTwelveMonths,
  type Days,
} from '#rules/analytics-periods.ts';
import { analyticsRules } from '#rules/analytics.ts';
import { addDays, daysFrom } from '#rules/days.ts';
import { call } from '#web/lib/api.ts';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { useChoices } from './use-choices.ts';
import classes from './analytics.module.css';

interface Props {
  data: DashboardData;
  hasPeriod: boolean;
  hasPlaces: boolean;
}

export function Filters({ data, hasPeriod, hasPlaces }: Props) {
  const { t } = useTranslation();
  const { compare, change } = useChoices();
  return (
    <div className={classes.filters}>
      {hasPeriod && (
        <>
          <PeriodChoice data={data} />
          <NativeSelect
            label={t('analytics.filters.compare')}
            value={compare}
            data={comparisons.map((value) => ({
              value,
              label: t(`analytics.comparisons.${value}`),
            }))}
            onChange={(event) => change({ compare: event.currentTarget.value })}
          />
        </>
      )}
      {hasPlaces &&
        (['unit', 'location', 'group'] as const).map((of) => (
          <PlaceChoice key={of} of={of} chosen={data.chosen[of]} />
        ))}
    </div>
  );
}

function PeriodChoice({ data: { today, financialYearStart, period } }: { data: DashboardData }) {
  const { t } = useTranslation();
  const { change } = useChoices();
  const [wantsOwn, setWantsOwn] = useState(false);
  const groups = [
    {
      group: t('analytics.periods.recent'),
      items: [
        ...[30, 90].map((count) => ({
          from: addDays(today, 1 - count),
          to: today,
          label: t('analytics.periods.lastDays', { count }),
        })),
        { ...lastTwelveMonths(today), label: t('analytics.periods.twelveMonths') },
      ],
    },
    {
      group: t('analytics.periods.quarters'),
      items: financialPeriods(today, financialYearStart, 'quarter', 8).map((one) => ({
        ...one,
        label: t('analytics.periods.quarter', { quarter: one.quarter, year: one.year }),
      })),
    },
    {
      group: t('analytics.periods.years'),
      items: financialPeriods(today, financialYearStart, 'year', 3).map((one) => ({
        ...one,
        label: t('analytics.periods.year', { year: one.year }),
      })),
    },
  ];
  const presets = groups.flatMap(({ items }) => items);
  // Two can have the same days, so the one that was picked keeps its name.
  const [picked, setPicked] = useState<string>();
  const fitting = presets.filter(({ from, to }) => from === period.from && to === period.to);
  const preset = wantsOwn
    ? undefined
    : (fitting.find(({ label }) => label === picked) ?? fitting[0]);

  function choose(label: string) {
    const chosen = presets.find((one) => one.label === label);
    setWantsOwn(!chosen);
    setPicked(label);
    if (chosen) change({ from: chosen.from, to: chosen.to });
  }

  return (
    <>
      <NativeSelect
        label={t('analytics.filters.period')}
        value={preset?.label ?? ''}
        data={[
          ...groups.map(({ group, items }) => ({ group, items: items.map(({ label }) => label) })),
          { value: '', label: t('analytics.periods.own') },
        ]}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      {!preset && <OwnPeriod period={period} onChange={(days) => change({ ...days })} />}
    </>
  );
}

/** A date passes through years such as 0002 while it is typed, so only a sound period is used. */
function OwnPeriod({ period, onChange }: { period: Days; onChange: (days: Days) => void }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(period);
  function faultIn({ from, to }: Days) {
    if (from < '1970' || to < '1970') return t('fieldErrors.date');
    if (to < from) return t('fieldErrors.endBeforeStart');
    return daysFrom(from, to) < analyticsRules.longestPeriodDays
      ? undefined
      : t('fieldErrors.periodTooLong');
  }
  return (['from', 'to'] as const).map((end) => (
    <TextInput
      key={end}
      type="date"
      label={t(`analytics.filters.${end}`)}
      value={typed[end]}
      error={end === 'to' && faultIn(typed)}
      onChange={(event) => {
        const days = { ...typed, [end]: event.currentTarget.value };
        setTyped(days);
        if (!faultIn(days)) onChange(days);
      }}
    />
  ));
}

function PlaceChoice({
  of,
  chosen,
}: {
  of: 'unit' | 'location' | 'group';
  chosen: { name: string } | null;
}) {
  const { t } = useTranslation();
  const { change } = useChoices();
  const label = t(`analytics.filters.${of}`);
  if (chosen)
    return (
      <TextInput
        readOnly
        label={label}
        value={chosen.name}
        dir="auto"
        rightSection={
          <CloseButton
            aria-label={t('analytics.filters.remove', { name: chosen.name })}
            onClick={() => change({ [`${of}Id`]: null })}
          />
        }
      />
    );
  return (
    <SearchPicker
      label={label}
      name={`${listAnalyticsChoices.name} ${of}`}
      placeholder={t(`analytics.filters.all.${of}`)}
      search={(q) => call(listAnalyticsChoices, { of, q })}
      detail={({ parent }) => parent}
      chosenIds={[]}
      onPick={({ id }) => change({ [`${of}Id`]: id })}
    />
  );
}
