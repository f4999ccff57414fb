import { NumberInput, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { listClassLocations } from '#contract/classes.ts';
import { PeoplePicker } from '#web/entities/card/PeoplePicker.tsx';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import type { ClassValues } from './class-values.ts';
import { MeetingFields } from './MeetingFields.tsx';

const wholeNumber = { allowDecimal: false, allowNegative: false, hideControls: true };

export function ClassFields({ fields }: { fields: UseFormReturnType<ClassValues> }) {
  const { t } = useTranslation();
  const { values, errors } = fields;
  return (
    <>
      <MeetingFields fields={fields} />
      <TimeZoneSelect label={t('classes.form.timeZone')} {...fields.getInputProps('timeZone')} />
      <PeoplePicker
        label={t('classes.form.instructors')}
        description={t('classes.form.instructorsText')}
        error={errors.instructorIds}
        chosen={values.instructorIds}
        onChange={(chosen) => fields.setFieldValue('instructorIds', chosen)}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <MultiPicker
          name={listClassLocations.name}
          label={t('classes.form.location')}
          placeholder={t('classes.form.searchLocations')}
          error={errors.locationId}
          search={(q) => call(listClassLocations, { q })}
          detail={({ address }) => address}
          chosen={values.locationId}
          onChange={(chosen) => fields.setFieldValue('locationId', chosen.slice(-1))}
        />
        <TextInput label={t('classes.form.room')} dir="auto" {...fields.getInputProps('room')} />
      </SimpleGrid>
      <TextInput
        type="url"
        label={t('classes.form.link')}
        description={t('classes.form.linkText')}
        placeholder="https://"
        dir="ltr"
        {...fields.getInputProps('meetingUrl')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NumberInput
          {...wholeNumber}
          label={t('classes.form.capacity')}
          placeholder={t('classes.form.noLimit')}
          {...fields.getInputProps('capacity')}
        />
        <NumberInput
          {...wholeNumber}
          label={t('classes.form.cutOff')}
          placeholder={t('classes.form.noCutOff')}
          {...fields.getInputProps('cutOffHours')}
        />
      </SimpleGrid>
      <Textarea
        label={t('classes.form.note')}
        description={t('classes.form.noteText')}
        dir="auto"
        autosize
        minRows={2}
        {...fields.getInputProps('note')}
      />
    </>
  );
}
