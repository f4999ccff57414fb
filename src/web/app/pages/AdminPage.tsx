import { Card, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { guardOf } from '../pages.ts';
import { isAdminPath } from '../shell/admin-menu.ts';
import { useDestinations } from '../shell/destinations.ts';
import { Checklist } from './Checklist.tsx';

export default function AdminPage() {
  const { t } = useTranslation();
  const { organisation } = useSignedIn();
  const [search, setSearch] = useState('');
  return (
    <Page
      title={t('nav.administration')}
      description={t('admin.text', { organisation: organisation.name })}
    >
      <TextInput
        type="search"
        size="md"
        aria-label={t('admin.search')}
        placeholder={t('admin.search')}
        leftSection={<IconSearch size={18} aria-hidden />}
        value={search}
        onChange={(event) => setSearch(event.currentTarget.value)}
      />
      {search.trim() ? <Results search={search.trim()} /> : <Checklist />}
    </Page>
  );
}

function Results({ search }: { search: string }) {
  const { t } = useTranslation();
  const found = useDestinations(search).filter(({ to }) => isAdminPath(to));
  const people = {
    to: `${paths.people}?${new URLSearchParams({ q: search })}`,
    label: t('shell.searchPeople', { text: search }),
    icon: IconSearch,
    text: '',
  };
  const results = useCanUse()(guardOf(paths.people)) ? [...found, people] : found;

  return (
    <Stack gap="xs">
      <Text component="output" size="sm" c="dimmed">
        {t('list.count', { count: found.length })}
      </Text>
      <Card padding={0} className="divided">
        {results.map(({ to, label, text, icon: Picture }) => (
          <Group key={to} p="md" pos="relative" wrap="nowrap">
            <Picture size={20} stroke={1.7} style={{ flex: 'none' }} aria-hidden />
            <div>
              <Text component={Link} to={to} fw={600} className="stretched">
                {label}
              </Text>
              <Text size="sm" c="dimmed">
                {text}
              </Text>
            </div>
          </Group>
        ))}
      </Card>
    </Stack>
  );
}
