import { Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { inviteToGroup, listInvitablePeople, type Group } from '#contract/groups.ts';
import { call } from '#web/lib/api.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export function InviteDialog({
  group: { id, name, access },
  onClose,
}: {
  group: Group;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const isMandatory = access === 'mandatory';
  const form = useApiForm(inviteToGroup, {
    initialValues: { personIds: [] as Pickable<number>[], message: '' },
    toInput: ({ personIds, message }) => ({
      id,
      message,
      personIds: personIds.map((person) => person.id),
    }),
    onSuccess({ invited, added }) {
      if (added > 0) confirmDone(t('groups.added', { count: added }));
      if (invited > 0) confirmDone(t('groups.invitedCount', { count: invited }));
      if (added + invited === 0) confirmDone(t('groups.alreadyInvited'));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t(isMandatory ? 'groups.addTitle' : 'groups.inviteTitle', { name })}
      form={form}
      submitLabel={t(isMandatory ? 'groups.addPeople' : 'groups.sendInvitations')}
      onClose={onClose}
    >
      <MultiPicker
        data-autofocus
        name={`${listInvitablePeople.name} ${id}`}
        label={t('nav.people')}
        placeholder={t('groups.searchPeople')}
        error={form.fields.errors.personIds}
        search={(q) => call(listInvitablePeople, { id, q })}
        detail={({ jobTitle, department }) => joinFacts([jobTitle, department])}
        chosen={form.fields.values.personIds}
        onChange={(chosen) => form.fields.setFieldValue('personIds', chosen)}
      />
      {!isMandatory && (
        <Textarea
          label={t('assignments.message')}
          description={t('groups.inviteText')}
          autosize
          minRows={2}
          dir="auto"
          {...form.fields.getInputProps('message')}
        />
      )}
    </FormDialog>
  );
}
