import {
  Button,
  Group,
  Radio,
  SimpleGrid,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import type { Extension } from '#contract/extensions.ts';
import { defaultTenant } from '#rules/extensions.ts';
import type { Container } from './federation.ts';
import { jsonBox, readObject } from './json-field.ts';

export interface Trial {
  name: string;
  tenant: string;
  /** Without it, the name and tenant are looked up in the registry. */
  container: Container | undefined;
  exposed: string;
  settings: Record<string, unknown>;
  extraProps: Record<string, unknown>;
}

const originOf = (address: string) => URL.parse(address, window.location.origin)?.origin;

interface Props {
  registry: Extension[];
  onChange: (trial: Trial | undefined) => void;
}

export function TrialForm({ registry, onChange }: Props) {
  const { t } = useTranslation();
  const required = (value: string) => !value.trim() && t('fieldErrors.required');
  const json = (value: string) => !readObject(value) && t('fieldErrors.jsonObject');
  const isRegistered = (entry: string) =>
    registry.some(({ manifestUrl }) => originOf(manifestUrl) === originOf(entry));

  const form = useForm({
    initialValues: {
      way: 'name',
      name: registry[0]?.name ?? '',
      tenant: registry[0]?.tenant ?? defaultTenant,
      entry: '',
      isGlobal: false,
      exposed: '',
      settings: '',
      props: '',
    },
    validate: {
      name: required,
      tenant: required,
      entry: (entry, { way }) =>
        way === 'entry' &&
        (required(entry) || (!isRegistered(entry) && t('extensions.testing.unregistered'))),
      exposed: (exposed, { way }) => way === 'entry' && required(exposed),
      settings: json,
      props: json,
    },
  });
  const field = form.getInputProps;
  const isByEntry = form.values.way === 'entry';

  const load = form.onSubmit(({ entry, isGlobal, ...values }) => {
    const name = values.name.trim();
    const type = isGlobal ? 'global' : 'module';
    onChange({
      name,
      tenant: values.tenant.trim(),
      container: isByEntry
        ? { name, type, entry: new URL(entry, window.location.origin).href }
        : undefined,
      exposed: values.exposed.trim(),
      settings: readObject(values.settings) ?? {},
      extraProps: readObject(values.props) ?? {},
    });
  });

  function restore() {
    form.reset();
    onChange(undefined);
  }

  return (
    <form noValidate onSubmit={load}>
      <Stack>
        <Radio.Group label={t('extensions.testing.way')} {...field('way')}>
          <Group mt={6}>
            <Radio value="name" label={t('extensions.testing.byName')} />
            <Radio value="entry" label={t('extensions.testing.byEntry')} />
          </Group>
        </Radio.Group>
        {isByEntry && (
          <>
            <TextInput label={t('extensions.testing.entry')} dir="ltr" {...field('entry')} />
            <Switch
              label={t('extensions.testing.isGlobal')}
              {...field('isGlobal', { type: 'checkbox' })}
            />
          </>
        )}
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          <TextInput label={t('extensions.fields.name')} dir="ltr" {...field('name')} />
          <TextInput label={t('extensions.fields.tenant')} dir="ltr" {...field('tenant')} />
          <TextInput
            label={t('extensions.testing.exposed')}
            placeholder={isByEntry ? './Page' : t('extensions.testing.asRegistered')}
            dir="ltr"
            {...field('exposed')}
          />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Textarea {...jsonBox} label={t('extensions.testing.settings')} {...field('settings')} />
          <Textarea {...jsonBox} label={t('extensions.testing.props')} {...field('props')} />
        </SimpleGrid>
        <Group justify="flex-end">
          <Button variant="default" onClick={restore}>
            {t('extensions.testing.restore')}
          </Button>
          <Button type="submit">{t('extensions.testing.load')}</Button>
        </Group>
      </Stack>
    </form>
  );
}
