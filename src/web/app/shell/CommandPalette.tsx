/* oxlint-disable jsx-a11y/prefer-tag-over-role -- A native list cannot show icons and marked words. */
import { Box, NavLink, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useId, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { search } from '#contract/search.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { Suggestion } from '#web/entities/search/Suggestion.tsx';
import { useSuggestions } from '#web/entities/search/use-suggestions.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { guardOf } from '../pages.ts';
import type { MenuEntry } from './admin-menu.ts';
import { useDestinations } from './destinations.ts';

/** More would push the suggestions out of sight. */
const pagesBeforeSuggestions = 3;

const steps: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

/** Reaches every page and common action by keyboard, and suggests whatever else the words find. */
export default function CommandPalette({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const canUse = useCanUse();
  const [query, setQuery] = useState('');
  const [place, setPlace] = useState(0);
  const listId = useId();
  const text = query.trim();
  const destinations = useDestinations(text);
  const suggestions = useSuggestions(text);

  const searches = (
    canUse(search)
      ? [{ to: paths.search(), label: t('search.everything', { text }) }]
      : [
          { to: paths.library, label: t('shell.searchLibrary', { text }) },
          { to: paths.roles, label: t('shell.searchRoles', { text }) },
          { to: paths.people, label: t('shell.searchPeople', { text }) },
        ]
  )
    .filter(({ to }) => text && canUse(guardOf(to)))
    .map(({ to, label }) => ({
      to: `${to}?${new URLSearchParams({ q: text })}`,
      label,
      icon: IconSearch,
    }));

  const optionFor = ({ to, label, icon: Picture }: MenuEntry) => ({
    to,
    label,
    leftSection: <Picture size={18} stroke={1.7} aria-hidden />,
  });

  // Suggestions arrive late, so they never come first: Enter must do what was on the screen.
  const options = [
    ...[...destinations.slice(0, pagesBeforeSuggestions), ...searches].map(optionFor),
    ...suggestions.map((result) => ({ to: result.path, label: <Suggestion result={result} /> })),
    ...destinations.slice(pagesBeforeSuggestions).map(optionFor),
  ];
  const idOf = (index: number) => `${listId}-${index}`;

  function open(to: string) {
    onClose();
    void navigate(to);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = steps[event.key];
    const chosen = options[place];
    if (event.nativeEvent.isComposing || options.length === 0) return;
    if (step || event.key === 'Enter') event.preventDefault();
    if (step) {
      const next = (place + step + options.length) % options.length;
      setPlace(next);
      document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' && chosen) open(chosen.to);
  }

  return (
    <Dialog
      size={600}
      padding="xs"
      yOffset="min(80px, 8dvh)"
      withCloseButton={false}
      attributes={{ content: { 'aria-label': t('shell.goTo') } }}
      onClose={onClose}
    >
      <TextInput
        size="md"
        role="combobox"
        autoComplete="off"
        aria-label={t('shell.goTo')}
        aria-expanded={options.length > 0}
        aria-controls={listId}
        aria-activedescendant={options[place] && idOf(place)}
        placeholder={t('shell.goTo')}
        maxLength={limits.searchText}
        leftSection={<IconSearch size={18} aria-hidden />}
        value={query}
        onChange={(event) => {
          setQuery(event.currentTarget.value);
          setPlace(0);
        }}
        onKeyDown={onKeyDown}
      />
      <Box
        id={listId}
        role="listbox"
        aria-label={t('shell.goTo')}
        hidden={options.length === 0}
        mt="xs"
        mah="min(400px, 60dvh)"
        style={{ overflowY: 'auto' }}
      >
        {options.map(({ to, ...content }, index) => (
          <NavLink
            key={idOf(index)}
            id={idOf(index)}
            component="div"
            role="option"
            aria-selected={index === place}
            active={index === place}
            bdrs="md"
            onClick={() => open(to)}
            {...content}
          />
        ))}
      </Box>
    </Dialog>
  );
}
