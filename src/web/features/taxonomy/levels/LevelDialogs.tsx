import { NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import type { listLevels } from '#contract/skills.ts';
import { addLevel, removeLevel, updateLevel } from '#contract/taxonomy-editing.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export type Level = OutputOf<typeof listLevels>['items'][number];

interface Props {
  levels: Level[];
  onClose: () => void;
}

export function LevelDialog({ levels, level, onClose }: Props & { level?: Level }) {
  const { t } = useTranslation();
  const form = useApiForm(level ? updateLevel : addLevel, {
    initialValues: {
      name: level?.name ?? '',
      description: level?.description ?? '',
      level: String(level?.level ?? levels.length + 1),
    },
    toInput: (values) => ({
      ...values,
      level: Number(values.level),
      version: levels[0]?.version ?? 1,
    }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const field = form.fields.getInputProps;
  const places = [
    t('taxonomy.level.lowest'),
    ...levels.map(({ name }) => t('taxonomy.level.above', { name })),
  ];
  return (
    <FormDialog
      title={level ? t('common.editName', { name: level.name }) : t('taxonomy.level.add')}
      form={form}
      submitLabel={t(level ? 'common.saveChanges' : 'taxonomy.level.add')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('taxonomy.name')} dir="auto" {...field('name')} />
      <Textarea
        label={t('taxonomy.description')}
        description={t('taxonomy.level.descriptionText')}
        dir="auto"
        autosize
        minRows={2}
        {...field('description')}
      />
      {!level && (
        <NativeSelect
          label={t('taxonomy.level.place')}
          description={t('taxonomy.level.placeText')}
          data={places.map((label, index) => ({ label, value: String(index + 1) }))}
          {...field('level')}
        />
      )}
    </FormDialog>
  );
}

export function RemoveLevelDialog({ levels, level: removed, onClose }: Props & { level: Level }) {
  const { t } = useTranslation();
  const { level, name, version } = removed;
  const form = useApiForm(removeLevel, {
    initialValues: { intoLevel: String(level === 1 ? 2 : level - 1) },
    toInput: ({ intoLevel }) => ({ level, version, intoLevel: Number(intoLevel) }),
    onSuccess() {
      confirmDone(t('taxonomy.level.removed', { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('taxonomy.level.removeTitle', { name })}
      form={form}
      submitLabel={t('taxonomy.level.remove')}
      onClose={onClose}
    >
      <Text size="sm">{t('taxonomy.level.removeText')}</Text>
      <NativeSelect
        label={t('taxonomy.level.into')}
        data={levels
          .filter((other) => other.level !== level)
          .map((other) => ({ value: String(other.level), label: other.name }))}
        {...form.fields.getInputProps('intoLevel')}
      />
    </FormDialog>
  );
}
