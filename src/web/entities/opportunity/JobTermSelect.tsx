import { NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listCareerChoices } from '#contract/opportunities.ts';
import { limits } from '#rules/limits.ts';
import { queryOf } from '#web/lib/queries.ts';

interface Props {
  list: 'levels' | 'tracks';
  value?: number | null;
  error?: ReactNode;
  onChange: (id: number | null) => void;
}

/** A job level or a career track, where the organisation has any. It takes a form's `getInputProps`. */
export function JobTermSelect({ list, value, error, onChange }: Props) {
  const { t } = useTranslation();
  const terms = useQuery(queryOf(listCareerChoices, { list, pageSize: limits.pageSize })).data;
  if (terms?.items.length === 0) return null;
  return (
    <NativeSelect
      label={t(list === 'levels' ? 'finder.facets.level' : 'finder.facets.careerTrack')}
      error={error}
      data={[
        { value: '', label: t('opportunity.notStated') },
        ...(terms?.items ?? []).map(({ id, name }) => ({ value: String(id), label: name })),
      ]}
      value={value ?? ''}
      onChange={(event) => onChange(Number(event.currentTarget.value) || null)}
    />
  );
}
