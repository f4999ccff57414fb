import { Box, Button, Group, Text, ThemeIcon, VisuallyHidden } from '@mantine/core';
import {
  IconBell,
  IconChalkboardTeacher,
  IconMessage,
  IconSchool,
  IconShare,
  IconSpeakerphone,
  IconUsersGroup,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { markSeen, type listNotifications } from '#contract/notifications.ts';
import { useDates } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';

type Inbox = OutputOf<typeof listNotifications>;

/** By the start of the kind's name. The first that fits is used. */
const icons = [
  ['assignment', IconSchool],
  ['cardShared', IconShare],
  ['class', IconChalkboardTeacher],
  ['groupAnnounced', IconSpeakerphone],
  ['groupPost', IconMessage],
  ['group', IconUsersGroup],
] as const;

export function NotificationRows({ inbox, onOpen }: { inbox: Inbox; onOpen?: () => void }) {
  const { t, i18n } = useTranslation();
  const { dateTime } = useDates();
  const see = useAction(markSeen);

  return inbox.items.map(({ id, kind, message, detail, quote, path, unseen, createdAt }) => {
    const Picture = icons.find(([start]) => kind.startsWith(start))?.[1] ?? IconBell;
    function open() {
      if (unseen) see.mutate({ id });
      onOpen?.();
    }
    return (
      <Group
        key={id}
        component="article"
        p="md"
        pos="relative"
        wrap="nowrap"
        align="flex-start"
        gap="sm"
      >
        <ThemeIcon variant="light" color={unseen ? 'brand' : 'gray'} radius="xl" size={34}>
          <Picture size={18} stroke={1.7} aria-hidden />
        </ThemeIcon>
        <Box flex={1} miw={0}>
          <Text
            size="sm"
            fw={unseen ? 650 : 400}
            lang={inbox.language}
            dir={i18n.dir(inbox.language)}
          >
            <Link to={path} className="stretched" onClick={open}>
              {message}
            </Link>
          </Text>
          {[detail, quote].filter(Boolean).map((text) => (
            <Text key={text} size="sm" c="dimmed" lineClamp={2} dir="auto">
              {text}
            </Text>
          ))}
          <Text size="xs" c="dimmed" mt={2}>
            {dateTime(createdAt)}
          </Text>
        </Box>
        {unseen && (
          <Box w={8} h={8} mt={6} bdrs="xl" bg="brand.6" flex="none">
            <VisuallyHidden>{t('notifications.unseen')}</VisuallyHidden>
          </Box>
        )}
      </Group>
    );
  });
}

export function MarkAllSeen({
  inbox,
  isCompact,
}: {
  inbox: Inbox | undefined;
  isCompact?: boolean;
}) {
  const { t } = useTranslation();
  const see = useAction(markSeen);
  const newest = inbox?.items[0];
  if (!newest || inbox.unseenNotificationsCount === 0) return null;
  return (
    <Button
      variant={isCompact ? 'subtle' : 'default'}
      size={isCompact ? 'compact-sm' : 'sm'}
      loading={see.isPending}
      onClick={() => see.mutate({ id: newest.id, andEarlier: true })}
    >
      {t('notifications.markAll')}
    </Button>
  );
}
