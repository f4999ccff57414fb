import { Alert, Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { createApiToken } from '#contract/tokens.ts';
import { tokenScopes, type TokenScope } from '#rules/standing.ts';
import { useDates } from '#web/lib/format.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  /** The token gets this scope alone, and no choice is offered. */
  scope?: TokenScope;
  onClose: () => void;
}

export function NewTokenDialog({ scope, onClose }: Props) {
  const { t } = useTranslation();
  const { today } = useDates();
  const [token, setToken] = useState<string>();
  const form = useApiForm(createApiToken, {
    initialValues: { name: '', scopes: [scope ?? 'read'], expiresOn: '' },
    toInput: (values) => ({ ...values, expiresOn: values.expiresOn || null }),
    onSuccess: (created) => setToken(created.token),
  });
  const { getInputProps } = form.fields;

  if (token) return <TokenShownOnce token={token} onClose={onClose} />;
  return (
    <FormDialog
      title={t('tokens.create')}
      form={form}
      submitLabel={t('tokens.create')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('tokens.name')}
        description={t(scope === 'scim' ? 'provisioning.tokenNameText' : 'tokens.nameText')}
        dir="auto"
        {...getInputProps('name')}
      />
      {!scope && (
        <Checkbox.Group label={t('tokens.may')} {...getInputProps('scopes')}>
          <Stack gap="sm" my="xs">
            {tokenScopes.map((option) => (
              <Checkbox
                key={option}
                value={option}
                label={t(`tokens.scopes.${option}.name`)}
                description={t(`tokens.scopes.${option}.text`)}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <TextInput
        type="date"
        label={t('tokens.lastDay')}
        description={t('tokens.lastDayText')}
        min={today()}
        styles={{ wrapper: { maxWidth: 200 } }}
        {...getInputProps('expiresOn')}
      />
      <Text size="sm" c="dimmed">
        {t('tokens.actsAsYou')}
      </Text>
    </FormDialog>
  );
}

function TokenShownOnce({ token, onClose }: { token: string; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog size="lg" title={t('tokens.ready')} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Alert color="orange">{t('tokens.shownOnce')}</Alert>
        <CopyField label={t('tokens.token')} value={token} />
        <Group justify="flex-end">
          <Button onClick={onClose}>{t('tokens.done')}</Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
