import {
  Card,
  MultiSelect,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { languages } from '#rules/languages.ts';
import { jobTypes, schedules, workplaceModels } from '#rules/opportunities.ts';
import { ChoicesPicker } from '#web/entities/opportunity/ChoicesPicker.tsx';
import { JobTermSelect } from '#web/entities/opportunity/JobTermSelect.tsx';
import { SkillsField } from '#web/entities/opportunity/SkillsField.tsx';
import { languageOptions } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import type { SectionName, VacancyValues } from './vacancy-values.ts';

type Fields = UseFormReturnType<VacancyValues>;
type Labelled = Exclude<
  keyof VacancyValues,
  'skillDetails' | 'thumbnail' | 'jobLevelId' | 'careerTrackId'
>;

const options = { workplaceModel: workplaceModels, jobType: jobTypes, schedule: schedules };

interface Props {
  fields: Fields;
  shown: readonly SectionName[];
  /** Missing until the vacancy has been saved. */
  vacancyId?: number;
}

export function VacancyFields({ fields, shown, vacancyId }: Props) {
  const field = (name: Labelled) => ({
    label: t(`vacancies.form.${name}`),
    description: t(`vacancies.hints.${name}`, { defaultValue: '' }),
    ...fields.getInputProps(name),
  });

  const contents: Record<SectionName, ReactNode> = {
    description: (
      <>
        <TextInput dir="auto" {...field('title')} />
        <Textarea dir="auto" autosize minRows={5} {...field('description')} />
        <ChoicesPicker list="roles" {...field('roles')} />
        <TextInput dir="auto" {...field('reference')} />
      </>
    ),
    skills: (
      <SkillsField
        subject={vacancyId ? { type: 'job_vacancy', id: vacancyId } : undefined}
        values={fields.values}
        error={fields.errors.skillDetails}
        onChange={(skills) => fields.setFieldValue('skillDetails', skills)}
      />
    ),
    job: (
      <>
        <ChoicesPicker list="locations" {...field('locations')} />
        <ChoicesPicker list="divisions" {...field('divisions')} />
        <SimpleGrid cols={{ base: 1, xs: 3 }}>
          {(['workplaceModel', 'jobType', 'schedule'] as const).map((name) => (
            <NativeSelect
              key={name}
              {...field(name)}
              data={[
                { value: '', label: t('opportunity.notStated') },
                ...options[name].map((value) => ({
                  value,
                  label: t(`finder.values.${name}.${value}`, { defaultValue: value }),
                })),
              ]}
              value={fields.values[name] ?? ''}
              onChange={({ currentTarget }) =>
                fields.setFieldValue(name, options[name][currentTarget.selectedIndex - 1] ?? null)
              }
            />
          ))}
          <JobTermSelect list="levels" {...fields.getInputProps('jobLevelId')} />
          <JobTermSelect list="tracks" {...fields.getInputProps('careerTrackId')} />
        </SimpleGrid>
        <MultiSelect searchable data={languageOptions(languages)} {...field('languages')} />
      </>
    ),
    dates: (
      <>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {(['opensOn', 'applicationDeadline', 'closesOn', 'startDate'] as const).map((name) => (
            <TextInput key={name} type="date" {...field(name)} />
          ))}
        </SimpleGrid>
        <TimeZoneSelect allowDeselect={false} {...field('timeZone')} />
      </>
    ),
    applying: (
      <>
        <NumberInput allowDecimal={false} allowNegative={false} {...field('maxPositions')} />
        <ChoicesPicker list="people" {...field('owners')} />
        <ChoicesPicker list="certificates" isSingle {...field('certificateCardId')} />
        <TextInput type="url" dir="ltr" {...field('applyUrl')} />
      </>
    ),
  };

  return shown.map((name) => (
    <Card key={name}>
      <Section title={t(`vacancies.sections.${name}`)}>
        <Stack>{contents[name]}</Stack>
      </Section>
    </Card>
  ));
}
