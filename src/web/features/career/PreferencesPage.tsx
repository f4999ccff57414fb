import { Anchor, Card, Checkbox, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getCareerPreferences, setCareerPreferences } from '#contract/career.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { listCareerChoices } from '#contract/opportunities.ts';
import {
  familyAsValue,
  projectDurations,
  searchLimits,
  type WishName,
} from '#rules/career-search.ts';
import { limits } from '#rules/limits.ts';
import { jobTypes, schedules, workplaceModels } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { ChoicesPicker } from '#web/entities/opportunity/ChoicesPicker.tsx';
import { useOptionLabel } from '#web/entities/opportunity/wording.ts';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';

export default function PreferencesPage() {
  const { t } = useTranslation();
  const hasSourcing = useHasFeature()('sourcing');
  const query = useQuery({ ...queryOf(getCareerPreferences, {}), staleTime: 0 });
  return (
    <OwnSettingsPage title={t('preferences.title')}>
      <Text c="dimmed">{t('preferences.text')}</Text>
      <Loaded query={query}>{(stored) => <PreferencesForm {...stored} />}</Loaded>
      {hasSourcing && (
        <Anchor component={Link} to={paths.recruiterView}>
          {t('preferences.recruiterView')}
        </Anchor>
      )}
    </OwnSettingsPage>
  );
}

const useTerms = (list: 'levels' | 'tracks') =>
  (useQuery(queryOf(listCareerChoices, { list, pageSize: limits.pageSize })).data?.items ?? []).map(
    ({ id, name }) => ({ value: String(id), label: name }),
  );

const fixed = (values: readonly string[]) => values.map((value) => ({ value, label: null }));

async function searchFamilies(q: string) {
  const { items } = await call(listCareerChoices, { list: 'families', q });
  return { items: items.map(({ name }) => ({ id: familyAsValue(name), name })) };
}

function PreferencesForm({ items }: OutputOf<typeof getCareerPreferences>) {
  const { t } = useTranslation();
  const labelOf = useOptionLabel();
  const named = (name: WishName) =>
    items
      .filter((wish) => wish.name === name)
      .map(({ value, label }) => ({ id: value, name: label ?? '' }));
  const ticked = (name: WishName) => named(name).map(({ id }) => id);

  const form = useApiForm(setCareerPreferences, {
    initialValues: {
      jobFamily: named('jobFamily'),
      locations: named('locations').map(({ id, name }) => ({ id: Number(id), name })),
      level: ticked('level'),
      careerTrack: ticked('careerTrack'),
      workplaceModel: ticked('workplaceModel'),
      jobType: ticked('jobType'),
      schedule: ticked('schedule'),
      duration: ticked('duration'),
    },
    toInput: (values) =>
      Object.fromEntries(
        Object.entries(values).map(([name, chosen]) => [
          name,
          chosen.map((one) => (typeof one === 'string' ? one : one.id)).join(),
        ]),
      ),
    onSuccess: () => confirmDone(t('common.saved')),
  });
  const { values, errors, getInputProps, setFieldValue } = form.fields;
  const isFull = values.locations.length >= searchLimits.locations;
  const lists = [
    ['level', useTerms('levels')],
    ['careerTrack', useTerms('tracks')],
    ['workplaceModel', fixed(workplaceModels)],
    ['jobType', fixed(jobTypes)],
    ['schedule', fixed(schedules)],
    ['duration', fixed(projectDurations)],
  ] as const;

  return (
    <Card>
      <Form
        form={form}
        actions={<SubmitButton form={form}>{t('common.saveChanges')}</SubmitButton>}
      >
        <MultiPicker
          name="job families"
          label={t('finder.facets.jobFamily')}
          placeholder={t('opportunity.searchByName')}
          search={searchFamilies}
          detail={() => null}
          error={errors.jobFamily}
          chosen={values.jobFamily}
          onChange={(chosen) => setFieldValue('jobFamily', chosen)}
        />
        <ChoicesPicker
          list="locations"
          label={t('finder.facets.locations')}
          description={t(isFull ? 'finder.locationsFull' : 'finder.locationsHint')}
          error={errors.locations}
          value={values.locations}
          onChange={(chosen) => setFieldValue('locations', chosen.slice(0, searchLimits.locations))}
        />
        <SimpleGrid cols={{ base: 1, xs: 2, sm: 3 }} verticalSpacing="lg">
          {lists
            .filter(([, options]) => options.length > 0)
            .map(([name, options]) => (
              <Checkbox.Group
                key={name}
                label={t(name === 'duration' ? 'preferences.duration' : `finder.facets.${name}`)}
                {...getInputProps(name)}
              >
                <Stack gap="xs" mt="xs">
                  {options.map((option) => (
                    <Checkbox
                      key={option.value}
                      value={option.value}
                      label={labelOf(name, option)}
                    />
                  ))}
                </Stack>
              </Checkbox.Group>
            ))}
        </SimpleGrid>
      </Form>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
    </Card>
  );
}
