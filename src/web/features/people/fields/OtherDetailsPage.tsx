import { Card, Stack } from '@mantine/core';
import { IconForms } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getOwnFields, setOwnFields } from '#contract/custom-fields.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import { CustomFieldInput } from '#web/entities/person/CustomFieldInput.tsx';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { fieldFact } from './field-fact.ts';

export default function OtherDetailsPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getOwnFields, {}));
  return (
    <OwnSettingsPage title={t('customFields.own.title')}>
      <Loaded query={query}>
        {({ items }) => {
          const editable = items.filter(({ isEditable }) => isEditable);
          const fixed = items.filter(({ isEditable, value }) => !isEditable && value !== '');
          if (editable.length + fixed.length === 0)
            return (
              <Empty
                icon={IconForms}
                title={t('customFields.own.empty')}
                text={t('customFields.own.emptyText')}
              />
            );
          return (
            <Stack gap="xl">
              {editable.length > 0 && (
                <OwnFields key={editable.map(({ id }) => id).join()} fields={editable} />
              )}
              {fixed.length > 0 && (
                <Section
                  title={t('customFields.own.kept')}
                  description={t('customFields.own.keptText')}
                >
                  <Card>
                    <Facts facts={fixed.map(fieldFact)} />
                  </Card>
                </Section>
              )}
            </Stack>
          );
        }}
      </Loaded>
    </OwnSettingsPage>
  );
}

function OwnFields({ fields }: { fields: OutputOf<typeof getOwnFields>['items'] }) {
  const { t } = useTranslation();
  const form = useApiForm(setOwnFields, {
    initialValues: Object.fromEntries(fields.map(({ id, value }) => [fieldKey(id), value])),
    toInput: (values) => ({
      values: fields.map(({ id }) => ({ fieldId: id, value: values[fieldKey(id)] ?? '' })),
    }),
    onSuccess: () => confirmDone(t('common.saved')),
  });
  return (
    <Section title={t('customFields.own.yours')} description={t('customFields.own.yoursText')}>
      <Card>
        <Form
          form={form}
          actions={<SubmitButton form={form}>{t('common.saveChanges')}</SubmitButton>}
        >
          {fields.map((field) => (
            <CustomFieldInput
              key={field.id}
              field={field}
              {...form.fields.getInputProps(fieldKey(field.id))}
            />
          ))}
        </Form>
      </Card>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
    </Section>
  );
}
