import { Card, PasswordInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listDelegates, listPossibleDelegates, setDelegates } from '#contract/accounts.ts';
import { changePassword } from '#contract/passwords.ts';
import { limits } from '#rules/limits.ts';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { Authenticator } from './Authenticator.tsx';
import { Devices } from './Devices.tsx';

export default function SecurityPage() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  return (
    <OwnSettingsPage title={t('account.securityTitle')}>
      <Authenticator />
      {user.passwordChangeable && <Password />}
      <Devices />
      {canUse(listDelegates) && <Delegates />}
    </OwnSettingsPage>
  );
}

function Password() {
  const { t } = useTranslation();
  const form = useApiForm(changePassword, {
    initialValues: { currentPassword: '', newPassword: '' },
    toInput: (values) => values,
    onSuccess() {
      form.fields.setValues({ currentPassword: '', newPassword: '' });
      confirmDone(t('identity.passwordChanged'));
    },
  });
  return (
    <Section title={t('identity.password')} description={t('identity.changePasswordText')}>
      <Card>
        <Form
          form={form}
          actions={<SubmitButton form={form}>{t('identity.changePassword')}</SubmitButton>}
        >
          <PasswordInput
            label={t('identity.currentPassword')}
            autoComplete="current-password"
            {...form.fields.getInputProps('currentPassword')}
          />
          <PasswordInput
            label={t('identity.newPassword')}
            description={t('identity.passwordRule', { min: limits.passwordMin })}
            autoComplete="new-password"
            {...form.fields.getInputProps('newPassword')}
          />
        </Form>
      </Card>
    </Section>
  );
}

function Delegates() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listDelegates, {}));
  const save = useAction(setDelegates, () => confirmDone(t('common.saved')));
  return (
    <Section title={t('acting.delegates')} description={t('acting.delegatesText')}>
      <Card>
        <Loaded query={query}>
          {({ items }) => (
            <MultiPicker
              name={listPossibleDelegates.name}
              label={t('acting.addDelegate')}
              placeholder={t('acting.search')}
              search={(q) => call(listPossibleDelegates, { q })}
              detail={({ jobTitle }) => jobTitle}
              chosen={items}
              onChange={(chosen) => save.mutate({ personIds: chosen.map(({ id }) => id) })}
            />
          )}
        </Loaded>
      </Card>
    </Section>
  );
}
