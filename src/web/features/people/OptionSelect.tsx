import { Select, Text, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InputOf } from '#contract/endpoint.ts';
import { listDirectoryOptions } from '#contract/people.ts';
import { limits } from '#rules/limits.ts';
import { errorText } from '#web/lib/error-text.ts';
import { queryOf } from '#web/lib/queries.ts';

export type Chosen = { id: number; name: string } | null;

interface Props extends Pick<
  SelectProps,
  'label' | 'description' | 'error' | 'placeholder' | 'flex' | 'aria-label'
> {
  kind: InputOf<typeof listDirectoryOptions>['kind'];
  value?: Chosen;
  /** Not offered, because nothing can be put under itself. */
  ownId?: number;
  onChange: (chosen: Chosen) => void;
}

/** Picks one thing, or none, by name. */
export function OptionSelect({ kind, value = null, ownId, onChange, ...select }: Props) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [q] = useDebouncedValue(text === value?.name ? '' : text.trim(), 200);
  const query = useQuery({
    ...queryOf(listDirectoryOptions, { kind, q }),
    placeholderData: keepPreviousData,
    enabled: isOpen,
  });
  const items = query.data?.items.filter(({ id }) => id !== ownId) ?? [];
  const find = (id: string | null) => items.find((item) => String(item.id) === id);
  // The chosen one must be among the data to keep its label, whatever is being searched for.
  const all = value && !find(String(value.id)) ? [...items, value] : items;

  return (
    <Select
      {...select}
      searchable
      clearable
      maxLength={limits.searchText}
      clearButtonProps={{
        'aria-label': t('common.remove', { name: value?.name ?? '' }),
        'aria-hidden': false,
        tabIndex: 0,
      }}
      data={all.map(({ id, name }) => ({ value: String(id), label: name }))}
      filter={({ options }) => options.slice(0, items.length)}
      value={value && String(value.id)}
      nothingFoundMessage={
        query.isError
          ? errorText(query.error)
          : t(query.isPending ? 'common.loading' : 'list.noMatches')
      }
      renderOption={({ option }) => (
        <div>
          <Text size="sm" c="inherit" dir="auto">
            {option.label}
          </Text>
          <Text size="xs" c="inherit" opacity={0.85} dir="auto">
            {find(option.value)?.detail}
          </Text>
        </div>
      )}
      onFocus={(event) => event.currentTarget.select()}
      onSearchChange={setText}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => setOpen(false)}
      onChange={(id) => onChange(find(id) ?? null)}
    />
  );
}
