import { Alert, Button, Card, Fieldset, SimpleGrid, Switch, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { mappedFields, updateProvider, type Provider } from '#contract/sso.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';

export function Admission({ provider }: { provider: Provider }) {
  const { t } = useTranslation();
  const { createsAccounts, allowedDomains, mapping } = provider;
  const [isEditing, editing] = useDisclosure();

  return (
    <Section title={t('sso.admission.title')} description={t('sso.admission.text')}>
      <Card style={{ overflowWrap: 'anywhere' }}>
        <Facts
          facts={[
            [
              t('sso.admission.newcomers'),
              t(createsAccounts ? 'sso.admission.areCreated' : 'sso.admission.areRefused'),
            ],
            [t('sso.admission.domains'), allowedDomains.join(', ') || t('sso.admission.anyDomain')],
            ...mappedFields.map((name): [string, string] => [
              t(`sso.fields.${name}`),
              mapping[name],
            ]),
          ]}
        />
      </Card>
      {provider.issuer && createsAccounts && allowedDomains.length === 0 && (
        <Alert color="blue">{t('sso.admission.wideOpen')}</Alert>
      )}
      <Button variant="default" me="auto" onClick={editing.open}>
        {t('sso.admission.change')}
      </Button>
      {isEditing && <AdmissionDialog provider={provider} onClose={editing.close} />}
    </Section>
  );
}

function AdmissionDialog({ provider, onClose }: { provider: Provider; onClose: () => void }) {
  const { t } = useTranslation();
  const { id, version, name, createsAccounts, allowedDomains, mapping } = provider;
  const form = useApiForm(updateProvider, {
    initialValues: {
      version,
      name,
      createsAccounts,
      allowedDomains: allowedDomains.join(', '),
      mapping,
    },
    toInput: (values) => ({
      ...values,
      id,
      allowedDomains: values.allowedDomains.split(/[\s,;]+/).filter(Boolean),
    }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const { values, getInputProps: field } = form.fields;

  return (
    <FormDialog
      title={t('sso.admission.dialogTitle')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <TextInput
        label={t('sso.name')}
        description={t('sso.nameText')}
        dir="auto"
        {...field('name')}
      />
      <TextInput
        label={t('sso.admission.domains')}
        description={t('sso.admission.domainsText')}
        dir="ltr"
        {...field('allowedDomains')}
      />
      <Switch
        label={t('sso.admission.create')}
        description={t('sso.admission.createText')}
        {...field('createsAccounts', { type: 'checkbox' })}
      />
      <Fieldset legend={t('sso.admission.mapping')}>
        <Text size="sm" c="dimmed" mb="sm">
          {t('sso.admission.mappingText')}
        </Text>
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
          {mappedFields.map((key) => (
            <TextInput
              key={key}
              label={t(`sso.fields.${key}`)}
              placeholder={t('sso.admission.automatic')}
              maxLength={300}
              {...field(`mapping.${key}`)}
            />
          ))}
        </SimpleGrid>
      </Fieldset>
      {values.mapping.subject !== mapping.subject && provider.accountsCount > 0 && (
        <Alert color="orange">{t('sso.admission.relinking')}</Alert>
      )}
    </FormDialog>
  );
}
