import { Spotlight } from '@mantine/spotlight';
import '@mantine/spotlight/styles.css';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { search } from '#contract/search.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { Suggestion } from '#web/entities/search/Suggestion.tsx';
import { useSuggestions } from '#web/entities/search/use-suggestions.ts';
import { useCanUse } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';
import type { MenuEntry } from './admin-menu.ts';
import { useDestinations } from './destinations.ts';

/** More would push the suggestions out of sight. */
const pagesBeforeSuggestions = 3;

/** Reaches every page and common action by keyboard, and suggests whatever else the words find. */
export default function CommandPalette({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const canUse = useCanUse();
  const [query, setQuery] = useState('');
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

  const open = (to: string) => () => {
    onClose();
    void navigate(to);
  };
  const actionFor = ({ to, label, icon: Picture }: MenuEntry) => ({
    id: to + label,
    label,
    leftSection: <Picture size={18} stroke={1.7} aria-hidden />,
    onClick: open(to),
  });

  // Suggestions arrive late, so they never come first: Enter must do what was on the screen.
  const actions = [
    ...[...destinations.slice(0, pagesBeforeSuggestions), ...searches].map(actionFor),
    ...suggestions.map((result) => ({
      id: result.path,
      children: <Suggestion result={result} />,
      onClick: open(result.path),
    })),
    ...destinations.slice(pagesBeforeSuggestions).map(actionFor),
  ];

  return (
    <Spotlight
      forceOpened
      scrollable
      shortcut={null}
      actions={actions}
      filter={(_, all) => all}
      query={query}
      onQueryChange={setQuery}
      onSpotlightClose={onClose}
      attributes={{ content: { 'aria-label': t('shell.goTo') } }}
      searchProps={{
        placeholder: t('shell.goTo'),
        'aria-label': t('shell.goTo'),
        maxLength: limits.searchText,
        leftSection: <IconSearch size={18} aria-hidden />,
      }}
    />
  );
}
