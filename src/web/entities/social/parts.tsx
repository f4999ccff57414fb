import { Anchor, Text } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { locale, useDates } from '#web/lib/format.ts';

export function PersonLink({ person }: { person: { id: number; name: string } }) {
  return (
    <Anchor component={Link} to={paths.profile(person)} c="inherit" inherit fw={600}>
      <bdi>{person.name}</bdi>
    </Anchor>
  );
}

/** "3 hours ago" for a week, and then the date. */
export function Ago({ at }: { at: string }) {
  const { date, dateTime } = useDates();
  const [now] = useState(Date.now);
  const minutes = Math.max(0, Math.floor((now - Date.parse(at)) / 60_000));
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 1440)];
  const words = new Intl.RelativeTimeFormat(locale(), { numeric: minutes ? 'always' : 'auto' });

  let text = words.format(0, 'second');
  if (days >= 7) text = date(at);
  else if (days) text = words.format(-days, 'day');
  else if (hours) text = words.format(-hours, 'hour');
  else if (minutes) text = words.format(-minutes, 'minute');
  return (
    <Text component="time" dateTime={at} title={dateTime(at)} size="xs" c="dimmed">
      {text}
    </Text>
  );
}
