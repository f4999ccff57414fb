import { Button, Card, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconPlus, IconUsersGroup } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { createGroup, groupAccesses, listGroups } from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { accessIcons, GroupBadges } from './GroupBadges.tsx';

const tabs = [
  { name: 'all', to: paths.groups, role: undefined },
  { name: 'mine', to: `${paths.groups}/mine`, role: 'member' },
  { name: 'led', to: `${paths.groups}/admin`, role: 'leader' },
] as const;

export default function GroupsPage() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const canUse = useCanUse();
  const tab = tabs.find(({ to }) => to === pathname) ?? tabs[0];
  const list = useList(listGroups, { role: tab.role });
  const create = canUse(createGroup) && (
    <Button component={Link} to={paths.newGroup} leftSection={<IconPlus size={16} aria-hidden />}>
      {t('groups.create')}
    </Button>
  );
  const browse = (
    <Button component={Link} to={paths.groups} variant="light">
      {t('groups.browse')}
    </Button>
  );

  return (
    <Page title={t('nav.groups')} description={t('groups.text')} actions={create}>
      <Stack>
        <LinkTabs
          label={t('nav.groups')}
          tabs={tabs.map(({ name, to }) => ({ to, label: t(`groups.lists.${name}`) }))}
        />
        <List
          list={list}
          search={t('groups.search')}
          choices={[
            {
              name: 'access',
              label: t('groups.access'),
              options: [
                ['', t('groups.anyAccess')],
                ...groupAccesses.map((access) => [access, t(`groups.accesses.${access}`)] as const),
              ],
            },
            {
              name: 'sort',
              label: t('list.sort'),
              options: [
                ['mine', t('groups.mineFirst')],
                ['name', t('list.byName')],
                ['size', t('groups.largestFirst')],
              ],
            },
          ]}
          empty={{
            icon: IconUsersGroup,
            title: t(`groups.empty.${tab.name}`),
            text: t('groups.emptyText'),
            action: tab.name === 'mine' ? browse : create,
          }}
        >
          {(groups) => (
            <SimpleGrid minColWidth={280} autoFlow="auto-fill">
              {groups.map((group) => (
                <Card key={group.id} component="article" padding="md">
                  <Stack gap="sm" flex={1}>
                    <Group wrap="nowrap" gap="sm">
                      <CoverPicture
                        picture={group.cover}
                        seed={group.id}
                        icon={accessIcons[group.access]}
                        size="small"
                      />
                      <Text fw={650} lh={1.35} miw={0} dir="auto">
                        <Link to={paths.group(group)} className="stretched">
                          {group.name}
                        </Link>
                      </Text>
                    </Group>
                    <Text size="sm" c="dimmed" lineClamp={2} mb="auto" dir="auto">
                      {group.description}
                    </Text>
                    <GroupBadges group={group} />
                  </Stack>
                </Card>
              ))}
            </SimpleGrid>
          )}
        </List>
      </Stack>
    </Page>
  );
}
