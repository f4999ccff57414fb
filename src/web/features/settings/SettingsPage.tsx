import {
  Button,
  Card,
  ColorInput,
  Group,
  NumberInput,
  Stack,
  Switch,
  TextInput,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { listSettings, settingGroups, updateSettings } from '#contract/org.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { LanguageSelect } from '#web/ui/LanguageSelect.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';

type Setting = OutputOf<typeof listSettings>['items'][number];

const controls = {
  text: TextInput,
  number: NumberInput,
  switch: Switch,
  colour: ColorInput,
  timeZone: TimeZoneSelect,
  language: LanguageSelect,
};
const controlProps = {
  text: {},
  number: { hideControls: true, allowDecimal: false },
  switch: {},
  colour: { withEyeDropper: false, fixOnBlur: false },
  timeZone: {},
  language: {},
};

/** Drawn from the server's registry, so a module's new setting needs only its two texts. */
export default function SettingsPage() {
  const { t } = useTranslation();
  // Not fetched again behind the form's back, so that a save carries the versions that the editor saw.
  const query = useQuery({ ...queryOf(listSettings, {}), refetchOnWindowFocus: false, gcTime: 0 });
  return (
    <Page title={t('nav.settings')} description={t('settings.text')} isNarrow>
      <Loaded query={query}>
        {({ items }) => (
          <SettingsForm key={items.map(({ version }) => version).join()} settings={items} />
        )}
      </Loaded>
    </Page>
  );
}

function SettingsForm({ settings }: { settings: Setting[] }) {
  const { t } = useTranslation();
  const form = useApiForm(updateSettings, {
    initialValues: Object.fromEntries(settings.map(({ key, value }) => [key, value])),
    toInput: (values) => ({
      changes: settings
        .filter(({ key, value }) => values[key] !== value)
        .map(({ key, version }) => ({ key, version, value: values[key] ?? '' })),
    }),
    onSuccess: () => confirmDone(t('common.saved')),
  });

  return (
    <Form
      form={form}
      actions={
        <Group justify="flex-end">
          <Button type="submit" loading={form.isPending}>
            {t('common.saveChanges')}
          </Button>
        </Group>
      }
    >
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      <Stack gap="xl">
        {settingGroups.map((group) => (
          <Section key={group} title={t(`settings.groups.${group}`)}>
            <Card>
              <Stack>
                {settings
                  .filter((setting) => setting.group === group)
                  .map(({ key, control }) => {
                    const Control = controls[control];
                    return (
                      <Control
                        key={key}
                        label={t(`settings.${key}.label`, { defaultValue: key })}
                        description={t(`settings.${key}.text`, { defaultValue: '' })}
                        {...controlProps[control]}
                        {...form.fields.getInputProps(key, {
                          type: control === 'switch' ? 'checkbox' : 'input',
                        })}
                      />
                    );
                  })}
              </Stack>
            </Card>
          </Section>
        ))}
      </Stack>
    </Form>
  );
}
