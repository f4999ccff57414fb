import { Alert, Stack, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { email } from '#contract/common.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { invitePeople } from '#contract/registration.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export type Sent = OutputOf<typeof invitePeople>['items'];

/** Takes a column from a spreadsheet, and a mail program's `Name <address>;` too. */
const addressesIn = (text: string) =>
  text
    .replaceAll(/("[^"]*"|[^<>;\n@]*)\s*<([^>]*)>/g, ' $2 ')
    .split(/[\s,;]+/)
    .filter(Boolean);

export function InviteDialog({
  onSent,
  onClose,
}: {
  onSent: (sent: { items: Sent }) => void;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(invitePeople, {
    initialValues: { emails: '', message: '' },
    toInput: (values) => ({ ...values, emails: addressesIn(values.emails) }),
    onSuccess: onSent,
  });
  const addresses = form.fields.getInputProps('emails');
  const wrong = addressesIn(form.fields.values.emails).find(
    (address) => !email.safeParse(address).success,
  );

  return (
    <FormDialog
      title={t('invitations.invite')}
      form={form}
      submitLabel={t('invitations.send')}
      onClose={onClose}
    >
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

export function SentDialog({ items, onClose }: { items: Sent; onClose: () => void }) {
  const { t } = useTranslation();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  return (
    <Dialog size="lg" title={t('people.invitations')} onClose={onClose}>
      <Stack>
        {!hasMailServer && <Alert color="orange">{t('invitations.noMailServer')}</Alert>}
        {items.map(({ email: address, outcome, url }) =>
          url && !hasMailServer ? (
            <CopyField key={address} label={address} value={url} />
          ) : (
            <Text key={address} size="sm">
              {t(
                `invitations.outcomes.${outcome === 'invited' && !hasMailServer ? 'kept' : outcome}`,
                { email: address },
              )}
            </Text>
          ),
        )}
      </Stack>
    </Dialog>
  );
}
