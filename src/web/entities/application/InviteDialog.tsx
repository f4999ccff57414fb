import { Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { inviteToOpportunity, listInvitableColleagues } from '#contract/applications.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

const blank: { people: Pickable<number>[]; message: string } = { people: [], message: '' };

export function InviteDialog({
  opportunityId,
  onClose,
}: {
  opportunityId: number;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(inviteToOpportunity, {
    initialValues: blank,
    toInput: ({ people, message }) => ({
      opportunityId,
      personIds: people.map(({ id }) => id),
      message,
    }),
    fieldOf: (path) => (path.startsWith('personIds') ? 'people' : path),
    onSuccess({ invited }) {
      confirmDone(t('applications.invite.done', { count: invited }));
      onClose();
    },
  });
  const { fields } = form;
  return (
    <FormDialog
      title={t('applications.invite.title')}
      form={form}
      submitLabel={t('applications.invite.send')}
      onClose={onClose}
    >
      <MultiPicker
        name={`${listInvitableColleagues.name} ${opportunityId}`}
        label={t('applications.invite.people')}
        description={t('applications.invite.text')}
        placeholder={t('applications.searchPeople')}
        data-autofocus
        search={(q) => call(listInvitableColleagues, { opportunityId, q })}
        detail={({ jobTitle }) => jobTitle}
        error={fields.errors.people}
        chosen={fields.values.people}
        onChange={(people) => fields.setFieldValue('people', people)}
      />
      <Textarea
        label={t('applications.optionalMessage')}
        autosize
        minRows={3}
        dir="auto"
        {...fields.getInputProps('message')}
      />
    </FormDialog>
  );
}
