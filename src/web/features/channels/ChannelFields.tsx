import { Checkbox, Radio, Stack, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import type { Channel } from '#contract/channels.ts';
import { PictureField } from '#web/entities/media/PictureField.tsx';

export const valuesOf = (channel?: Channel) => ({
  name: channel?.name ?? '',
  description: channel?.description ?? '',
  isPrivate: channel?.isPrivate ?? false,
  takesSuggestions: channel?.takesSuggestions ?? true,
  cover: channel?.cover ?? null,
});

export function ChannelFields({
  fields,
}: {
  fields: UseFormReturnType<ReturnType<typeof valuesOf>>;
}) {
  const { t } = useTranslation();
  return (
    <>
      <TextInput label={t('channels.form.name')} dir="auto" {...fields.getInputProps('name')} />
      <Textarea
        label={t('channels.form.description')}
        description={t('channels.form.descriptionText')}
        autosize
        minRows={3}
        dir="auto"
        {...fields.getInputProps('description')}
      />
      <PictureField
        label={t('channels.form.cover')}
        error={fields.errors.cover}
        value={fields.values.cover}
        onChange={(cover) => fields.setFieldValue('cover', cover)}
      />
      <Radio.Group
        label={t('channels.form.access')}
        value={fields.values.isPrivate ? 'private' : 'public'}
        onChange={(value) => fields.setFieldValue('isPrivate', value === 'private')}
      >
        <Stack gap="sm" mt="xs">
          {(['public', 'private'] as const).map((value) => (
            <Radio
              key={value}
              value={value}
              label={t(`channels.${value}`)}
              description={t(`channels.form.${value}Text`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Checkbox
        mt="xs"
        label={t('channels.form.takesSuggestions')}
        description={t('channels.form.takesSuggestionsText')}
        {...fields.getInputProps('takesSuggestions', { type: 'checkbox' })}
      />
    </>
  );
}
