import { Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  createSkill,
  getManagedSkill,
  type ManagedSkill,
  updateSkill,
} from '#contract/taxonomy-editing.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { CategoryPicker } from '../categories/CategoryPicker.tsx';
import { LabelsInput, linesOf, WhenRead } from '../form-parts.tsx';
import { EditsStay } from '../sources.tsx';
import { SkillsPicker } from './SkillsPicker.tsx';

export function EditSkill({ skill, onClose }: { skill: ManagedSkill; onClose: () => void }) {
  const query = useQuery({ ...queryOf(getManagedSkill, { id: skill.id }), gcTime: 0 });
  return (
    <WhenRead query={query} title={skill.name} onClose={onClose}>
      {(details) => <SkillDialog skill={details} onClose={onClose} />}
    </WhenRead>
  );
}

const idsOf = (items: Pickable<number>[]) => items.map(({ id }) => id);

export function SkillDialog(props: {
  skill?: OutputOf<typeof getManagedSkill>;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  // The version that is sent must be the one that the form was filled from.
  const [skill] = useState(props.skill);
  const form = useApiForm(skill ? updateSkill : createSkill, {
    initialValues: {
      name: skill?.name ?? '',
      description: skill?.description ?? '',
      alternativeLabels: skill?.alternativeLabels.join('\n') ?? '',
      categoryIds: skill?.categories ?? [],
      broaderIds: skill?.broader ?? [],
      relatedIds: skill?.related ?? [],
    },
    toInput: (values) => ({
      ...values,
      alternativeLabels: linesOf(values.alternativeLabels),
      categoryIds: idsOf(values.categoryIds),
      broaderIds: idsOf(values.broaderIds),
      relatedIds: idsOf(values.relatedIds),
      ...(skill && { id: skill.id, version: skill.version }),
    }),
    onSuccess() {
      const { name } = form.fields.getValues();
      confirmDone(skill ? t('common.saved') : t('taxonomy.added', { name }));
      props.onClose();
    },
  });
  const { values, errors, setFieldValue, getInputProps: field } = form.fields;
  const picker = (name: 'categoryIds' | 'broaderIds' | 'relatedIds') => ({
    chosen: values[name],
    error: errors[name],
    onChange: (chosen: Pickable<number>[]) => setFieldValue(name, chosen),
  });

  return (
    <FormDialog
      title={skill ? t('common.editName', { name: skill.name }) : t('taxonomy.skill.add')}
      form={form}
      submitLabel={t(skill ? 'common.saveChanges' : 'taxonomy.skill.add')}
      onClose={props.onClose}
    >
      <EditsStay source={skill?.source} />
      <TextInput data-autofocus label={t('taxonomy.name')} dir="auto" {...field('name')} />
      <Textarea
        label={t('taxonomy.description')}
        dir="auto"
        autosize
        minRows={2}
        maxRows={8}
        {...field('description')}
      />
      <LabelsInput label={t('taxonomy.skill.synonyms')} {...field('alternativeLabels')} />
      <CategoryPicker label={t('taxonomy.categories')} {...picker('categoryIds')} />
      <SkillsPicker
        ownId={skill?.id}
        label={t('skills.related')}
        description={t('taxonomy.skill.relatedText')}
        {...picker('relatedIds')}
      />
      <SkillsPicker
        ownId={skill?.id}
        label={t('skills.broader')}
        description={t('taxonomy.skill.broaderText')}
        {...picker('broaderIds')}
      />
    </FormDialog>
  );
}
