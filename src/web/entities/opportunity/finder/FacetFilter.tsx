import { Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getCareerFacets, type Facet } from '#contract/career.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { projectDurations, searchLimits, valuesOf, type FacetName } from '#rules/career-search.ts';
import { limits } from '#rules/limits.ts';
import { matchLevels } from '#rules/match.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useOptionLabel } from '../wording.ts';
import { FilterPopover } from './FilterPopover.tsx';

const mostWithoutSearch = 5;
const leastLetters = 2;

const fixedOrders: Partial<Record<FacetName, readonly string[]>> = {
  scoreRange: matchLevels,
  duration: projectDurations,
};

interface Props {
  facet: Facet;
  scope: InputOf<typeof getCareerFacets>;
  onToggle: (name: FacetName, value: string, isOn: boolean) => void;
}

export function FacetFilter(props: Props) {
  const { t } = useTranslation();
  const { name } = props.facet;
  return (
    <FilterPopover label={t(`finder.facets.${name}`)} count={valuesOf(props.scope[name]).length}>
      {() => <Options {...props} />}
    </FilterPopover>
  );
}

function Options({ facet: { name, options, hasMore }, scope, onToggle }: Props) {
  const { t } = useTranslation();
  const labelOf = useOptionLabel();
  // What is chosen comes first from the server, and must not jump from under the pointer.
  const [order] = useState(fixedOrders[name] ?? options.map(({ value }) => value));
  const [text, setText] = useState('');
  const [find] = useDebouncedValue(text.trim(), 250);
  const asksServer = hasMore && find.length >= leastLetters && name !== 'timezone';
  const more = useQuery({
    ...queryOf(getCareerFacets, { ...scope, facet: name, find }),
    placeholderData: keepPreviousData,
    enabled: asksServer,
  }).data?.facets[0];

  const placeOf = (value: string) => (order.includes(value) ? order.indexOf(value) : order.length);
  const shown = ((asksServer && more?.options) || options)
    .map((option) => ({ ...option, words: labelOf(name, option) }))
    .filter(({ words }) => words.toLowerCase().includes(text.trim().toLowerCase()))
    .toSorted((a, b) => placeOf(a.value) - placeOf(b.value));
  const chosen = valuesOf(scope[name]);
  const isFull =
    chosen.length >= (name === 'locations' ? searchLimits.locations : searchLimits.values);

  return (
    <Stack gap="xs">
      {options.length > mostWithoutSearch && (
        <TextInput
          type="search"
          size="xs"
          aria-label={t('finder.findOption')}
          placeholder={t('finder.findOption')}
          maxLength={limits.searchText}
          leftSection={<IconSearch size={14} aria-hidden />}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
      )}
      {name === 'locations' && (
        <Text component="output" size="xs" c="dimmed">
          {t(isFull ? 'finder.locationsFull' : 'finder.locationsHint')}
        </Text>
      )}
      <Stack gap={10} mah={280} p={4} m={-4} style={{ overflowY: 'auto' }}>
        {shown.map(({ value, words, count }) => (
          <Checkbox
            key={value}
            styles={{ labelWrapper: { flex: 1 } }}
            label={
              <Group
                component="span"
                justify="space-between"
                wrap="nowrap"
                gap="xs"
                align="baseline"
              >
                <bdi>{words}</bdi>{' '}
                <Text span size="xs" c="dimmed" flex="none">
                  {formatNumber(count)}
                </Text>
              </Group>
            }
            checked={chosen.includes(value)}
            disabled={isFull && !chosen.includes(value)}
            onChange={(event) => onToggle(name, value, event.currentTarget.checked)}
          />
        ))}
        {shown.length === 0 && (
          <Text size="sm" c="dimmed">
            {t('list.noMatches')}
          </Text>
        )}
      </Stack>
      {hasMore && !asksServer && (
        <Text size="xs" c="dimmed">
          {t('finder.hasMore')}
        </Text>
      )}
    </Stack>
  );
}
