import { Stack, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { Dialog } from './Dialog.tsx';
import { Empty, Loaded } from './states.tsx';

interface Props<Item> {
  title: string;
  searchLabel: string;
  /** Tells this dialog's answers from others' in the cache. */
  queryKey: unknown[];
  search: (text: string) => Promise<{ items: Item[] }>;
  /** For when there is nothing before anything is typed. */
  noneText?: string;
  /** Comes before the search box. */
  header?: ReactNode;
  onClose: () => void;
  children: (item: Item) => ReactNode;
}

/** A short list to choose from, with a search box over it. */
export function SearchDialog<Item>({ title, searchLabel, onClose, ...props }: Props<Item>) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [q] = useDebouncedValue(text.trim(), 200);
  const query = useQuery({
    queryKey: ['choices', ...props.queryKey, q],
    queryFn: () => props.search(q),
    placeholderData: keepPreviousData,
  });
  return (
    <Dialog size="lg" title={title} onClose={onClose}>
      <Stack gap="xs">
        {props.header}
        <TextInput
          data-autofocus
          type="search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          maxLength={limits.searchText}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <Loaded query={query}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty icon={IconSearch} title={(!q && props.noneText) || t('list.noMatches')} />
            ) : (
              items.map(props.children)
            )
          }
        </Loaded>
      </Stack>
    </Dialog>
  );
}
