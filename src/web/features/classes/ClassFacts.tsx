import { Stack, Text } from '@mantine/core';
import { IconInfoCircle, IconMapPin, IconUser, IconVideo, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Class } from '#contract/classes.ts';
import { formatPeriod, isSameClock } from '#rules/periods.ts';
import { zoneName } from '#rules/time-zones.ts';
import { formatList, locale, useDates } from '#web/lib/format.ts';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import classes from './classes.module.css';

const firstMeetingOf = ({ meetings }: Class) => meetings[0] ?? { start: '', end: '' };

/** Tells a class from the others of its course. */
export function useClassName() {
  const { timeZone } = useDates();
  return (held: Class) => formatPeriod(firstMeetingOf(held), locale(), timeZone);
}

export function DateLeaf({ held }: { held: Class }) {
  const { timeZone } = useDates();
  const part = (options: Intl.DateTimeFormatOptions) =>
    new Date(firstMeetingOf(held).start).toLocaleDateString(locale(), { ...options, timeZone });
  const isPast = held.phase === 'ended' || held.phase === 'cancelled';
  return (
    <div className={classes.leaf} data-past={isPast || undefined} aria-hidden>
      {part({ month: 'short' })}
      <strong>{part({ day: 'numeric' })}</strong>
    </div>
  );
}

/** In the reader's zone, with the class's own below it where clocks differ. */
export function ClassTimes({ held }: { held: Class }) {
  const { t } = useTranslation();
  const { timeZone } = useDates();
  return held.meetings.map((meeting) => {
    const time = formatPeriod(meeting, locale(), timeZone);
    const differs = !isSameClock(meeting, timeZone, held.timeZone);
    return (
      <div key={meeting.start}>
        <Text fw={650} td={held.phase === 'cancelled' ? 'line-through' : undefined}>
          {differs ? t('classes.yourTime', { time }) : time}
        </Text>
        {differs && (
          <Text size="xs" c="dimmed">
            {t('classes.zoneTime', {
              time: formatPeriod(meeting, locale(), held.timeZone),
              zone: zoneName(held.timeZone),
            })}
          </Text>
        )}
      </div>
    );
  });
}

function Fact({ icon: Picture, children }: { icon: Icon; children: ReactNode }) {
  return (
    <Text component="div" size="sm" className={classes.fact}>
      <Picture size={16} aria-hidden />
      <div>{children}</div>
    </Text>
  );
}

export function ClassFacts({ held }: { held: Class }) {
  const { t } = useTranslation();
  const place = [held.room, held.location?.name, held.location?.address].filter(Boolean);
  const names = formatList(held.instructors.map(({ name }) => name));
  const note = held.phase === 'cancelled' ? held.cancellationNote : held.note;
  return (
    <Stack gap={2}>
      {place.length > 0 && (
        <Fact icon={IconMapPin}>
          <bdi>{place.join(', ')}</bdi>
        </Fact>
      )}
      {held.isOnline && <Fact icon={IconVideo}>{t('classes.online')}</Fact>}
      <Fact icon={IconUser}>{t('classes.taughtBy', { names })}</Fact>
      {note && (
        <Fact icon={IconInfoCircle}>
          <WrittenText size="sm">{note}</WrittenText>
        </Fact>
      )}
    </Stack>
  );
}
