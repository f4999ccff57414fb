import { Badge, Box, Button, Card, Group, Stack, Text } from '@mantine/core';
import { IconHeartHandshake } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { searchMentors } from '#contract/mentors.ts';
import { listMentorships } from '#contract/mentorships.ts';
import { sides } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';
import { ProfileButton } from '#web/entities/mentor/ProfileButton.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { StateBadge } from './parts.tsx';

export default function MyMentorshipsPage() {
  const { t } = useTranslation();
  const list = useList(listMentorships, {});
  const find = useCanUse()(searchMentors) && (
    <Button component={Link} to={paths.mentors}>
      {t('mentor.find')}
    </Button>
  );
  return (
    <Page
      title={t('mentorship.mine')}
      description={t('mentorship.mineText')}
      actions={
        <>
          <ProfileButton />
          {find}
        </>
      }
    >
      <List
        list={list}
        choices={[
          {
            name: 'side',
            label: t('mentorship.side'),
            options: [
              ['', t('mentorship.eitherSide')],
              ...sides.map((side) => [side, t(`mentorship.asSide.${side}`)] as const),
            ],
          },
          {
            name: 'status',
            label: t('mentorship.status'),
            options: [
              ['', t('list.anyStatus')],
              ...(['requested', 'active', 'past'] as const).map(
                (status) => [status, t(`mentorship.statuses.${status}`)] as const,
              ),
            ],
          },
        ]}
        empty={{
          icon: IconHeartHandshake,
          title: t('mentorship.none'),
          text: t('mentorship.noneText'),
          action: find,
        }}
      >
        {(items) => (
          <Card padding={0} className="divided">
            {items.map((item) => (
              <Row key={item.id} {...item} />
            ))}
          </Card>
        )}
      </List>
    </Page>
  );
}

function Row({
  id,
  state,
  side,
  partner,
  goalCount,
  goalsDone,
  ...item
}: OutputOf<typeof listMentorships>['items'][number]) {
  const { t } = useTranslation();
  const { date, dateTime } = useDates();
  const when = item.closedAt
    ? t('mentorship.closedOn', { date: date(item.closedAt) })
    : item.nextMeetingAt
      ? t('mentorship.nextMeeting', { time: dateTime(item.nextMeetingAt) })
      : item.startedAt
        ? t('mentorship.noMeetingPlanned')
        : t('mentorship.askedOn', { date: date(item.requestedAt) });
  return (
    <Group p="md" pos="relative" gap="sm">
      <Box flex="1 1 16rem" miw={0}>
        <PersonLine
          name={partner.name}
          detail={joinFacts([
            t(`mentorship.partner.${side}`, { context: item.startedAt ? '' : 'asked' }),
            partner.jobTitle,
          ])}
        >
          <Link to={paths.mentorship(id)} className="stretched">
            {partner.name}
          </Link>
        </PersonLine>
      </Box>
      <Stack gap={0} flex="1 1 16rem">
        <Text size="sm">{when}</Text>
        {goalCount > 0 && (
          <Text size="xs" c="dimmed">
            {t('mentorship.goals.progress', { done: goalsDone, count: goalCount })}
          </Text>
        )}
      </Stack>
      <Group gap={6} w={{ sm: 220 }} justify="flex-end">
        {item.actions.includes('giveFeedback') && (
          <Badge color="orange">{t('mentorship.feedback.wanted')}</Badge>
        )}
        <StateBadge state={state} side={side} />
      </Group>
    </Group>
  );
}
