import { Button, Group, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { careerFilters, type CareerFilters } from '#contract/career-search.ts';
import { suggestCities } from '#contract/locations.ts';
import { searchLimits } from '#rules/career-search.ts';
import { call } from '#web/lib/api.ts';
import { locale } from '#web/lib/format.ts';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { FilterPopover } from './FilterPopover.tsx';

export const noDistance = { near: null, place: null, distance: null, unit: null };

interface Props {
  filters: CareerFilters;
  set: (changes: Record<keyof typeof noDistance, string | null>) => void;
}

export function DistanceFilter(props: Props) {
  const { t } = useTranslation();
  return (
    <FilterPopover label={t('finder.distance.title')} count={props.filters.near ? 1 : 0}>
      {(close) => <DistanceForm {...props} onDone={close} />}
    </FilterPopover>
  );
}

function DistanceForm({ filters, set, onDone }: Props & { onDone: () => void }) {
  const { t } = useTranslation();
  const [usualUnit, setUsualUnit] = useLocalStorage({
    key: 'distance-unit',
    defaultValue: 'km',
    getInitialValueInEffect: false,
  });
  const [unit, setUnit] = useState(filters.unit ?? (usualUnit === 'mi' ? 'mi' : 'km'));
  const [centre, setCentre] = useState({ near: filters.near, place: filters.place });
  const [distance, setDistance] = useState(String(filters.distance ?? searchLimits.mostDistance));
  const isValid = careerFilters.safeParse({ distance }).success;
  const countries = new Intl.DisplayNames(locale(), { type: 'region' });

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!centre.near || !isValid) return;
        set({ near: centre.near, place: centre.place ?? null, distance, unit });
        setUsualUnit(unit);
        onDone();
      }}
    >
      <Stack gap="xs">
        <SearchPicker
          name={suggestCities.name}
          label={t('finder.distance.town')}
          placeholder={centre.place ?? t('finder.distance.townHint')}
          search={(q) => call(suggestCities, { q })}
          detail={({ state, countryCode }) =>
            [state, countries.of(countryCode)].filter(Boolean).join(', ')
          }
          chosenIds={[]}
          onPick={({ name, latitude, longitude }) =>
            setCentre({ near: `${latitude},${longitude}`, place: name })
          }
        />
        <Group gap="xs" grow align="flex-start">
          <NumberInput
            label={t('finder.distance.title')}
            hideControls
            allowNegative={false}
            error={!isValid && t('fieldErrors.distance')}
            value={distance}
            onChange={(value) => setDistance(String(value))}
          />
          <NativeSelect
            label={t('finder.distance.unit')}
            data={(['km', 'mi'] as const).map((value) => ({
              value,
              label: t(`finder.distance.units.${value}`),
            }))}
            value={unit}
            onChange={(event) => setUnit(event.currentTarget.value === 'mi' ? 'mi' : 'km')}
          />
        </Group>
        <Button type="submit" disabled={!centre.near}>
          {centre.place
            ? t('finder.distance.searchAround', { place: centre.place })
            : t('finder.distance.chooseTown')}
        </Button>
        <Text size="xs" c="dimmed">
          {t('finder.distance.credit')}
        </Text>
      </Stack>
    </form>
  );
}
