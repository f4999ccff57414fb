import { Badge, Group, Stack, Text } from '@mantine/core';
import { IconEye, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Room, Stream } from '#contract/live.ts';
import { formatPeriod } from '#rules/periods.ts';
import { locale, useDates } from '#web/lib/format.ts';
import classes from './live.module.css';

/** The dark area where the video is, or will be. */
export const Stage = ({ children }: { children: ReactNode }) => (
  <div className={classes.stage} data-player>
    {children}
  </div>
);

interface NoticeProps {
  icon: Icon;
  title: string;
  text?: string;
  children?: ReactNode;
}

export function StageNotice({ icon: Picture, title, text, children }: NoticeProps) {
  return (
    <Stack className={classes.notice} align="center" justify="center" gap={6}>
      <Picture size={32} stroke={1.4} aria-hidden />
      <Stack component="output" gap={4} maw={460}>
        <Text component="span" fw={650} size="lg">
          {title}
        </Text>
        {text && (
          <Text component="span" size="sm" opacity={0.85}>
            {text}
          </Text>
        )}
      </Stack>
      {children && <Group mt="xs">{children}</Group>}
    </Stack>
  );
}

export function LiveBadge() {
  const { t } = useTranslation();
  return (
    <Badge color="red" variant="filled">
      {t('live.live')}
    </Badge>
  );
}

export function OnAirCorner({ room, children }: { room: Room | undefined; children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Group className={classes.corner} gap={6}>
      <LiveBadge />
      <Badge color="dark" variant="filled" leftSection={<IconEye size={14} aria-hidden />}>
        {t('live.watching', { count: room?.viewers ?? 0 })}
      </Badge>
      {children}
    </Group>
  );
}

/** When a stream is planned for, in the reader's zone. */
export function usePlannedTime() {
  const { timeZone } = useDates();
  return ({ startsAt: start, endsAt: end }: Pick<Stream, 'startsAt' | 'endsAt'>) =>
    start && end ? formatPeriod({ start, end }, locale(), timeZone) : undefined;
}
