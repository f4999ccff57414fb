import { Badge, Group, Text } from '@mantine/core';
import { IconLock, IconShieldCheck, IconUsersGroup } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { GroupSummary } from '#contract/groups.ts';

export const accessIcons = { open: IconUsersGroup, private: IconLock, mandatory: IconShieldCheck };

/** What kind of group it is, how large, and the reader's place in it. */
export function GroupBadges({ group }: { group: GroupSummary }) {
  const { t } = useTranslation();
  return (
    <Group gap="xs">
      <Text size="sm" c="dimmed">
        {t('groups.accessAndSize', {
          access: t(`groups.accesses.${group.access}`),
          count: group.membersCount,
        })}
      </Text>
      {group.role && <Badge color="green">{t(`groups.roles.${group.role}`)}</Badge>}
      {group.isPending && (
        <Badge color="blue">{t(group.isInvited ? 'groups.invited' : 'groups.requested')}</Badge>
      )}
    </Group>
  );
}
