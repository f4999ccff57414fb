import { Card, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { Loaded } from '#web/ui/states.tsx';

const pageSize = 6;

interface Props<Item> {
  /** Tells this list's answers from others' in the cache. */
  name: string;
  label: string;
  /** For when there is nothing at all. */
  emptyText?: string;
  search: (input: {
    q: string;
    page: number;
    pageSize: number;
  }) => Promise<{ items: Item[]; total: number }>;
  detail: (item: Item) => string | null;
  chosen: Pickable<number>[];
  /** They are all taken in some other way. */
  isAllTaken?: boolean;
  onChange: (chosen: Pickable<number>[]) => void;
}

/** People or groups to tick, searched on the server. */
export function TickList<Item extends Pickable<number>>(props: Props<Item>) {
  const { name, label, emptyText, search, detail, chosen, isAllTaken = false, onChange } = props;
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [page, setPage] = useState(1);
  const [q] = useDebouncedValue(text.trim(), 200);
  const query = useQuery({
    queryKey: ['tick list', name, q, page],
    queryFn: () => search({ q, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  const isChosen = (item: Item) => chosen.some(({ id }) => id === item.id);
  const toggle = (item: Item) =>
    onChange(isChosen(item) ? chosen.filter(({ id }) => id !== item.id) : [...chosen, item]);

  return (
    <Stack gap="xs">
      <TextInput
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={limits.searchText}
        leftSection={<IconSearch size={16} aria-hidden />}
        value={text}
        onChange={(event) => {
          setText(event.currentTarget.value);
          setPage(1);
        }}
        // Enter here must not send the form around it.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            <Card padding={0} className="divided" aria-busy={query.isPlaceholderData}>
              {items.map((item) => (
                <Group key={item.id} component="label" px="sm" py={8} wrap="nowrap" gap="sm">
                  <Checkbox
                    checked={isAllTaken || isChosen(item)}
                    disabled={isAllTaken}
                    onChange={() => toggle(item)}
                  />
                  <PersonLine name={item.name} detail={detail(item)} />
                </Group>
              ))}
              {items.length === 0 && (
                <Text size="sm" c="dimmed" p="lg" ta="center">
                  {(!q && emptyText) || t('list.noMatches')}
                </Text>
              )}
            </Card>
            <Group justify="space-between">
              <Text component="output" size="sm" c="dimmed">
                {t('list.count', { count: total })}
              </Text>
              <Pager
                total={Math.ceil(total / pageSize)}
                siblings={0}
                value={page}
                onChange={setPage}
              />
            </Group>
          </>
        )}
      </Loaded>
    </Stack>
  );
}
