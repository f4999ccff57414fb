import {
  Input,
  NativeSelect,
  NumberInput,
  Radio,
  SimpleGrid,
  Stack,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { previewSchedule } from '#contract/assignments.ts';
import { frequencies } from '#rules/assignments.ts';
import { addDays } from '#rules/days.ts';
import { problemOf } from '#web/lib/api.ts';
import { codedText, errorText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Cycles } from '../Cycles.tsx';
import { toRecurrence, type Draft, type Fields } from './draft.ts';

const wholeNumber = { hideControls: true, allowDecimal: false, allowNegative: false };

/** It fits the shortest cycle, both as time to complete and as a renewal window. */
const usualDays = 14;

export function useComingDates(draft: Draft) {
  const [{ recurs, dueDate, startDate }, recurrence] = [draft, toRecurrence(draft)];
  return useQuery({
    ...queryOf(previewSchedule, { ...recurrence, dueDate: dueDate || undefined, count: 4 }),
    enabled: recurs && startDate !== '',
    placeholderData: keepPreviousData,
  });
}

export function RecurringTab({ fields }: { fields: Fields }) {
  const { t } = useTranslation();
  const { today } = useDates();
  const { values, setValues } = fields;
  const coming = useComingDates(useDebouncedValue(values, 250)[0]);
  const [fault] = problemOf(coming.error)?.errors ?? [];
  function field(name: string) {
    const props = fields.getInputProps(name);
    const isWrong = fault?.field === name;
    return isWrong ? { ...props, error: codedText('fieldErrors', fault, fault.message) } : props;
  }

  return (
    <Stack>
      <Switch
        label={t('assigning.recur')}
        description={t('assigning.recurText')}
        checked={values.recurs}
        onChange={(event) =>
          setValues({
            recurs: event.currentTarget.checked,
            dueDate: values.dueDate || (values.recurs ? '' : addDays(today(), usualDays)),
          })
        }
      />
      {values.recurs && (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
            <NativeSelect
              label={t('assigning.frequency')}
              data={frequencies.map((value) => ({
                value,
                label: t(`assigning.frequencies.${value}`),
              }))}
              {...field('frequency')}
            />
            {values.frequency === 'months' && (
              <NumberInput
                label={t('assigning.everyMonths')}
                {...wholeNumber}
                {...field('everyMonths')}
              />
            )}
            <TextInput
              type="date"
              label={t('assigning.startDate')}
              min={today()}
              {...field('startDate')}
            />
            <TextInput
              type="date"
              label={t('assigning.firstDueDate')}
              min={today()}
              {...field('dueDate')}
            />
            <TextInput
              type="date"
              label={t('assigning.optionalEndDate')}
              min={today()}
              {...field('endDate')}
            />
          </SimpleGrid>
          <Radio.Group
            label={t('assigning.timing')}
            value={values.timing}
            onChange={(timing) =>
              setValues(
                timing === 'rolling'
                  ? { timing, renewalDays: values.renewalDays || usualDays }
                  : { timing: 'fixed' },
              )
            }
          >
            <SimpleGrid cols={{ base: 1, xs: 2 }} mt={6} verticalSpacing="sm">
              {(['fixed', 'rolling'] as const).map((timing) => (
                <Radio
                  key={timing}
                  value={timing}
                  label={t(`assigning.timings.${timing}`)}
                  description={t(`assigning.timingTexts.${timing}`)}
                />
              ))}
            </SimpleGrid>
          </Radio.Group>
          <NumberInput
            label={t('assigning.renewalDays')}
            description={t(`assigning.renewalTexts.${values.timing}`)}
            styles={{ wrapper: { maxWidth: 120 } }}
            {...wholeNumber}
            {...field('renewalDays')}
          />
          <Input.Wrapper
            label={t('assigning.comingDates')}
            labelElement="div"
            description={values.timing === 'rolling' && t('assigning.rollingDates')}
          >
            {coming.isError || !values.startDate ? (
              <Text size="sm" c="dimmed">
                {coming.isError && !fault ? errorText(coming.error) : t('assigning.noDates')}
              </Text>
            ) : (
              <Cycles cycles={coming.data?.cycles ?? []} />
            )}
          </Input.Wrapper>
        </>
      )}
    </Stack>
  );
}
