import { ActionIcon, Button, Group, NumberInput, Radio, Text } from '@mantine/core';
import { IconCheck, IconUserMinus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addToClass,
  markAttendance,
  removeFromClass,
  type RosterEntry,
} from '#contract/rosters.ts';
import { attendances, type Attendance } from '#rules/classes.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  classId: number;
  entry: RosterEntry;
}

export function EntryActions({ classId, entry }: Props) {
  const { t } = useTranslation();
  const { person, actions, attendance } = entry;
  const { name } = person;
  const ids = { classId, personId: person.id };
  const [dialog, open] = useState<'mark' | 'remove'>();
  const close = () => open(undefined);
  const mark = useAction(markAttendance);
  const seat = useAction(addToClass, () => confirmDone(t('classes.roster.added')));
  const remove = useAction(removeFromClass, () =>
    confirmDone(t('classes.roster.removed', { name })),
  );
  const isUnmarked = actions.includes('mark') && !attendance;

  return (
    <Group justify="flex-end" gap={6} wrap="nowrap">
      {actions.includes('mark') && (
        <Button
          size="xs"
          variant={attendance ? 'subtle' : 'default'}
          leftSection={!attendance && <IconCheck size={14} aria-hidden />}
          aria-label={t(attendance ? 'classes.roster.changeOf' : 'classes.roster.attendedOf', {
            name,
          })}
          onClick={() => open('mark')}
        >
          {t(attendance ? 'classes.roster.change' : 'classes.attendances.attended')}
        </Button>
      )}
      {isUnmarked && (
        <Button
          size="xs"
          variant="default"
          aria-label={t('classes.roster.noShowOf', { name })}
          loading={mark.isPending}
          onClick={() => mark.mutate({ ...ids, attendance: 'no_show' })}
        >
          {t('classes.attendances.no_show')}
        </Button>
      )}
      {actions.includes('seat') && (
        <Button size="xs" variant="light" loading={seat.isPending} onClick={() => seat.mutate(ids)}>
          {t('classes.roster.giveSeat')}
        </Button>
      )}
      {actions.includes('remove') && (
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t('common.remove', { name })}
          onClick={() => open('remove')}
        >
          <IconUserMinus size={16} aria-hidden />
        </ActionIcon>
      )}
      {dialog === 'mark' &&
        (entry.outcome === 'completed' ? (
          <Dialog title={t('classes.roster.attendanceOf', { name })} onClose={close}>
            <Text size="sm">{t('problems.attendanceGaveCompletion', { name })}</Text>
          </Dialog>
        ) : (
          <MarkDialog classId={classId} entry={entry} onClose={close} />
        ))}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('classes.roster.removeTitle', { name })}
          text={t('classes.roster.removeText')}
          confirmLabel={t('classes.roster.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate(ids)}
          onClose={close}
        />
      )}
    </Group>
  );
}

function MarkDialog({ classId, entry, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const initialValues: { attendance: Attendance | 'none'; score: number | string } = {
    attendance: entry.attendance ?? 'attended',
    score: entry.score ?? '',
  };
  const form = useApiForm(markAttendance, {
    initialValues,
    toInput: ({ attendance, score }) => ({
      classId,
      personId: entry.person.id,
      attendance: attendance === 'none' ? null : attendance,
      score: attendance !== 'attended' || score === '' ? null : Number(score),
    }),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      title={t('classes.roster.attendanceOf', { name: entry.person.name })}
      form={form}
      submitLabel={t('classes.roster.saveMark')}
      onClose={onClose}
    >
      <Radio.Group label={t('classes.roster.mark')} {...form.fields.getInputProps('attendance')}>
        <Group mt="xs">
          {attendances.map((value) => (
            <Radio key={value} value={value} label={t(`classes.attendances.${value}`)} />
          ))}
          {entry.attendance && <Radio value="none" label={t('classes.roster.unmarked')} />}
        </Group>
      </Radio.Group>
      {form.fields.values.attendance === 'attended' && (
        <>
          <NumberInput
            label={t('classes.roster.score')}
            description={t('classes.roster.scoreText')}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            data-autofocus
            {...form.fields.getInputProps('score')}
          />
          <Text size="sm" c="dimmed">
            {t('classes.roster.rest.attended.text')}
          </Text>
        </>
      )}
    </FormDialog>
  );
}
