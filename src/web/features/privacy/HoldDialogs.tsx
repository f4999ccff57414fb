import { Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { liftLegalHold, placeLegalHold, type listPrivacyPeople } from '#contract/privacy.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export type Person = OutputOf<typeof listPrivacyPeople>['items'][number];

export interface DialogProps {
  person: Person;
  onClose: () => void;
}

export function HoldDialog({ person: { id, name }, onClose }: DialogProps) {
  const { t } = useTranslation();
  const form = useApiForm(placeLegalHold, {
    initialValues: { reason: '' },
    toInput: ({ reason }) => ({ id, reason }),
    onSuccess() {
      confirmDone(t('privacy.hold.done', { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('privacy.hold.named', { name })}
      form={form}
      submitLabel={t('privacy.hold.action')}
      onClose={onClose}
    >
      <Text size="sm">{t('privacy.hold.text')}</Text>
      <Textarea
        label={t('privacy.hold.reason')}
        description={t('privacy.hold.reasonText')}
        data-autofocus
        {...form.fields.getInputProps('reason')}
      />
    </FormDialog>
  );
}

export function LiftDialog({ person: { id, name }, onClose }: DialogProps) {
  const { t } = useTranslation();
  const form = useApiForm(liftLegalHold, {
    initialValues: {},
    toInput: () => ({ id }),
    onSuccess() {
      confirmDone(t('privacy.lift.done'));
      onClose();
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('privacy.lift.named', { name })}
      form={form}
      submitLabel={t('privacy.lift.action')}
      onClose={onClose}
    >
      <Text size="sm">{t('privacy.lift.text')}</Text>
    </FormDialog>
  );
}
