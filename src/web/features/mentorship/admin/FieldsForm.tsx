import { Card, NativeSelect, SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listSettings, updateSettings } from '#contract/org.ts';
import {
  fieldModes,
  fieldsSettingKey as key,
  mentorFields,
  readFieldModes,
  writeFieldModes,
} from '#rules/mentorship.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';

export function FieldsForm() {
  const query = useQuery({ ...queryOf(listSettings, {}), refetchOnWindowFocus: false });
  return (
    <Loaded query={query}>
      {({ items }) => {
        const { value, version = 0 } = items.find((setting) => setting.key === key) ?? {};
        return (
          <Editor key={version} entries={Array.isArray(value) ? value : []} version={version} />
        );
      }}
    </Loaded>
  );
}

function Editor({ entries, version }: { entries: string[]; version: number }) {
  const { t } = useTranslation();
  const form = useApiForm(updateSettings, {
    initialValues: readFieldModes(entries),
    toInput: (modes) => ({ changes: [{ key, version, value: writeFieldModes(modes) }] }),
    onSuccess: () => confirmDone(t('common.saved')),
  });
  return (
    <Form form={form} actions={<SubmitButton form={form}>{t('common.saveChanges')}</SubmitButton>}>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      <Card id={key}>
        <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }}>
          {mentorFields.map((field) => (
            <NativeSelect
              key={field}
              label={t(`mentor.fields.${field}`)}
              data={fieldModes.map((value) => ({ value, label: t(`mentorAdmin.modes.${value}`) }))}
              {...form.fields.getInputProps(field)}
            />
          ))}
        </SimpleGrid>
      </Card>
    </Form>
  );
}
