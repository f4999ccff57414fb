import { Autocomplete, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { listJobFamilies } from '#contract/job-roles.ts';
import { createJobRole, type getManagedRole, updateJobRole } from '#contract/taxonomy-editing.ts';
import { limits } from '#rules/limits.ts';
import { JobTermSelect } from '#web/entities/opportunity/JobTermSelect.tsx';
import { RequirementsField } from '#web/entities/skill/RequirementsField.tsx';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { LabelsInput, linesOf } from '../form-parts.tsx';
import { EditsStay } from '../sources.tsx';

export type EditableRole = OutputOf<typeof getManagedRole>;

/** Edits `role`, or else makes a new one, which starts as `base` if there is one. */
export function useRoleForm(
  given: { role?: EditableRole; base?: EditableRole },
  onSaved: (id: number) => unknown,
) {
  const { t } = useTranslation();
  // The version that is sent must be the one that the form was filled from.
  const [{ role, base = role }] = useState(given);
  const form = useApiForm(role ? updateJobRole : createJobRole, {
    initialValues: {
      title: role?.title ?? '',
      family: base?.family ?? '',
      jobLevelId: base?.jobLevelId ?? null,
      careerTrackId: base?.careerTrackId ?? null,
      description: base?.description ?? '',
      alternativeLabels: role?.alternativeLabels.join('\n') ?? '',
      skills: base?.skills ?? [],
    },
    toInput: (values) => ({
      ...values,
      alternativeLabels: linesOf(values.alternativeLabels),
      ...(role && { id: role.id, version: role.version }),
    }),
    onSuccess(saved) {
      confirmDone(
        role ? t('common.saved') : t('taxonomy.added', { name: form.fields.getValues().title }),
      );
      return onSaved(role?.id ?? saved.id);
    },
  });
  return form;
}

export function RoleFields({
  form,
  source,
  isOnPage = false,
}: {
  form: ReturnType<typeof useRoleForm>;
  source?: string | null;
  isOnPage?: boolean;
}) {
  const { t } = useTranslation();
  const { values, errors, setFieldValue, getInputProps: field } = form.fields;
  const families = useQuery(queryOf(listJobFamilies, { pageSize: limits.pageSize })).data;
  return (
    <>
      <EditsStay source={source} />
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <TextInput data-autofocus label={t('taxonomy.role.title')} dir="auto" {...field('title')} />
        <Autocomplete
          label={t('taxonomy.role.family')}
          dir="auto"
          limit={8}
          data={families?.items.map(({ name }) => name)}
          {...field('family')}
        />
        <JobTermSelect list="levels" {...field('jobLevelId')} />
        <JobTermSelect list="tracks" {...field('careerTrackId')} />
      </SimpleGrid>
      <Textarea
        label={t('taxonomy.description')}
        dir="auto"
        autosize
        minRows={2}
        maxRows={6}
        {...field('description')}
      />
      <LabelsInput label={t('taxonomy.role.otherTitles')} {...field('alternativeLabels')} />
      <Suspense>
        <RequirementsField
          isOnPage={isOnPage}
          skills={values.skills}
          error={errors.skills}
          onChange={(skills) => setFieldValue('skills', skills)}
        />
      </Suspense>
    </>
  );
}
