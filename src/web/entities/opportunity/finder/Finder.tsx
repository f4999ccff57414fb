import { Button, Group, Stack } from '@mantine/core';
import { IconBookmark, IconEyeOff, IconFlag, IconSend } from '@tabler/icons-react';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { careerFilters, careerSearch } from '#contract/career-search.ts';
import { getCareerFacets } from '#contract/career.ts';
import { careerSorts } from '#rules/career-search.ts';
import type { CareerType } from '#rules/opportunities.ts';
import { queryOf } from '#web/lib/queries.ts';
import { List } from '#web/ui/List.tsx';
import type { EmptyProps } from '#web/ui/states.tsx';
import { FilterBar, type SetFilters } from './FilterBar.tsx';
import { SaveSearch } from './SaveSearch.tsx';

const bucketIcons = {
  aspired: IconFlag,
  bookmarked: IconBookmark,
  applied: IconSend,
  dismissed: IconEyeOff,
};

interface Props<Item> {
  type: CareerType;
  /** From `useList`, for an endpoint whose input is `careerSearch`. */
  list: {
    query: UseQueryResult<{ items: Item[]; total: number }>;
    values: Record<string, unknown>;
    chosenNames: string[];
    set: SetFilters;
  };
  empty: EmptyProps;
  children: (items: Item[]) => ReactNode;
}

/** The buckets, search, sorts and counted filters of one tab of `/career`. All of its state is in the address. */
export function Finder<Item>({ type, list, empty, children }: Props<Item>) {
  const { t } = useTranslation();
  const { bucket } = careerSearch.parse(list.values);
  const filters = careerFilters.parse(list.values);
  const counts = useQuery({
    ...queryOf(getCareerFacets, { ...filters, type, bucket }),
    placeholderData: keepPreviousData,
  }).data;

  return (
    <Stack>
      <Group justify="space-between" gap="xs" mih={30}>
        <Group component="fieldset" aria-label={t('finder.show')} gap={6} m={0} p={0} bd={0}>
          {counts?.buckets.map(({ name, count }) => (
            <Button
              key={name}
              size="xs"
              radius="xl"
              variant={name === bucket ? 'filled' : 'default'}
              aria-pressed={name === bucket}
              onClick={() => list.set({ bucket: name === 'all' ? null : name })}
            >
              {t(`finder.buckets.${type === 'mentorship' && name === 'applied' ? 'asked' : name}`, {
                total: count,
              })}
            </Button>
          ))}
        </Group>
        <SaveSearch type={type} filters={filters} />
      </Group>
      <List
        list={{ ...list, chosenNames: list.chosenNames.filter((name) => name !== 'bucket') }}
        search={t(`finder.search.${type}`)}
        choices={[
          {
            name: 'sort',
            label: t('list.sort'),
            options: careerSorts.map((sort) => [sort, t(`finder.sorts.${sort}`)]),
          },
        ]}
        filters={
          counts && <FilterBar scope={{ ...filters, type, bucket }} {...counts} set={list.set} />
        }
        keepsChoices
        empty={
          bucket === 'all'
            ? empty
            : { icon: bucketIcons[bucket], title: t(`finder.empty.${bucket}`) }
        }
      >
        {children}
      </List>
    </Stack>
  );
}
