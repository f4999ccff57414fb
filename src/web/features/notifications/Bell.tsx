import {
  ActionIcon,
  Box,
  Button,
  Group,
  Indicator,
  Popover,
  Text,
  VisuallyHidden,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBell } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listNotifications } from '#contract/notifications.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { MarkAllSeen, NotificationRows } from './NotificationRows.tsx';
import { useUnseenCount } from './use-unseen-count.ts';

const largestShown = 99;

export function Bell() {
  const { t } = useTranslation();
  const count = useUnseenCount();
  const [isOpen, panel] = useDisclosure();
  const query = useQuery({ ...queryOf(listNotifications, { pageSize: 6 }), enabled: isOpen });
  const label = count > 0 ? t('notifications.withCount', { count }) : t('notifications.title');

  return (
    <Popover
      opened={isOpen}
      onDismiss={panel.close}
      position="bottom-end"
      width="min(400px, 100vw - 16px)"
      shadow="md"
      radius="lg"
      withinPortal={false}
      trapFocus
      returnFocus
    >
      <Indicator
        disabled={count === 0}
        label={
          <span aria-hidden>
            {count > largestShown ? `${formatNumber(largestShown)}+` : formatNumber(count)}
          </span>
        }
        size={17}
        offset={5}
        color="red"
        zIndex={1}
        styles={{ indicator: { pointerEvents: 'none' } }}
      >
        <Popover.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            aria-label={label}
            onClick={panel.toggle}
          >
            <IconBell size={20} aria-hidden />
          </ActionIcon>
        </Popover.Target>
      </Indicator>
      <VisuallyHidden aria-live="polite">{count > 0 && label}</VisuallyHidden>

      <Popover.Dropdown p={0} className="divided" bg="var(--mantine-color-body)">
        <Group
          justify="space-between"
          px="md"
          h={48}
          tabIndex={-1}
          data-autofocus
          style={{ outline: 'none' }}
        >
          <Text fw={650}>{t('notifications.title')}</Text>
          <MarkAllSeen inbox={query.data} isCompact />
        </Group>
        <Box className="divided" mah="min(480px, 100dvh - 180px)" style={{ overflowY: 'auto' }}>
          <Loaded query={query}>
            {(inbox) =>
              inbox.total > 0 ? (
                <NotificationRows inbox={inbox} onOpen={panel.close} />
              ) : (
                <Text size="sm" c="dimmed" p="md">
                  {t('notifications.emptyText')}
                </Text>
              )
            }
          </Loaded>
        </Box>
        <Box p={6}>
          <Button
            component={Link}
            to={paths.notifications}
            variant="subtle"
            fullWidth
            onClick={panel.close}
          >
            {t('notifications.seeAll')}
          </Button>
        </Box>
      </Popover.Dropdown>
    </Popover>
  );
}
