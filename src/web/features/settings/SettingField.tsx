import {
  Checkbox,
  ColorInput,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import { t } from 'i18next';
import type { ChangeEvent, ReactNode } from 'react';
import type { OutputOf } from '#contract/endpoint.ts';
import type { listSettings, SettingValue } from '#contract/org.ts';
import { dateFormats } from '#rules/dates.ts';
import { languageNames, languages } from '#rules/languages.ts';
import { dateFormatName } from '#web/lib/format.ts';
import { LanguageSelect } from '#web/ui/LanguageSelect.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

export type Setting = OutputOf<typeof listSettings>['items'][number];

export const settingLabel = (key: string) => t(`settings.${key}.label`, { defaultValue: key });

function optionLabel(key: string, option: string): string {
  const language = languages.find((tag) => tag === option);
  const format = dateFormats.find((name) => name === option);
  if (language) return languageNames[language];
  return format
    ? dateFormatName(format)
    : t(`settings.${key}.options.${option}`, { defaultValue: option });
}

interface Props {
  setting: Setting;
  value: SettingValue;
  error: ReactNode;
  onChange: (value: SettingValue) => void;
}

export function SettingField({
  setting: { key, control, options = [] },
  value,
  error,
  onChange,
}: Props) {
  const labels = {
    id: key,
    error,
    label: settingLabel(key),
    description: t(`settings.${key}.text`, { defaultValue: '' }),
  };
  const text = { ...labels, value: String(value) };
  const typed = {
    ...text,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) =>
      onChange(event.currentTarget.value),
  };
  const choices = options.map((option) => ({ value: option, label: optionLabel(key, option) }));

  switch (control) {
    case 'switch':
      return (
        <Switch
          {...labels}
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case 'number':
      return (
        <NumberInput
          {...text}
          hideControls
          allowDecimal={false}
          styles={{ wrapper: { maxWidth: 160 } }}
          onChange={(typedNumber) =>
            onChange(Number.isSafeInteger(typedNumber) ? Number(typedNumber) : '')
          }
        />
      );
    case 'colour':
      return <ColorInput {...text} withEyeDropper={false} fixOnBlur={false} onChange={onChange} />;
    case 'timeZone':
      return <TimeZoneSelect {...text} onChange={(zone) => onChange(zone ?? '')} />;
    case 'language':
      return <LanguageSelect {...typed} />;
    case 'choice':
      return <NativeSelect {...typed} data={choices} />;
    case 'choices':
      return (
        <Checkbox.Group
          {...labels}
          value={Array.isArray(value) ? value : []}
          onChange={(chosen) => onChange(options.filter((option) => chosen.includes(option)))}
        >
          <SimpleGrid cols={choices.length > 12 ? { base: 2, sm: 3 } : 1} spacing="xs" my="xs">
            {choices.map((choice) => (
              <Checkbox
                key={choice.value}
                value={choice.value}
                label={
                  <span lang={languages.find((tag) => tag === choice.value)}>{choice.label}</span>
                }
              />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      );
    case 'code':
    case 'list':
      return (
        <Textarea
          {...typed}
          autosize
          minRows={control === 'code' ? 5 : 2}
          maxRows={16}
          dir="ltr"
          spellCheck={false}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
        />
      );
    default:
      return <TextInput {...typed} dir="auto" />;
  }
}
