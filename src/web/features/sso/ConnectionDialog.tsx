import {
  Button,
  FileButton,
  Group,
  PasswordInput,
  Radio,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { connectProvider, type Provider } from '#contract/sso.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function ConnectionDialog({
  provider,
  onClose,
}: {
  provider: Provider;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const { id, version, protocol, issuer, metadataUrl, clientId } = provider;
  const form = useApiForm(connectProvider, {
    initialValues: {
      version,
      source: issuer && !metadataUrl ? 'text' : 'address',
      metadataUrl,
      metadataXml: '',
      clientId,
      clientSecret: '',
    },
    toInput: ({ source, ...values }) => ({
      ...values,
      id,
      ...(source === 'text' ? { metadataUrl: '' } : { metadataXml: '' }),
    }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const { values, errors, getInputProps: field } = form.fields;

  async function readFile(file: File | null) {
    if (!file) return;
    if (file.size > limits.jsonBodyBytes)
      form.fields.setFieldError(
        'metadataXml',
        t('sso.connection.fileTooLarge', { limit: inMegabytes(limits.jsonBodyBytes) }),
      );
    else form.fields.setFieldValue('metadataXml', await file.text());
  }

  const address = (
    <TextInput
      type="url"
      label={t(`sso.connection.addresses.${protocol}`)}
      description={t(`sso.connection.addressTexts.${protocol}`)}
      dir="ltr"
      data-autofocus
      {...field('metadataUrl')}
    />
  );

  return (
    <FormDialog
      title={t('sso.connection.dialogTitle')}
      form={form}
      submitLabel={t('sso.connection.save')}
      onClose={onClose}
    >
      {protocol === 'oidc' ? (
        <>
          {address}
          <TextInput
            label={t('sso.connection.clientId')}
            dir="ltr"
            autoComplete="off"
            {...field('clientId')}
          />
          <PasswordInput
            label={t('sso.connection.clientSecret')}
            description={issuer && t('sso.connection.clientSecretText')}
            autoComplete="new-password"
            {...field('clientSecret')}
          />
        </>
      ) : (
        <>
          <Radio.Group label={t('sso.connection.source')} {...field('source')}>
            <Group mt="xs">
              <Radio value="address" label={t('sso.connection.fromAddress')} />
              <Radio value="text" label={t('sso.connection.fromText')} />
            </Group>
          </Radio.Group>
          {values.source === 'address' ? (
            address
          ) : (
            <>
              <Textarea
                label={t('sso.connection.xml')}
                rows={7}
                dir="ltr"
                spellCheck={false}
                {...field('metadataXml')}
                error={errors.metadataXml ?? errors.metadataUrl}
              />
              <FileButton accept=".xml,text/xml" onChange={(file) => void readFile(file)}>
                {(props) => (
                  <Button variant="default" me="auto" {...props}>
                    {t('sso.connection.chooseFile')}
                  </Button>
                )}
              </FileButton>
            </>
          )}
        </>
      )}
      {provider.accountsCount > 0 && (
        <Text size="sm" c="dimmed">
          {t('sso.connection.relinking')}
        </Text>
      )}
    </FormDialog>
  );
}
