import { Button, Card, Group, PasswordInput, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { changePassword } from '#contract/identity.ts';
import { updatePreferences } from '#contract/people.ts';
import { limits } from '#rules/limits.ts';
import { zoneName } from '#rules/time-zones.ts';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

export default function AccountPage() {
  const { t } = useTranslation();
  const { user, organisation } = useSignedIn();
  const preferences = useAction(updatePreferences, () => confirmDone(t('common.saved')));

  return (
    <OwnSettingsPage title={t('nav.account')}>
      <Section title={t('identity.details')}>
        <Card>
          <Stack>
            <Facts
              facts={[
                [t('people.fields.full_name'), user.name],
                [t('people.fields.email'), user.email],
                [t('people.fields.employee_id'), user.employeeId],
                [t('people.fields.job_title'), user.jobTitle],
                [t('people.fields.department'), user.department?.name],
                [t('people.fields.manager'), user.manager?.name],
                [t('people.fields.location'), user.location?.name],
              ]}
            />
            <Text size="xs" c="dimmed">
              {t('identity.detailsText')}
            </Text>
            <TimeZoneSelect
              label={t('people.fields.time_zone')}
              description={t('identity.timeZoneText')}
              placeholder={t('identity.followsOrganisation', {
                zone: zoneName(organisation.timeZone),
              })}
              clearable
              clearButtonProps={{ 'aria-label': t('identity.useOrganisationZone') }}
              value={user.timeZone}
              onChange={(timeZone) => preferences.mutate({ timeZone })}
            />
          </Stack>
        </Card>
      </Section>
      <Section title={t('identity.password')} description={t('identity.changePasswordText')}>
        <Card>
          <PasswordForm />
        </Card>
      </Section>
    </OwnSettingsPage>
  );
}

function PasswordForm() {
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
    <Form
      form={form}
      actions={
        <Group justify="flex-end">
          <Button type="submit" loading={form.isPending}>
            {t('identity.changePassword')}
          </Button>
        </Group>
      }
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
  );
}
