import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { moveApplication, type Application } from '#contract/applications.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { noReasonYet, ReasonFields } from './ReasonFields.tsx';

type End = 'rejected' | 'withdrawn';

/** The same move has another name for an invitation, and for someone who has joined. */
export function nameOfEnd({ state }: Application, to: End) {
  const isIn = state === 'confirmed' || state === 'inprogress';
  if (state === 'pendingconfirmation') return to === 'rejected' ? 'uninvite' : 'decline';
  if (to === 'rejected') return isIn ? 'remove' : 'reject';
  return 'withdraw';
}

interface Props {
  application: Application;
  to: End;
  onClose: () => void;
}

export function EndDialog({ application, to, onClose }: Props) {
  const { t } = useTranslation();
  const { id, person, opportunity } = application;
  const end = nameOfEnd(application, to);
  const names = { name: person.name, title: opportunity.title };
  const form = useApiForm(moveApplication, {
    initialValues: noReasonYet,
    toInput: ({ reason, comment }) => ({ id, to, reason: reason ?? undefined, comment }),
    onSuccess() {
      confirmDone(t(`applications.end.${end}.done`, names));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`applications.end.${end}.title`, names)}
      form={form}
      submitLabel={t(`applications.end.${end}.action`)}
      isDestructive
      onClose={onClose}
    >
      <Text size="sm">{t(`applications.end.${end}.text`, names)}</Text>
      <ReasonFields party={to === 'rejected' ? 'owner' : 'applicant'} fields={form.fields} />
    </FormDialog>
  );
}
