import { Anchor, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedState } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listRoleHolders, type RoleName } from '#contract/access-roles.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { roleLabel } from './role-texts.ts';

export function RoleHolders({ role, onClose }: { role: RoleName; onClose: () => void }) {
  const { t } = useTranslation();
  const [q, setSearch] = useDebouncedState('', 250);
  const mayOpen = useCanUse()({ access: ['MANAGE_PEOPLE'], feature: 'core' });
  const query = useQuery({
    ...queryOf(listRoleHolders, { key: role.key, q, pageSize: 50 }),
    placeholderData: keepPreviousData,
  });

  return (
    <SidePanel title={roleLabel(role)} onClose={onClose}>
      <Stack>
        <Text size="sm" c="dimmed">
          {t(role.key === 'member' ? 'accessRoles.memberText' : 'accessRoles.holdersText')}
        </Text>
        <TextInput
          type="search"
          aria-label={t('people.searchByName')}
          placeholder={t('people.searchByName')}
          maxLength={limits.searchText}
          leftSection={<IconSearch size={16} aria-hidden />}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
        <Loaded query={query}>
          {({ items, total }) => (
            <Stack gap="sm">
              {items.map(({ id, name, jobTitle }) => (
                <PersonLine key={id} name={name} detail={jobTitle}>
                  {mayOpen ? (
                    <Anchor component={Link} to={`${paths.people}?person=${id}`} inherit>
                      {name}
                    </Anchor>
                  ) : undefined}
                </PersonLine>
              ))}
              <Text component="output" size="sm" c="dimmed">
                {total > items.length
                  ? t('people.firstOf', { shown: items.length, total })
                  : t('people.count', { count: total })}
              </Text>
            </Stack>
          )}
        </Loaded>
      </Stack>
    </SidePanel>
  );
}
