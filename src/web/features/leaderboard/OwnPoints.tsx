import { Box, Card, Group, Text } from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listOwnPoints } from '#contract/leaderboard.ts';
import { pointRules } from '#rules/leaderboard.ts';
import { paths } from '#rules/paths.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Columns } from './Columns.tsx';

export function OwnPoints() {
  const { t } = useTranslation();
  const list = useList(listOwnPoints, {});
  return (
    <Columns>
      <Section
        title={t('leaderboard.history')}
        more={{ to: paths.leaderboard, label: t('leaderboard.open') }}
      >
        <List
          list={list}
          empty={{
            icon: IconTrophy,
            title: t('leaderboard.noOwn'),
            text: t('leaderboard.emptyText'),
          }}
        >
          {(days) => (
            <Card padding={0} className="divided">
              {days.map(({ day, points, earned, titles }) => (
                <Group key={day} px="md" py="sm" wrap="nowrap" align="baseline">
                  <Box flex={1} miw={0}>
                    <Text fw={650}>{formatDay(day)}</Text>
                    {earned.map(({ kind, count }) => (
                      <Text key={kind} size="sm">
                        {t(`leaderboard.kinds.${kind}.earned`, { count })}{' '}
                        {count > pointRules[kind].mostInDay &&
                          t('leaderboard.capped', { count: pointRules[kind].mostInDay })}
                      </Text>
                    ))}
                    <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
                      {joinFacts(titles)}
                    </Text>
                  </Box>
                  <Text fw={650} flex="none">
                    {t('leaderboard.pointsCount', { count: points })}
                  </Text>
                </Group>
              ))}
            </Card>
          )}
        </List>
      </Section>
    </Columns>
  );
}
