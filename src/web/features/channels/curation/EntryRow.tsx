import { Anchor, Badge, Box, Group, Stack, Text } from '@mantine/core';
import { IconRss } from '@tabler/icons-react';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ChannelEntry } from '#contract/channel-content.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { useDates } from '#web/lib/format.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

const colors = { waiting: 'orange', approved: 'green', rejected: 'red', removed: 'gray' };

export const titleOf = ({ card, item }: ChannelEntry) => (card ?? item)?.title ?? '';

export const StateBadge = ({ state }: Pick<ChannelEntry, 'state'>) => (
  <Badge color={colors[state]}>{t(`channels.states.${state}`)}</Badge>
);

function origin({ submittedBy, rule }: ChannelEntry, date: string, readerId: number): string {
  if (submittedBy?.id === readerId) return t('channels.queue.from.you', { date });
  if (submittedBy) return t('channels.queue.from.person', { name: submittedBy.name, date });
  return rule
    ? t(`channels.queue.from.${rule.kind}`, { name: rule.name, date })
    : t('channels.addedByRule', { date });
}

interface Props {
  entry: ChannelEntry;
  namesChannel: boolean;
  before?: ReactNode;
  /** Its state or its buttons. */
  children: ReactNode;
}

export function EntryRow({ entry, namesChannel, before, children }: Props) {
  const { date } = useDates();
  const { user } = useSignedIn();
  const { card, item, channel, decidedBy, decidedAt, state } = entry;
  const target = card ? { to: paths.card(card) } : { to: item?.url ?? '', target: '_blank' };
  const isDecidedByOther = decidedBy && decidedBy.id !== entry.submittedBy?.id;

  return (
    <Group component="article" p="md" gap="sm" align="flex-start">
      <Group wrap="nowrap" gap="sm" align="flex-start" flex="1 1 20rem" miw={0}>
        {before}
        <Box visibleFrom="xs">
          {card ? (
            <CardCover card={card} size="small" />
          ) : (
            <Cover seed={entry.id} icon={IconRss} size="small" />
          )}
        </Box>
        <Stack gap={4} miw={0} align="flex-start">
          <Anchor component={Link} {...target} rel="noreferrer" c="inherit" fw={650} dir="auto">
            {titleOf(entry)}
          </Anchor>
          <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
            {(card ?? item)?.summary}
          </Text>
          <Group gap="xs" style={{ rowGap: 2 }}>
            {namesChannel && (
              <Anchor component={Link} to={paths.channel(channel)} size="xs" fw={600} dir="auto">
                {channel.name}
              </Anchor>
            )}
            <Text size="xs" c="dimmed">
              {origin(entry, date(entry.submittedAt), user.id)}
            </Text>
          </Group>
          {entry.note && (
            <Box component="blockquote" className="quoted" my={4}>
              <WrittenText size="sm">{entry.note}</WrittenText>
            </Box>
          )}
          {isDecidedByOther && decidedAt && state !== 'waiting' && (
            <Box ps="sm" mt={4} style={{ borderInlineStart: '2px solid var(--divider)' }}>
              <Text size="xs" c="dimmed">
                {t(`channels.queue.by.${state}`, { name: decidedBy.name, date: date(decidedAt) })}
              </Text>
              {entry.reason && <WrittenText size="sm">{entry.reason}</WrittenText>}
            </Box>
          )}
        </Stack>
      </Group>
      <Group gap="xs" ms="auto">
        {children}
      </Group>
    </Group>
  );
}
