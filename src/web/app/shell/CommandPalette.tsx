import { Spotlight } from '@mantine/spotlight';
import '@mantine/spotlight/styles.css';
import {
  IconBell,
  IconHierarchy,
  IconPlus,
  IconSearch,
  IconUpload,
  IconUser,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';
import { useMenu } from './menu.ts';

/** Reaches every page and common action by keyboard, and hands other words to the library and the roles. */
export default function CommandPalette({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const canUse = useCanUse();
  const [query, setQuery] = useState('');
  const text = query.trim();

  const destinations = [
    ...useMenu().flatMap(({ entries }) => entries),
    { to: paths.newCard, label: t('content.create'), icon: IconPlus },
    { to: paths.peopleImports, label: t('imports.title'), icon: IconUpload },
    { to: paths.newGroup, label: t('groups.create'), icon: IconPlus },
    { to: paths.units, label: t('units.title'), icon: IconHierarchy },
    { to: paths.notifications, label: t('notifications.title'), icon: IconBell },
    { to: paths.notificationSettings, label: t('notifications.preferencesTitle'), icon: IconBell },
    { to: paths.account, label: t('nav.account'), icon: IconUser },
  ].filter(({ label }) => label.toLocaleLowerCase().includes(text.toLocaleLowerCase()));

  const searches = [
    { to: paths.library, label: t('shell.searchLibrary', { text }), icon: IconSearch },
    { to: paths.roles, label: t('shell.searchRoles', { text }), icon: IconSearch },
  ].map((search) => ({ ...search, search: `?${new URLSearchParams({ q: text })}` }));

  const actions = [
    ...destinations.map((entry) => ({ ...entry, search: '' })),
    ...(text ? searches : []),
  ]
    .filter(({ to }) => canUse(guardOf(to)))
    .map(({ to, search, label, icon: Picture }) => ({
      id: to + search,
      label,
      leftSection: <Picture size={18} stroke={1.7} aria-hidden />,
      onClick: () => {
        onClose();
        void navigate(to + search);
      },
    }));

  return (
    <Spotlight
      forceOpened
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
        leftSection: <IconSearch size={18} aria-hidden />,
      }}
    />
  );
}
