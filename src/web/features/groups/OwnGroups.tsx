import { Card, Group, SimpleGrid, Text } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listGroups } from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';

/** A few of the person's groups, with their default one first, or nothing when they are in none. */
export function OwnGroups() {
  const { t } = useTranslation();
  const { defaultGroup } = useSignedIn().user;
  const own = useQuery(queryOf(listGroups, { role: 'member', pageSize: 6 })).data?.items ?? [];
  const groups = [
    ...(defaultGroup
      ? [own.find(({ id }) => id === defaultGroup.id) ?? { ...defaultGroup, cover: null }]
      : []),
    ...own.filter(({ id }) => id !== defaultGroup?.id),
  ].slice(0, 6);
  return (
    groups.length > 0 && (
      <Section title={t('home.yourGroups')} more={{ to: paths.groups, label: t('home.allGroups') }}>
        <SimpleGrid minColWidth={250} autoFlow="auto-fill">
          {groups.map((group) => (
            <Card key={group.id} padding="sm">
              <Group gap="sm" wrap="nowrap">
                <CoverPicture
                  picture={group.cover}
                  seed={group.id}
                  icon={IconMessages}
                  size="small"
                />
                <Text
                  component={Link}
                  to={paths.group(group)}
                  fw={650}
                  lineClamp={2}
                  className="stretched"
                  dir="auto"
                >
                  {group.name}
                </Text>
              </Group>
            </Card>
          ))}
        </SimpleGrid>
      </Section>
    )
  );
}
