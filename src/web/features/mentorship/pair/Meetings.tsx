import { Badge, Box, Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cancelMentorshipMeeting, type Mentorship } from '#contract/mentorships.ts';
import { formatPeriodParam, periodParam } from '#rules/periods.ts';
import { locale, useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { RowButtons } from '#web/ui/rows.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { MeetingDialog, type Meeting } from './MeetingDialog.tsx';
import { Part } from './Part.tsx';

const pastShown = 2;

export function Meetings({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  const { timeZone } = useDates();
  const [edited, setEdited] = useState<{ meeting?: Meeting }>();
  const [cancelled, setCancelled] = useState<Meeting>();
  const [showsAll, setShowsAll] = useState(false);
  const cancel = useAction(cancelMentorshipMeeting, () => {
    confirmDone(t('mentorship.meetings.cancelDone'));
    setCancelled(undefined);
  });
  const whenOf = (meeting: Meeting) =>
    formatPeriodParam(periodParam(meeting, pair.partnerZone), locale(), timeZone);
  const coming = pair.meetings.filter(({ state }) => state === 'coming');
  const past = pair.meetings.filter(({ state }) => state !== 'coming').toReversed();
  const hidden = showsAll ? 0 : Math.max(0, past.length - pastShown);

  const rows = [...coming, ...past.slice(0, past.length - hidden)].map((meeting) => (
    <Group key={meeting.id} px="md" py="sm" wrap="nowrap" justify="space-between">
      <Box miw={0}>
        <Text size="sm" fw={600} dir="auto">
          {meeting.title}
        </Text>
        <Text size="sm" c="dimmed">
          {whenOf(meeting)}
        </Text>
        {meeting.state === 'coming' && meeting.place && (
          <WrittenText size="sm">{meeting.place}</WrittenText>
        )}
      </Box>
      {meeting.state === 'coming' ? (
        pair.actions.includes('edit') && (
          <RowButtons
            name={meeting.title}
            removeLabel={t('mentorship.meetings.cancelNamed', { title: meeting.title })}
            onEdit={() => setEdited({ meeting })}
            onRemove={() => setCancelled(meeting)}
          />
        )
      ) : (
        <Badge color="gray">{t(`mentorship.meetings.${meeting.state}`)}</Badge>
      )}
    </Group>
  ));
  if (hidden > 0)
    rows.push(
      <Box key="more" px="xs" py={6}>
        <Button variant="subtle" size="xs" onClick={() => setShowsAll(true)}>
          {t('mentorship.meetings.more', { count: hidden })}
        </Button>
      </Box>,
    );

  return (
    <>
      <Part pair={pair} name="meetings" rows={rows} onAdd={() => setEdited({})} />
      {edited && <MeetingDialog pair={pair} {...edited} onClose={() => setEdited(undefined)} />}
      {cancelled && (
        <ConfirmDialog
          title={t('mentorship.meetings.cancelTitle')}
          text={t('mentorship.meetings.cancelText', { when: whenOf(cancelled) })}
          confirmLabel={t('mentorship.meetings.cancel')}
          isPending={cancel.isPending}
          onConfirm={() => cancel.mutate({ id: pair.id, meetingId: cancelled.id })}
          onClose={() => setCancelled(undefined)}
        />
      )}
    </>
  );
}
