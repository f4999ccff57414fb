import { Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { scheduleClass, updateClass, type Class } from '#contract/classes.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { blankValues, fieldOf, inputOf, valuesOf } from './class-values.ts';
import { ClassFields } from './ClassFields.tsx';

interface NewProps {
  cardId: number;
  /** A class to take all but the days from. */
  like?: Class;
  onClose: () => void;
}

export function NewClassDialog({ cardId, like, onClose }: NewProps) {
  const { t } = useTranslation();
  const { timeZone } = useDates();
  const start = like ? valuesOf(like) : blankValues(timeZone);
  const form = useApiForm(scheduleClass, {
    initialValues: { ...start, meetings: start.meetings.map((one) => ({ ...one, day: '' })) },
    toInput: (values) => ({ ...inputOf(values), id: cardId }),
    fieldOf,
    onSuccess() {
      confirmDone(t('classes.form.scheduled'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('classes.schedule')}
      form={form}
      submitLabel={t('classes.form.schedule')}
      onClose={onClose}
    >
      <ClassFields fields={form.fields} />
    </FormDialog>
  );
}

export function EditClassDialog({ held, onClose }: { held: Class; onClose: () => void }) {
  const { t } = useTranslation();
  // The list behind the dialog can be read again, and the form is of the version that it opened with.
  const [{ version }] = useState(held);
  const form = useApiForm(updateClass, {
    initialValues: valuesOf(held),
    toInput: (values) => ({ ...inputOf(values), classId: held.id, version }),
    fieldOf,
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('classes.edit')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <ClassFields fields={form.fields} />
      {held.bookedCount > 0 && held.phase !== 'ended' && (
        <Text size="sm" c="dimmed">
          {t('classes.form.willTell', { count: held.bookedCount })}
        </Text>
      )}
    </FormDialog>
  );
}
