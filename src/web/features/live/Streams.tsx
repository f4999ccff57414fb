import { Group, Text } from '@mantine/core';
import { IconBroadcast } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listStreams } from '#contract/live.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { SetupNotice } from './SetupNotice.tsx';
import { LiveBadge, usePlannedTime } from './Stage.tsx';

export function Streams() {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const plannedTime = usePlannedTime();
  const list = useList(listStreams, { pageSize: 12 });
  const options = (['coming', 'past'] as const).map(
    (when) => [when, t(`live.list.${when}`)] as const,
  );

  return (
    <>
      <SetupNotice />
      <List
        list={list}
        choices={[{ name: 'when', label: t('live.list.when'), options }]}
        keepsChoices
        empty={{ icon: IconBroadcast, title: t('live.list.empty'), text: t('live.list.emptyText') }}
      >
        {(cards) => (
          <CardGrid
            cards={cards}
            footer={({ host, stream }) => (
              <div>
                <Group gap={6}>
                  {stream.status === 'live' && <LiveBadge />}
                  <Text size="sm" fw={600}>
                    {stream.startedAt
                      ? dateTime(stream.startedAt)
                      : (plannedTime(stream) ?? t('live.notStarted'))}
                  </Text>
                </Group>
                <Text size="xs" c="dimmed">
                  {t('live.list.hostedBy', { name: host.name })}
                </Text>
              </div>
            )}
          />
        )}
      </List>
    </>
  );
}
