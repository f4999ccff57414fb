import { Box, Card, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getCardViews } from '#contract/impressions.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Facts } from '#web/ui/Facts.tsx';

const chartHeight = 40;

/** For a card's editors. */
export function CardViews({ id }: { id: number }) {
  const { t } = useTranslation();
  const days = useQuery(queryOf(getCardViews, { id })).data?.days;
  if (!days) return null;
  const total = (kind: 'opened' | 'listed') =>
    formatNumber(days.reduce((sum, day) => sum + day[kind], 0));
  const most = Math.max(...days.map(({ opened }) => opened));

  return (
    <Card padding="md">
      <Stack gap="sm">
        <Title order={2} size="h5">
          {t('cardViews.title')}
        </Title>
        <Facts
          facts={[
            [t('cardViews.opened'), total('opened')],
            [t('cardViews.listed'), total('listed')],
          ]}
        />
        {most > 0 && (
          <Group
            component="figure"
            aria-label={t('cardViews.chart', { most })}
            m={0}
            h={chartHeight}
            gap={2}
            align="flex-end"
            wrap="nowrap"
          >
            {days.map(({ day, opened }) => (
              <Box
                key={day}
                title={t('cardViews.day', { day: formatDay(day), opened })}
                flex={1}
                h={Math.max(2, (opened / most) * chartHeight)}
                bg={opened > 0 ? 'brand' : 'var(--mantine-color-default-border)'}
                bdrs={2}
              />
            ))}
          </Group>
        )}
        <Text size="xs" c="dimmed">
          {t('cardViews.text')}
        </Text>
      </Stack>
    </Card>
  );
}
