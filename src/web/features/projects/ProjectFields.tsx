import {
  Card,
  MultiSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  Switch,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { languages } from '#rules/languages.ts';
import { opportunityLimits } from '#rules/opportunities.ts';
import { PictureField } from '#web/entities/media/PictureField.tsx';
import { ChoicesPicker } from '#web/entities/opportunity/ChoicesPicker.tsx';
import { SkillsField } from '#web/entities/opportunity/SkillsField.tsx';
import { languageOptions } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';
import { TimeZoneSelect, zoneOptions } from '#web/ui/TimeZoneSelect.tsx';
import type { ProjectValues } from './project-values.ts';

interface Props {
  fields: UseFormReturnType<ProjectValues>;
  /** Missing until the project has been saved. */
  projectId?: number;
  isApplicationAlwaysRequired: boolean;
}

type Part = 'about' | 'skills' | 'time' | 'applying' | 'people';

const FormPart = ({ name, children }: { name: Part; children: ReactNode }) => (
  <Card>
    <Section title={t(`projects.parts.${name}`)}>
      <Stack>{children}</Stack>
    </Section>
  </Card>
);

export function ProjectFields({ fields, projectId, isApplicationAlwaysRequired }: Props) {
  const { values, errors, setFieldValue } = fields;
  const field = (name: Exclude<keyof ProjectValues, 'skillDetails'>, type?: 'checkbox') => ({
    label: t(`projects.form.${name}`),
    description: t(`projects.hints.${name}`, { defaultValue: '' }),
    ...fields.getInputProps(name, { type }),
  });
  const several = { searchable: true, maxValues: opportunityLimits.links };

  return (
    <>
      <FormPart name="about">
        <TextInput dir="auto" {...field('title')} />
        <Textarea dir="auto" autosize minRows={5} {...field('description')} />
        <PictureField
          label={t('projects.form.thumbnail')}
          error={errors.thumbnail}
          value={values.thumbnail}
          onChange={(picture) => setFieldValue('thumbnail', picture)}
        />
      </FormPart>

      <FormPart name="skills">
        <SkillsField
          subject={projectId ? { type: 'project', id: projectId } : undefined}
          values={values}
          error={errors.skillDetails}
          onChange={(skills) => setFieldValue('skillDetails', skills)}
        />
      </FormPart>

      <FormPart name="time">
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput type="date" {...field('startDate')} />
          <TextInput type="date" {...field('endDate')} />
        </SimpleGrid>
        <TimeZoneSelect allowDeselect={false} {...field('timeZone')} />
        <TextInput dir="auto" {...field('timeCommitment')} />
        <ChoicesPicker list="locations" {...field('locations')} />
        <Switch {...field('remoteWorkPossible', 'checkbox')} />
      </FormPart>

      <FormPart name="applying">
        {!isApplicationAlwaysRequired && <Switch {...field('requireApplication', 'checkbox')} />}
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {values.requireApplication && (
            <NumberInput allowDecimal={false} allowNegative={false} {...field('maxPositions')} />
          )}
          <TextInput type="date" {...field('applicationDeadline')} />
        </SimpleGrid>
        <ChoicesPicker list="certificates" isSingle {...field('certificateCardId')} />
        <ChoicesPicker list="people" {...field('owners')} />
      </FormPart>

      <FormPart name="people">
        <ChoicesPicker list="roles" {...field('roles')} />
        <ChoicesPicker list="divisions" {...field('divisions')} />
        <MultiSelect {...several} data={languageOptions(languages)} {...field('languages')} />
        <MultiSelect {...several} data={zoneOptions(values.timezones)} {...field('timezones')} />
      </FormPart>
    </>
  );
}
