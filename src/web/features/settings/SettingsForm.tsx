import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import {
  listSettings,
  settingGroups,
  updateSettings,
  type SettingGroup,
  type SettingValue,
} from '#contract/org.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { FeatureAudience } from './FeatureAudience.tsx';
import { pageOfSetting } from './pages.ts';
import { SettingField, type Setting } from './SettingField.tsx';

export interface Draft {
  settings: Setting[];
  values: Record<string, SettingValue>;
  set: (values: Record<string, SettingValue>) => void;
  /** The usual control for one setting. */
  field: (key: string) => ReactNode;
}

interface Props {
  /** The page whose settings these are. */
  path: string;
  /** Shown under the settings with these keys. */
  notes?: Record<string, ReactNode>;
  /** Replaces the usual layout, a card for each group. */
  children?: (draft: Draft) => ReactNode;
}

/** Drawn from the server's registry, so a module's new setting needs only its texts. */
export function SettingsForm(props: Props) {
  // Not fetched again behind the form's back, so that a save carries the versions that the editor saw.
  const query = useQuery({ ...queryOf(listSettings, {}), refetchOnWindowFocus: false, gcTime: 0 });
  return (
    <Loaded query={query}>
      {({ items }) => {
        const settings = items.filter(({ group }) => pageOfSetting(group) === props.path);
        return (
          <Editor
            key={settings.map(({ version }) => version).join()}
            settings={settings}
            {...props}
          />
        );
      }}
    </Loaded>
  );
}

/** A list is edited as lines of text. */
const toTyped = ({ control, value }: Setting) =>
  control === 'list' && Array.isArray(value) ? value.join('\n') : value;
const fromTyped = ({ control }: Setting, typed: SettingValue = '') =>
  control === 'list'
    ? String(typed)
        .split(/[\s,;]+/)
        .filter(Boolean)
    : typed;

function Editor({ settings, notes, children }: Props & { settings: Setting[] }) {
  const { t } = useTranslation();
  const changesIn = (values: Draft['values']) =>
    settings
      .map((setting) => ({
        key: setting.key,
        version: setting.version,
        value: fromTyped(setting, values[setting.key]),
      }))
      .filter(({ value }, index) => String(value) !== String(settings[index]?.value));
  const form = useApiForm(updateSettings, {
    initialValues: Object.fromEntries(settings.map((setting) => [setting.key, toTyped(setting)])),
    toInput: (values) => ({ changes: changesIn(values) }),
    onSuccess: () => confirmDone(t('common.saved')),
  });
  const isDirty = form.fields.isDirty() && changesIn(form.fields.values).length > 0;

  // A search leads to one setting.
  const { hash } = useLocation();
  useEffect(() => {
    const control = document.getElementById(hash.slice(1));
    control?.scrollIntoView({ block: 'center' });
    control?.focus({ preventScroll: true });
  }, [hash]);

  function field(key: string) {
    const setting = settings.find((candidate) => candidate.key === key);
    if (!setting) return null;
    const value = form.fields.values[key] ?? '';
    return (
      <div key={key}>
        <SettingField
          setting={setting}
          value={value}
          error={form.fields.errors[key]}
          onChange={(next) => form.fields.setFieldValue(key, next)}
        />
        {value === true && <FeatureAudience setting={setting} />}
        {notes?.[key]}
      </div>
    );
  }

  const groups = settingGroups.filter((group) =>
    settings.some((setting) => setting.group === group),
  );
  const usualLayout = groups.map((group) => {
    const card = (
      <Card key={group}>
        <Stack gap="lg">
          {settings.filter((setting) => setting.group === group).map(({ key }) => field(key))}
        </Stack>
      </Card>
    );
    return groups.length === 1 ? (
      card
    ) : (
      <div
        key={group}
        id={idOf(group)}
        tabIndex={-1}
        style={{ outline: 'none', scrollMarginBlockStart: 80 }}
      >
        <Section title={t(`settings.groups.${group}`)}>{card}</Section>
      </div>
    );
  });

  const saving = (
    <Group justify="flex-end">
      {isDirty && <Text size="sm">{t('settings.unsaved')}</Text>}
      <Button type="submit" loading={form.isPending}>
        {t('common.saveChanges')}
      </Button>
    </Group>
  );

  return (
    <Form
      form={form}
      actions={
        isDirty ? (
          <Card padding="sm" shadow="md" className="bottom-bar">
            {saving}
          </Card>
        ) : (
          saving
        )
      }
    >
      <UnsavedChanges isDirty={isDirty} />
      <Stack gap="xl">
        {groups.length > 3 && <Contents groups={groups} />}
        {children?.({ settings, values: form.fields.values, set: form.fields.setValues, field }) ??
          usualLayout}
      </Stack>
    </Form>
  );
}

const idOf = (group: SettingGroup) => `settings-${group}`;

/** Buttons, because following a link would ask about unsaved changes. */
function Contents({ groups }: { groups: SettingGroup[] }) {
  const { t } = useTranslation();
  function goTo(group: SettingGroup) {
    const section = document.getElementById(idOf(group));
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }

  return (
    <Group gap="xs">
      {groups.map((group) => (
        <Button key={group} variant="default" size="xs" radius="xl" onClick={() => goTo(group)}>
          {t(`settings.groups.${group}`)}
        </Button>
      ))}
    </Group>
  );
}
