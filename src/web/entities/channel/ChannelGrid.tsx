import { Badge, Card, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconBroadcast, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ChannelSummary } from '#contract/channels.ts';
import { paths } from '#rules/paths.ts';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { FollowChannel } from './FollowChannel.tsx';

export function ChannelCover({
  channel: { id, cover },
  size,
}: {
  channel: ChannelSummary;
  size: 'wide' | 'small';
}) {
  return <CoverPicture picture={cover} seed={id} icon={IconBroadcast} size={size} />;
}

export function ChannelFacts({ channel, size }: { channel: ChannelSummary; size?: string }) {
  const { t } = useTranslation();
  return (
    <Group gap="xs" style={{ rowGap: 2 }}>
      <Text span size={size} c="dimmed">
        {joinFacts([
          t('channels.cardsCount', { count: channel.cardsCount }),
          t('channels.followersCount', { count: channel.followersCount }),
        ])}
      </Text>
      {channel.isPrivate && (
        <Badge color="gray" leftSection={<IconLock size={12} aria-hidden />}>
          {t('channels.private')}
        </Badge>
      )}
    </Group>
  );
}

export function ChannelGrid({
  channels,
  extra,
}: {
  channels: ChannelSummary[];
  /** Goes beside each tile's button. */
  extra?: (channel: ChannelSummary) => ReactNode;
}) {
  const { t } = useTranslation();
  return (
    <SimpleGrid minColWidth={250} autoFlow="auto-fill">
      {channels.map((channel) => (
        <Card key={channel.id} component="article" padding={0}>
          <ChannelCover channel={channel} size="wide" />
          <Stack gap={6} p="md" flex={1}>
            <Text fw={650} lh={1.35} dir="auto">
              <Link to={paths.channel(channel)} className="stretched">
                {channel.name}
              </Link>
            </Text>
            <Text size="sm" c="dimmed" lineClamp={2} mb="auto" dir="auto">
              {channel.description}
            </Text>
            <ChannelFacts channel={channel} size="xs" />
            <Group justify="space-between" mt={6} mih={30}>
              {channel.role === null || channel.role === 'follower' ? (
                <FollowChannel channel={channel} size="xs" />
              ) : (
                <Badge>{t(`channels.roles.${channel.role}`)}</Badge>
              )}
              {extra?.(channel)}
            </Group>
          </Stack>
        </Card>
      ))}
    </SimpleGrid>
  );
}
