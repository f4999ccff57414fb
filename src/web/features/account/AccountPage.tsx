import { Card, NativeSelect, Stack, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listGroups } from '#contract/groups.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { updatePreferences } from '#contract/people.ts';
import { updateProfile } from '#contract/profiles.ts';
import { setActivitySettings } from '#contract/social.ts';
import { dateFormats } from '#rules/dates.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { OwnLanguageSelect } from '#web/entities/person/OwnLanguageSelect.tsx';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { ProfileFields, useOwnProfile } from '#web/entities/person/ProfileFields.tsx';
import { ActivitySettings } from '#web/entities/social/ActivitySettings.tsx';
import { dateFormatName } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';

export default function AccountPage() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  return (
    <OwnSettingsPage title={t('nav.account')}>
      <Section title={t('identity.details')}>
        <Card>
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
          <Text size="xs" c="dimmed" mt="md">
            {t('identity.detailsText')}
          </Text>
        </Card>
      </Section>
      <Section title={t('nav.profile')}>
        <Card>
          <ProfileForm />
        </Card>
      </Section>
      {canUse(setActivitySettings) && <ActivitySettings />}
      <Section title={t('account.display')} description={t('account.displayText')}>
        <Card>
          <Display />
        </Card>
      </Section>
    </OwnSettingsPage>
  );
}

function ProfileForm() {
  const { t } = useTranslation();
  const { values, toInput } = useOwnProfile();
  const form = useApiForm(updateProfile, {
    initialValues: values,
    toInput,
    onSuccess: () => confirmDone(t('common.saved')),
  });
  return (
    <Form form={form} actions={<SubmitButton form={form}>{t('profile.save')}</SubmitButton>}>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      <ProfileFields field={form.fields.getInputProps} />
    </Form>
  );
}

function Display() {
  const { t } = useTranslation();
  const { user, organisation } = useSignedIn();
  const canUse = useCanUse();
  const confirm = () => confirmDone(t('common.saved'));
  const preferences = useAction(updatePreferences, confirm);
  const profile = useAction(updateProfile, confirm);
  const groups =
    useQuery({
      ...queryOf(listGroups, { role: 'member', pageSize: 100 }),
      enabled: canUse(listGroups),
    }).data?.items ?? [];
  const shown = {
    ...user,
    defaultGroupId: user.defaultGroup?.id,
    ...(profile.isPending && profile.variables),
  };

  const startPages = [
    { value: '', label: t('account.firstInMenu') },
    { value: paths.myLearning, label: t('nav.myLearning') },
    { value: paths.library, label: t('nav.library') },
    ...(canUse(listGroups) ? [{ value: '/team', label: t('account.defaultGroup') }] : []),
    ...(canUse(listJobRoles) ? [{ value: paths.roles, label: t('career.types.job_role') }] : []),
    ...(user.permissions.includes('LEAD_TEAM')
      ? [{ value: paths.team, label: t('nav.team') }]
      : []),
    ...(user.permissions.includes('ADMIN_ONLY')
      ? [{ value: paths.admin, label: t('nav.administration') }]
      : []),
  ];

  return (
    <Stack>
      <OwnLanguageSelect />
      <TimeZoneSelect
        label={t('people.fields.time_zone')}
        description={t('identity.timeZoneText')}
        placeholder={t('identity.followsOrganisation', { zone: zoneName(organisation.timeZone) })}
        clearable
        clearButtonProps={{ 'aria-label': t('identity.useOrganisationZone') }}
        value={user.timeZone}
        onChange={(timeZone) => preferences.mutate({ timeZone })}
      />
      <NativeSelect
        label={t('settings.orgDateFormat.label')}
        data={[
          { value: '', label: t('account.organisationDates') },
          ...dateFormats.map((value) => ({ value, label: dateFormatName(value) })),
        ]}
        value={shown.dateFormat ?? ''}
        onChange={({ currentTarget }) =>
          profile.mutate({
            dateFormat: dateFormats.find((format) => format === currentTarget.value) ?? null,
          })
        }
      />
      <NativeSelect
        label={t('account.startPage')}
        description={t('account.startPageText')}
        data={startPages}
        value={shown.landingPath ?? ''}
        onChange={({ currentTarget }) =>
          profile.mutate({ landingPath: currentTarget.value || null })
        }
      />
      {groups.length > 0 && (
        <NativeSelect
          label={t('account.defaultGroup')}
          description={t('account.defaultGroupText')}
          data={[
            { value: '', label: t('account.noDefaultGroup') },
            ...groups.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          value={String(shown.defaultGroupId ?? '')}
          onChange={({ currentTarget }) =>
            profile.mutate({ defaultGroupId: Number(currentTarget.value) || null })
          }
        />
      )}
      <Switch
        label={t('account.accessibility')}
        description={t('account.accessibilityText')}
        checked={shown.isAccessibilityMode}
        onChange={({ currentTarget }) =>
          profile.mutate({ isAccessibilityMode: currentTarget.checked })
        }
      />
    </Stack>
  );
}
