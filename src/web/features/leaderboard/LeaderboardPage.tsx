import {
  Anchor,
  Badge,
  Box,
  Card,
  Flex,
  Group,
  Stack,
  Switch,
  Text,
  ThemeIcon,
} from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getLeaderboard, setLeaderboardOptOut, type Leaderboard } from '#contract/leaderboard.ts';
import { paths } from '#rules/paths.ts';
import { ProfileLine } from '#web/entities/person/ProfileLine.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Columns } from './Columns.tsx';
import { Scope } from './Scope.tsx';

export default function LeaderboardPage() {
  const { t } = useTranslation();
  const list = useList(getLeaderboard, {});
  const board = list.query.data;
  const period = 'period' in list.values ? String(list.values.period) : 'month';

  return (
    <Page title={t('nav.leaderboard')} description={t('leaderboard.text')}>
      <Scope period={period} board={board} set={(changes) => list.set(changes)} />
      <Columns aside={board && <TakingPart isOptedOut={board.own.isOptedOut} />}>
        <Stack>
          {board && <OwnPlace board={board} />}
          <List
            // The period and the group are not filters to be cleared.
            list={{ ...list, chosenNames: [] }}
            empty={{
              icon: IconTrophy,
              title: t('leaderboard.empty'),
              text: t('leaderboard.emptyText'),
            }}
          >
            {(items) => (
              <Card
                component="ol"
                aria-label={t('leaderboard.ranking')}
                padding={0}
                m={0}
                className="divided"
              >
                {items.map((place) => (
                  <Place key={place.id} place={place} />
                ))}
              </Card>
            )}
          </List>
        </Stack>
      </Columns>
    </Page>
  );
}

function Place({ place }: { place: Leaderboard['items'][number] }) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  return (
    <Group component="li" px="md" py="sm" gap="sm" wrap="nowrap">
      <Badge
        size="lg"
        radius="xl"
        miw={44}
        px={6}
        flex="none"
        color={place.rank <= 3 ? 'brand' : 'gray'}
        variant={place.rank <= 3 ? 'filled' : 'light'}
      >
        {formatNumber(place.rank)}
      </Badge>
      <Box flex={1} miw={0}>
        <ProfileLine person={place} />
      </Box>
      <Flex
        flex="none"
        direction={{ base: 'column', xs: 'row' }}
        align={{ base: 'flex-end', xs: 'center' }}
        columnGap="sm"
      >
        {place.id === user.id && <Badge flex="none">{t('leaderboard.you')}</Badge>}
        <Text size="sm" fw={650} flex="none">
          {t('leaderboard.pointsCount', { count: place.points })}
        </Text>
      </Flex>
    </Group>
  );
}

function OwnPlace({ board: { own, total } }: { board: Leaderboard }) {
  const { t } = useTranslation();
  const unranked = t(own.isOptedOut ? 'leaderboard.optedOut' : 'leaderboard.unranked');
  return (
    <Card padding="md">
      <Group gap="sm">
        <ThemeIcon variant="light" size={44} radius="xl">
          <IconTrophy size={24} stroke={1.6} aria-hidden />
        </ThemeIcon>
        <Box flex="1 1 12rem">
          <Text fw={650}>
            {own.rank ? t('leaderboard.ownRank', { rank: own.rank, total }) : unranked}
          </Text>
          <Text size="sm" c="dimmed">
            {t('leaderboard.ownPoints', { count: own.points })}
          </Text>
        </Box>
        <Anchor component={Link} to={paths.ownPoints} size="sm">
          {t('leaderboard.history')}
        </Anchor>
      </Group>
    </Card>
  );
}

function TakingPart({ isOptedOut }: { isOptedOut: boolean }) {
  const { t } = useTranslation();
  const save = useAction(setLeaderboardOptOut, () => confirmDone(t('common.saved')));
  return (
    <Card padding="md">
      <Switch
        label={t('leaderboard.takePart')}
        description={t('leaderboard.takePartText')}
        checked={!(save.isPending ? save.variables.isOptedOut : isOptedOut)}
        onChange={(event) => save.mutate({ isOptedOut: !event.currentTarget.checked })}
      />
    </Card>
  );
}
