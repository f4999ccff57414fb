import { Button, Combobox, Group, TextInput, useCombobox } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { limits } from '#rules/limits.ts';
import { Suggestion } from '#web/entities/search/Suggestion.tsx';
import { useSuggestions } from '#web/entities/search/use-suggestions.ts';

/** Typing only suggests. The search itself waits for Enter, so that half a word is never noted as having found nothing. */
export function SearchForm({ q, onSearch }: { q: string; onSearch: (text: string) => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  // After any move, the box follows the address again.
  const { key } = useLocation();
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  useWindowEvent('popstate', () => setDraft(undefined));
  const typed = draft?.over === key ? draft.text : undefined;
  const suggestions = useSuggestions(typed ?? '');
  const [isSuggesting, setSuggesting] = useState(false);
  const combobox = useCombobox({
    opened: isSuggesting && suggestions.length > 0,
    onOpenedChange: setSuggesting,
    onDropdownClose: () => combobox.resetSelectedOption(),
  });

  return (
    <search>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setSuggesting(false);
          onSearch((typed ?? q).trim());
        }}
      >
        <Group gap="sm" wrap="nowrap">
          <Combobox
            store={combobox}
            withinPortal={false}
            onOptionSubmit={(path) => void navigate(path)}
          >
            <Combobox.Target withExpandedAttribute>
              <TextInput
                size="md"
                flex={1}
                dir="auto"
                enterKeyHint="search"
                aria-autocomplete="list"
                aria-label={t('search.label')}
                placeholder={t('search.label')}
                maxLength={limits.searchText}
                leftSection={<IconSearch size={18} aria-hidden />}
                value={typed ?? q}
                onChange={(event) => {
                  setDraft({ over: key, text: event.currentTarget.value });
                  combobox.resetSelectedOption();
                  setSuggesting(true);
                }}
                onBlur={() => setSuggesting(false)}
              />
            </Combobox.Target>
            <Combobox.Dropdown>
              <Combobox.Options aria-label={t('search.suggestions')}>
                {suggestions.map((result) => (
                  <Combobox.Option key={result.path} value={result.path}>
                    <Suggestion result={result} />
                  </Combobox.Option>
                ))}
              </Combobox.Options>
            </Combobox.Dropdown>
          </Combobox>
          <Button type="submit" size="md" flex="none">
            {t('search.submit')}
          </Button>
        </Group>
      </form>
    </search>
  );
}
