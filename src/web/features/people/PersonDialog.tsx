import { NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  addPerson,
  editPerson,
  getDirectorySetup,
  listDirectoryOptions,
} from '#contract/people.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import { CustomFieldInput } from '#web/entities/person/CustomFieldInput.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import { OptionSelect } from './OptionSelect.tsx';
import { formValuesOf, inputOf } from './person-form.ts';
import type { Person } from './person.ts';

interface Props {
  /** Missing for a new person. */
  person?: Person;
  onClose: () => void;
  onAdded?: (id: number) => void;
}

export function PersonDialog(props: Props) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getDirectorySetup, {}));
  if (query.data) return <PersonForm {...props} setup={query.data} />;
  return (
    <Dialog size="lg" title={t('common.loading')} onClose={props.onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}

function PersonForm({
  person,
  setup,
  onClose,
  onAdded,
}: Props & { setup: OutputOf<typeof getDirectorySetup> }) {
  const { t } = useTranslation();
  const [customFields] = useState(setup.customFields);
  const form = useApiForm(person ? editPerson : addPerson, {
    initialValues: formValuesOf(person, customFields),
    toInput: (values) => ({
      ...inputOf(values, customFields),
      // People set their own zone, which does not change the version.
      timeZone: values.timeZone === person?.timeZone ? undefined : values.timeZone,
      ...(person && { id: person.id, version: person.version }),
    }),
    onSuccess({ id, name }) {
      confirmDone(person ? t('common.saved') : t('people.added', { name }));
      onClose();
      onAdded?.(id);
    },
  });
  const { values, errors, getInputProps: field } = form.fields;
  const isAccountFixed = person && !person.actions.includes('changeAccount');

  return (
    <FormDialog
      title={person ? t('common.editName', { name: person.name }) : t('people.add')}
      form={form}
      submitLabel={t(person ? 'common.saveChanges' : 'people.add')}
      onClose={onClose}
    >
      {(!person || person.isImported) && (
        <Text size="sm" c="dimmed">
          {t(person ? 'people.importedText' : 'people.addText')}
        </Text>
      )}
      {isAccountFixed && (
        <Text size="sm" c="dimmed">
          {t('people.accountFixedText')}
        </Text>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <TextInput
          data-autofocus
          required
          label={t('people.fields.first_name')}
          dir="auto"
          {...field('firstName')}
        />
        <TextInput label={t('people.fields.last_name')} dir="auto" {...field('lastName')} />
        <TextInput
          type="email"
          dir="ltr"
          label={t('people.fields.email')}
          autoComplete="off"
          disabled={isAccountFixed}
          {...field('email')}
        />
        <TextInput
          label={t('people.fields.employee_id')}
          disabled={isAccountFixed}
          {...field('employeeId')}
        />
        <TextInput label={t('people.fields.job_title')} dir="auto" {...field('jobTitle')} />
        <OptionSelect kind="jobRole" label={t('people.facts.job_role')} {...field('jobRoleId')} />
        <OptionSelect kind="unit" label={t('people.fields.department')} {...field('unitId')} />
        <OptionSelect
          kind="location"
          label={t('people.fields.location')}
          {...field('locationId')}
        />
        <OptionSelect
          kind="person"
          label={t('people.fields.manager')}
          ownId={person?.id}
          {...field('managerId')}
        />
        {(setup.hasSecondaryManagers || Boolean(person?.secondaryManagers.length)) && (
          <MultiPicker
            name={`${listDirectoryOptions.name} ${person?.id}`}
            label={t('people.secondaryManagers')}
            placeholder={t('people.searchByName')}
            error={errors.secondaryManagerIds}
            search={async (q) => {
              const { items } = await call(listDirectoryOptions, { kind: 'person', q });
              return { items: items.filter(({ id }) => id !== person?.id) };
            }}
            detail={({ detail }) => detail}
            chosen={values.secondaryManagerIds}
            onChange={(chosen) => form.fields.setFieldValue('secondaryManagerIds', chosen)}
          />
        )}
        <TextInput type="date" label={t('people.fields.hire_date')} {...field('hireDate')} />
        {person?.status !== 'left' && (
          <NativeSelect
            label={t('people.fields.status')}
            disabled={isAccountFixed}
            data={(['active', 'on_leave'] as const).map((value) => ({
              value,
              label: t(`people.statuses.${value}`),
            }))}
            {...field('status')}
          />
        )}
        <TimeZoneSelect
          label={t('people.fields.time_zone')}
          placeholder={t('people.organisationsZone')}
          allowDeselect
          {...field('timeZone')}
        />
        {customFields.map((custom) => (
          <CustomFieldInput
            key={custom.id}
            field={{ ...custom, isRequired: false }}
            {...field(fieldKey(custom.id))}
          />
        ))}
      </SimpleGrid>
    </FormDialog>
  );
}
