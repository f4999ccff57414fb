import { Alert, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { email } from '#contract/common.ts';
import { listPeople } from '#contract/people.ts';
import { invitePeople } from '#contract/registration.ts';
import { call } from '#web/lib/api.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import type { Sent } from './SentDialog.tsx';

/** Takes a column from a spreadsheet, and a mail program's `Name <address>;` too. */
const addressesIn = (text: string) =>
  text
    .replaceAll(/("[^"]*"|[^<>;\n@]*)\s*<([^>]*)>/g, ' $2 ')
    .split(/[\s,;]+/)
    .filter(Boolean);

async function searchPeople(q: string) {
  const { items } = await call(listPeople, { q, status: 'active' });
  return { items: items.flatMap((one) => (one.email ? [{ id: one.email, name: one.name }] : [])) };
}

export function InviteDialog({
  onSent,
  onClose,
}: {
  onSent: (sent: { items: Sent }) => void;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  const form = useApiForm(invitePeople, {
    initialValues: { emails: '', message: '' },
    toInput: (values) => ({ ...values, emails: addressesIn(values.emails) }),
    onSuccess: onSent,
  });
  const addresses = form.fields.getInputProps('emails');
  const typed = addressesIn(form.fields.values.emails);
  const wrong = typed.find((address) => !email.safeParse(address).success);

  return (
    <FormDialog
      title={t('invitations.invite')}
      form={form}
      submitLabel={t('invitations.send')}
      onClose={onClose}
    >
      {!hasMailServer && (
        <Alert color="orange" role="note">
          {t('invitations.noMailServer')}
        </Alert>
      )}
      <Textarea
        data-autofocus
        label={t('invitations.addresses')}
        description={t('invitations.addressesText')}
        autosize
        minRows={3}
        maxRows={10}
        dir="ltr"
        {...addresses}
        {...(form.fields.errors.emails && wrong
          ? { error: t('importReasons.badEmail', { value: wrong }) }
          : {})}
      />
      <SearchPicker
        name={`${listPeople.name} to invite`}
        label={t('invitations.onRecord')}
        placeholder={t('people.searchByName')}
        search={searchPeople}
        detail={({ id }) => id}
        chosenIds={typed}
        onPick={({ id }) => form.fields.setFieldValue('emails', [...typed, id].join('\n'))}
      />
      <Textarea
        label={t('invitations.message')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('message')}
      />
    </FormDialog>
  );
}
