import { Alert, Radio, SimpleGrid, Stack, Switch, Textarea, TextInput } from '@mantine/core';
import { IconShieldExclamation } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { registerExtension, updateExtension, type Extension } from '#contract/extensions.ts';
import { defaultTenant, extensionAudiences } from '#rules/extensions.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { jsonBox, readObject } from './json-field.ts';

const blank: Omit<Extension, 'id' | 'version'> = {
  title: '',
  name: '',
  tenant: defaultTenant,
  manifestUrl: '',
  pageModule: '',
  widgetModule: '',
  isInMenu: true,
  audience: 'managers',
  settings: {},
};

export function ExtensionDialog(props: { extension?: Extension; onClose: () => void }) {
  const { t } = useTranslation();
  // As it was on opening, so that a save after someone else's is refused.
  const [extension] = useState(props.extension);
  const start = extension ?? blank;
  const form = useApiForm(extension ? updateExtension : registerExtension, {
    initialValues: {
      ...start,
      settings:
        Object.keys(start.settings).length > 0 ? JSON.stringify(start.settings, null, 2) : '',
    },
    toInput: (values) => ({ ...values, settings: readObject(values.settings) }),
    onSuccess: props.onClose,
  });
  const { values, getInputProps: field, setFieldError } = form.fields;
  const submit = (intent: string) =>
    readObject(values.settings)
      ? form.submit(intent)
      : setFieldError('settings', t('fieldErrors.jsonObject'));
  const input = (name: 'name' | 'tenant' | 'manifestUrl' | 'pageModule' | 'widgetModule') => ({
    label: t(`extensions.fields.${name}`),
    description: t(`extensions.about.${name}`),
    dir: 'ltr',
    ...field(name),
  });

  return (
    <FormDialog
      title={extension ? t('common.editName', { name: extension.title }) : t('extensions.add')}
      form={{ ...form, submit }}
      submitLabel={t(extension ? 'common.saveChanges' : 'extensions.register')}
      onClose={props.onClose}
    >
      <Alert color="orange" role="note" icon={<IconShieldExclamation aria-hidden />}>
        {t('extensions.warning')}
      </Alert>
      <TextInput
        data-autofocus
        label={t('extensions.fields.title')}
        dir="auto"
        {...field('title')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput {...input('name')} />
        <TextInput {...input('tenant')} />
      </SimpleGrid>
      <TextInput placeholder="https://apps.example.com/manifest.json" {...input('manifestUrl')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput {...input('pageModule')} />
        <TextInput {...input('widgetModule')} />
      </SimpleGrid>
      {values.pageModule.trim() && (
        <Switch
          label={t('extensions.fields.isInMenu')}
          {...field('isInMenu', { type: 'checkbox' })}
        />
      )}
      <Textarea
        {...jsonBox}
        label={t('extensions.fields.settings')}
        description={t('extensions.about.settings')}
        {...field('settings')}
      />
      <Radio.Group label={t('extensions.fields.audience')} {...field('audience')}>
        <Stack gap="xs" mt="xs">
          {extensionAudiences.map((value) => (
            <Radio key={value} value={value} label={t(`extensions.audiences.${value}`)} />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
