import { Group, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  addMentorshipMeeting,
  updateMentorshipMeeting,
  type Mentorship,
} from '#contract/mentorships.ts';
import { zoneName } from '#rules/time-zones.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import { useNameOf } from './Said.tsx';

export type Meeting = Mentorship['meetings'][number];

/** Swedish writes a day and a time as the inputs hold them. */
function clockAt(instant: string, timeZone: string) {
  const [day = '', time = ''] = new Date(instant).toLocaleString('sv', { timeZone }).split(' ');
  return { day, time: time.slice(0, 5) };
}

interface Props {
  pair: Mentorship;
  meeting?: Meeting;
  onClose: () => void;
}

export function MeetingDialog({ pair, meeting, onClose }: Props) {
  const { t } = useTranslation();
  const dates = useDates();
  const nameOf = useNameOf(pair);
  // A new meeting starts as a copy of the latest, on no day yet.
  const model = meeting ?? pair.meetings.findLast(({ state }) => state !== 'cancelled');
  const timeZone = model?.timeZone ?? dates.timeZone;
  const form = useApiForm(meeting ? updateMentorshipMeeting : addMentorshipMeeting, {
    initialValues: {
      title:
        meeting?.title ??
        t('mentorship.meetings.usualTitle', { mentor: nameOf('mentor'), mentee: nameOf('mentee') }),
      day: meeting ? clockAt(meeting.start, timeZone).day : '',
      from: model ? clockAt(model.start, timeZone).time : '10:00',
      to: model ? clockAt(model.end, timeZone).time : '10:45',
      place: model?.place ?? '',
      timeZone,
    },
    toInput: (values) => ({
      ...values,
      id: pair.id,
      meetingId: meeting?.id,
      version: meeting?.version,
    }),
    onSuccess() {
      confirmDone(t('mentorship.meetings.saved'));
      onClose();
    },
  });
  const { fields } = form;
  const { from, to } = fields.values;

  return (
    <FormDialog
      title={t(meeting ? 'mentorship.meetings.edit' : 'mentorship.meetings.add')}
      form={form}
      submitLabel={t(meeting ? 'mentorship.meetings.update' : 'mentorship.meetings.send')}
      onClose={onClose}
    >
      <TextInput
        label={t('mentorship.meetings.subject')}
        description={t('mentorship.meetings.subjectText')}
        dir="auto"
        {...fields.getInputProps('title')}
      />
      <Group gap="xs" align="flex-start">
        <TextInput
          type="date"
          flex="2 1 10rem"
          label={t('classes.form.day')}
          data-autofocus
          {...fields.getInputProps('day')}
        />
        <TextInput
          type="time"
          flex="1 1 7rem"
          label={t('classes.form.from')}
          {...fields.getInputProps('from')}
        />
        <TextInput
          type="time"
          flex="1 1 7rem"
          label={t('classes.form.to')}
          {...fields.getInputProps('to')}
        />
      </Group>
      {to !== '' && to < from && (
        <Text size="xs" c="orange">
          {t('classes.form.endsNextDay')}
        </Text>
      )}
      <TimeZoneSelect
        label={t('mentor.timeZone')}
        description={t('mentorship.meetings.partnerIn', {
          name: pair.partner.name,
          zone: zoneName(pair.partnerZone),
        })}
        allowDeselect={false}
        {...fields.getInputProps('timeZone')}
      />
      <TextInput
        label={t('mentorship.meetings.place')}
        dir="auto"
        {...fields.getInputProps('place')}
      />
    </FormDialog>
  );
}
