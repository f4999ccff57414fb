import { Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { Pager } from './Pager.tsx';
import { Empty, Loaded, type EmptyProps } from './states.tsx';

/** From `useList`. */
interface ListState<Item> {
  query: UseQueryResult<{ items: Item[]; total: number }>;
  values: Record<string, unknown>;
  chosenNames: string[];
  set: (changes: Record<string, string | null>) => void;
}

/** A filter or a sort. `name` is the endpoint's field, and an empty option means "any". */
export interface Choice {
  name: string;
  label: string;
  options: (readonly [value: string, label: string])[];
}

interface Props<Item> {
  list: ListState<Item>;
  /** The label of the search box. Without one there is no box. */
  search?: string;
  choices?: Choice[];
  /** Filters that are more than a choice of one. They come under the search box. */
  filters?: ReactNode;
  /** For when there is nothing at all, as opposed to nothing that matches. */
  empty: EmptyProps;
  /** A filter can show what the bare list does not, so the filters stay when that is empty. */
  keepsChoices?: boolean;
  children: (items: Item[]) => ReactNode;
}

const asText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** Search, filters, sort, count and paging around any way of showing the items. */
export function List<Item>({
  list,
  search,
  choices = [],
  filters,
  empty,
  keepsChoices,
  children,
}: Props<Item>) {
  const { t } = useTranslation();
  const { query, values, chosenNames, set } = list;
  const [page, pageSize] = [Number(values.page), Number(values.pageSize)];
  const narrowing = chosenNames.filter((name) => name !== 'sort');
  const isBare = query.data?.total === 0 && narrowing.length === 0 && !query.isPlaceholderData;
  if (isBare && !keepsChoices) return <Empty {...empty} />;

  const reset = (
    <Button
      variant="default"
      onClick={() => set(Object.fromEntries(narrowing.map((name) => [name, null])))}
    >
      {t('list.clear')}
    </Button>
  );

  return (
    <Stack>
      {(search || choices.length > 0) && (
        <Group gap="sm">
          {search && (
            <SearchBox label={search} value={asText(values.q)} onChange={(q) => set({ q })} />
          )}
          {choices.map(({ name, label, options }) => (
            <NativeSelect
              key={name}
              aria-label={label}
              flex={{ base: '1 1 9rem', sm: 'none' }}
              maw={{ sm: 220 }}
              data={options.map(([value, text]) => ({ value, label: text }))}
              value={asText(values[name])}
              onChange={(event) => set({ [name]: event.currentTarget.value })}
            />
          ))}
        </Group>
      )}
      {filters}
      <Loaded query={query}>
        {({ items, total }) => (
          <Stack aria-busy={query.isPlaceholderData}>
            {items.length > 0 ? (
              children(items)
            ) : isBare ? (
              <Empty {...empty} />
            ) : total > 0 ? (
              <Empty
                icon={IconSearch}
                title={t('list.pastTheEnd')}
                action={
                  <Button variant="default" onClick={() => set({ page: null })}>
                    {t('list.firstPage')}
                  </Button>
                }
              />
            ) : (
              <Empty
                icon={IconSearch}
                title={t('list.noMatches')}
                text={t('list.noMatchesText')}
                action={reset}
              />
            )}
            <Group justify="space-between">
              <Text component="output" size="sm" c="dimmed">
                {t('list.count', { count: total })}
              </Text>
              <Pager
                total={Math.ceil(total / pageSize)}
                value={page}
                onChange={(next) => set({ page: next > 1 ? String(next) : null })}
              />
            </Group>
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}) {
  // While someone types, the box shows their text. Otherwise it follows the address, as after Back.
  const [typed, setTyped] = useState<string>();
  const report = useDebouncedCallback(onChange, 250);
  useWindowEvent('popstate', () => {
    report.cancel();
    setTyped(undefined);
  });
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      flex="1 1 16rem"
      maxLength={limits.searchText}
      leftSection={<IconSearch size={16} aria-hidden />}
      value={typed ?? value}
      onChange={(event) => {
        setTyped(event.currentTarget.value);
        report(event.currentTarget.value);
      }}
      onBlur={() => {
        report.flush();
        setTyped(undefined);
      }}
    />
  );
}
