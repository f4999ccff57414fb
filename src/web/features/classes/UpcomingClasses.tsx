import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { IconCalendarEvent } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listClasses } from '#contract/classes.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { ClassList } from './ClassList.tsx';
import { ScheduleButton } from './ScheduleButton.tsx';

/** The reader's own class of a course, and then the next ones. */
export function UpcomingClasses({
  cardId,
  isForEditor,
}: {
  cardId: number;
  isForEditor?: boolean;
}) {
  const query = useQuery(queryOf(listClasses, { id: String(cardId), pageSize: 10 }));
  return (
    <Loaded query={query}>
      {(course) => <Timetable course={course} isForEditor={isForEditor} />}
    </Loaded>
  );
}

interface TimetableProps {
  course: OutputOf<typeof listClasses>;
  isForEditor?: boolean;
}

function Timetable({ course, isForEditor }: TimetableProps) {
  const { t } = useTranslation();
  const { card, items, total, own, hindrance, actions } = course;
  const isFinished = hindrance?.code === 'bookerFinished';
  // After retraining, the class that someone once attended is only history.
  const shownOwn = own?.seat?.attendance === 'attended' && !isFinished ? null : own;
  const isLive = own?.seat?.state !== 'passed_over';
  const others = items.filter(({ id }) => id !== shownOwn?.id);
  const isStaff = actions.includes('manage');
  const offersOthers = isStaff || (!isFinished && (others.length > 0 || !shownOwn));

  // Booking and leaving each take away the button that had the focus.
  const view = useRef<HTMLDivElement>(null);
  useDidUpdate(() => {
    if (document.activeElement?.matches('body, main')) view.current?.querySelector('h2')?.focus();
  }, [own?.id, own?.seat?.state]);

  return (
    <Stack gap="lg" ref={view}>
      {shownOwn && (
        <Stack gap="xs">
          <Title order={2} tabIndex={-1}>
            {t(isLive ? 'classes.yourClass' : 'classes.classYouWaitedFor')}
          </Title>
          <ClassList label={t('classes.yourClass')} items={[shownOwn]} />
        </Stack>
      )}
      {offersOthers && (
        <Stack gap="xs">
          <Group justify="space-between" gap="xs">
            <Title order={2} tabIndex={-1}>
              {t(shownOwn ? 'classes.others' : 'classes.upcoming')}
            </Title>
            {actions.includes('schedule') && <ScheduleButton cardId={card.id} variant="light" />}
          </Group>
          {hindrance?.code === 'bookerInactive' && (
            <Text size="sm" c="dimmed">
              {t('problems.bookerInactive')}
            </Text>
          )}
          {others.length > 0 ? (
            <ClassList
              label={t('classes.upcoming')}
              items={others}
              own={own}
              isForEditor={isForEditor}
            />
          ) : (
            <Empty
              icon={IconCalendarEvent}
              title={t('classes.noneComing')}
              text={t(isStaff ? 'classes.noneForStaff' : 'classes.noneText')}
            />
          )}
          {(isStaff || total > items.length) && (
            <Anchor component={Link} to={paths.classes(card)} size="sm" w="fit-content">
              {t('classes.seeAll')}
            </Anchor>
          )}
        </Stack>
      )}
    </Stack>
  );
}
