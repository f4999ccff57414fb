import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getOwnFields, setOwnFields } from '#contract/custom-fields.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { updatePreferences } from '#contract/people.ts';
import { updateProfile } from '#contract/profiles.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import { nearestLanguage } from '#rules/languages.ts';
import { CustomFieldInput } from '#web/entities/person/CustomFieldInput.tsx';
import { ProfileFields, useOwnProfile } from '#web/entities/person/ProfileFields.tsx';
import { call } from '#web/lib/api.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { LanguageSelect } from '#web/ui/LanguageSelect.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import type { StepProps } from './step.ts';

export function ProfileStep(props: StepProps) {
  const query = useQuery(queryOf(getOwnFields, {}));
  return (
    <Loaded query={query}>
      {({ items }) => (
        <ProfileForm {...props} fields={items.filter(({ isEditable }) => isEditable)} />
      )}
    </Loaded>
  );
}

function ProfileForm({
  fields,
  finish,
  buttons,
}: StepProps & { fields: OutputOf<typeof getOwnFields>['items'] }) {
  const { values, toInput } = useOwnProfile();
  const custom = Object.fromEntries(fields.map(({ id, value }) => [fieldKey(id), value]));
  const form = useApiForm(updateProfile, {
    initialValues: { ...custom, ...values },
    toInput,
    async onSuccess(): Promise<void> {
      const typed: Record<string, string> = form.fields.getValues();
      await call(setOwnFields, {
        values: fields.map(({ id }) => ({ fieldId: id, value: typed[fieldKey(id)] ?? '' })),
      });
      await finish();
    },
  });
  return (
    <Form form={form} actions={buttons(form.isPending)}>
      <ProfileFields field={form.fields.getInputProps} />
      {fields.map((field) => (
        <CustomFieldInput
          key={field.id}
          field={field}
          {...form.fields.getInputProps(fieldKey(field.id))}
        />
      ))}
    </Form>
  );
}

/** It starts from what the browser says, unless the person or their record has said otherwise. */
export function LocaleStep({ finish, buttons }: StepProps) {
  const { t } = useTranslation();
  const { user, organisation } = useSignedIn();
  const offered = (tag: string | null | undefined) =>
    organisation.languages.find((language) => language === tag);
  const preferred =
    offered(user.language) ?? nearestLanguage(navigator.languages, organisation.languages);

  const form = useApiForm(updatePreferences, {
    initialValues: {
      language: preferred ?? '',
      timeZone: user.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
    toInput: ({ language, timeZone }) => ({ timeZone, language: offered(language) ?? null }),
    onSuccess: () => finish(),
  });
  return (
    <Form form={form} actions={buttons(form.isPending)}>
      <LanguageSelect
        label={t('settings.orgLanguage.label')}
        noneLabel={t('notifications.organisationLanguage')}
        offered={organisation.languages}
        {...form.fields.getInputProps('language')}
      />
      <TimeZoneSelect
        label={t('people.fields.time_zone')}
        description={t('identity.timeZoneText')}
        {...form.fields.getInputProps('timeZone')}
      />
    </Form>
  );
}
