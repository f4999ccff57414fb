import { Combobox, Loader, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { errorText } from '#web/lib/error-text.ts';
import { queryClient, reportFailure } from '#web/lib/queries.ts';

export interface Pickable<Id = number | string> {
  id: Id;
  name: string;
}

export interface PickerProps<Item> {
  label: string;
  /** In place of an empty `label`. */
  'aria-label'?: string;
  description?: string;
  error?: ReactNode;
  /** Takes the focus when its dialog opens. */
  'data-autofocus'?: boolean;
  /** Ids that are already chosen, and so not offered. */
  chosenIds: Pickable['id'][];
  onPick: (item: Item) => void;
}

export interface SearchPickerProps<Item> extends PickerProps<Item> {
  /** Tells this picker's answers from others' in the cache. */
  name: string;
  placeholder: string;
  search: (text: string) => Promise<{ items: Item[] }>;
  detail: (item: Item) => string | null;
}

/** Picks one thing at a time by name, from a list that is searched on the server. */
export function SearchPicker<Item extends Pickable>({
  name,
  search,
  detail,
  chosenIds,
  onPick,
  ...input
}: SearchPickerProps<Item>) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [settled] = useDebouncedValue(text.trim(), 200);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const searchFor = (words: string) => ({
    queryKey: ['picker', name, words],
    queryFn: () => search(words),
  });
  const query = useQuery({
    ...searchFor(settled),
    placeholderData: keepPreviousData,
    enabled: combobox.dropdownOpened,
  });
  const isOffered = ({ id }: Item) => !chosenIds.includes(id);
  const items = query.data?.items.filter(isOffered) ?? [];

  /** Does not wait for the list, which a quick typist is ahead of. */
  async function pickBest() {
    const best = (await queryClient.fetchQuery(searchFor(text.trim()))).items.find(isOffered);
    if (best) pick(best);
  }

  function pick(item: Item | undefined) {
    if (item) onPick(item);
    setText('');
    combobox.closeDropdown();
  }

  return (
    <Combobox
      store={combobox}
      withinPortal={false}
      floatingStrategy="fixed"
      onOptionSubmit={(value) => pick(items.find(({ id }) => String(id) === value))}
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          {...input}
          autoComplete="off"
          maxLength={limits.searchText}
          leftSection={<IconSearch size={16} aria-hidden />}
          rightSection={query.isFetching && <Loader size="xs" />}
          value={text}
          onChange={(event) => {
            setText(event.currentTarget.value);
            combobox.resetSelectedOption();
            combobox.openDropdown();
          }}
          onKeyDown={(event) => {
            // Enter here means "this one", and must not send the form around it.
            if (event.key !== 'Enter' || combobox.getSelectedOptionIndex() >= 0) return;
            event.preventDefault();
            if (text.trim() !== '') pickBest().catch(reportFailure);
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={query.isPending}>
        <Combobox.Options
          aria-label={input.label || input['aria-label']}
          mah={280}
          style={{ overflowY: 'auto' }}
        >
          {items.map((item) => (
            <Combobox.Option key={item.id} value={String(item.id)}>
              <Text size="sm" c="inherit" dir="auto">
                {item.name}
              </Text>
              <Text size="xs" c="inherit" opacity={0.85} dir="auto">
                {detail(item)}
              </Text>
            </Combobox.Option>
          ))}
          {items.length === 0 && (
            <Combobox.Empty>
              {query.isError ? errorText(query.error) : t('list.noMatches')}
            </Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
