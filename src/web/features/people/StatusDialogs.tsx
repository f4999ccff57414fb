import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { editPerson } from '#contract/people.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import type { Person } from './person.ts';

interface Props {
  person: Person;
  onClose: () => void;
}

export function DeactivateDialog({ person: { id, name, version, isImported }, onClose }: Props) {
  const { t } = useTranslation();
  const { today } = useDates();
  const form = useApiForm(editPerson, {
    initialValues: { leaveDate: '' },
    toInput: ({ leaveDate }) => ({
      id,
      version,
      status: 'left' as const,
      leaveDate: leaveDate || undefined,
    }),
    onSuccess() {
      confirmDone(t('people.deactivated', { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('people.deactivateTitle', { name })}
      form={form}
      submitLabel={t('people.deactivate')}
      onClose={onClose}
    >
      <Text size="sm">{t('people.deactivateText')}</Text>
      {isImported && <Text size="sm">{t('people.importedText')}</Text>}
      <TextInput
        type="date"
        label={t('people.fields.leave_date')}
        description={t('people.leaveDateText')}
        max={today()}
        {...form.fields.getInputProps('leaveDate')}
      />
    </FormDialog>
  );
}

export function BringBackDialog({ person: { id, name, version, roles }, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(editPerson, {
    initialValues: {},
    toInput: () => ({ id, version, status: 'active' as const }),
    onSuccess() {
      confirmDone(t('people.broughtBack', { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('people.bringBackTitle', { name })}
      form={form}
      submitLabel={t('people.bringBack')}
      onClose={onClose}
    >
      <Text size="sm">
        {t(
          roles.some(({ isHeld }) => isHeld) ? 'people.bringBackRolesText' : 'people.bringBackText',
        )}
      </Text>
    </FormDialog>
  );
}
