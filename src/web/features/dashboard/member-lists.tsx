import { Box, Card, Group, Progress, Text } from '@mantine/core';
import { IconAward, IconChecks, IconSchool } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import {
  listMemberLearning,
  listTeamCertificates,
  listTeamObligations,
} from '#contract/dashboard.ts';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { CertificateRows } from './CertificateRows.tsx';
import { ObligationRows } from './ObligationRows.tsx';

export function MemberAssignments({ personId }: { personId: number }) {
  const { t } = useTranslation();
  const list = useList(listTeamObligations, { personId });
  return (
    <List list={list} empty={{ icon: IconChecks, title: t('dashboard.none.any') }}>
      {(items) => <ObligationRows items={items} isOnePerson showsPriority />}
    </List>
  );
}

export function MemberLearning({ personId }: { personId: number }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listMemberLearning, { personId });
  return (
    <List list={list} empty={{ icon: IconSchool, title: t('dashboard.none.learning') }}>
      {(items) => (
        <Card padding={0} className="divided">
          {items.map(({ id, card, percent, activeAt }) => (
            <Group key={id} component="article" px="md" py="sm" gap="sm">
              <Box flex="1 1 16rem" miw={0}>
                <Text size="sm" fw={600} dir="auto">
                  {card.title}
                </Text>
                <Text size="sm" c="dimmed">
                  {t('dashboard.member.lastActive', { date: date(activeAt) })}
                </Text>
              </Box>
              <Progress value={percent} aria-label={card.title} w={160} />
            </Group>
          ))}
        </Card>
      )}
    </List>
  );
}

export function MemberCertificates({ personId }: { personId: number }) {
  const { t } = useTranslation();
  const list = useList(listTeamCertificates, { personId, when: 'any' });
  return (
    <List list={list} empty={{ icon: IconAward, title: t('dashboard.none.certificates') }}>
      {(items) => <CertificateRows items={items} isOnePerson />}
    </List>
  );
}
