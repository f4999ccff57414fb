import { Button, Group, PasswordInput, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { setUpOrganisation } from '#contract/installation.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { NameFields } from '#web/entities/person/ProfileFields.tsx';
import { restartAt } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

export function SetUpForm({ token, onBack }: { token: string; onBack: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(setUpOrganisation, {
    initialValues: {
      name: '',
      timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      firstName: '',
      lastName: '',
      email: '',
      password: '',
    },
    toInput: (values) => ({ ...values, token }),
    onSuccess: () => restartAt(paths.admin),
  });
  const field = form.fields.getInputProps;

  return (
    <Form
      form={form}
      actions={
        <Group justify="space-between">
          <Button variant="default" onClick={onBack}>
            {t('common.back')}
          </Button>
          <Button type="submit" loading={form.isPending}>
            {t('welcome.create')}
          </Button>
        </Group>
      }
    >
      <TextInput
        label={t('settings.orgName.label')}
        autoComplete="organization"
        {...field('name')}
      />
      <TimeZoneSelect label={t('settings.orgTimeZone.label')} {...field('timeZone')} />
      <NameFields field={field} />
      <TextInput
        label={t('people.fields.email')}
        type="email"
        dir="ltr"
        autoComplete="username"
        {...field('email')}
      />
      <PasswordInput
        label={t('identity.password')}
        description={t('identity.passwordRule', { min: limits.passwordMin })}
        autoComplete="new-password"
        {...field('password')}
      />
    </Form>
  );
}
