import { Checkbox, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ReportSchedule } from '#contract/reports-definition.ts';
import { scheduleReport, type SavedReport } from '#contract/reports.ts';
import { reportFormats, reportFrequencies, reportLimits } from '#rules/reports.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { weekdayName } from '#web/lib/weekdays.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';

const numbered = (count: number, label: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => ({ value: `${index + 1}`, label: label(index + 1) }));

type Values = Omit<ReportSchedule, 'frequency' | 'weekday' | 'dayOfMonth'> & {
  weekday: number | string;
  dayOfMonth: number | string;
  frequency: ReportSchedule['frequency'] | 'never';
  version: number;
};

export function ScheduleDialog({ report, onClose }: { report: SavedReport; onClose: () => void }) {
  const { t } = useTranslation();
  const initialValues: Values = {
    frequency: 'weekly',
    weekday: 1,
    dayOfMonth: 1,
    time: '08:00',
    timeZone: useDates().timeZone,
    format: 'xlsx',
    isForReaders: false,
    ...report.schedule,
    version: report.version,
  };
  const form = useApiForm(scheduleReport, {
    initialValues,
    toInput: ({ frequency, version, weekday, dayOfMonth, ...rest }) => ({
      id: report.id,
      version,
      schedule:
        frequency === 'never'
          ? null
          : { ...rest, frequency, weekday: Number(weekday), dayOfMonth: Number(dayOfMonth) },
    }),
    fieldOf: (path) => path.replace('schedule.', ''),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  const { values, getInputProps } = form.fields;
  const { frequency } = values;
  return (
    <FormDialog
      title={t('reports.scheduleTitle')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('reports.frequency')}
          data={[...reportFrequencies, 'never' as const].map((value) => ({
            value,
            label: t(`reports.frequencies.${value}`),
          }))}
          {...getInputProps('frequency')}
        />
        {frequency === 'weekly' && (
          <NativeSelect
            label={t('reports.weekday')}
            data={numbered(7, weekdayName)}
            {...getInputProps('weekday')}
          />
        )}
        {(frequency === 'monthly' || frequency === 'quarterly') && (
          <NativeSelect
            label={t(`reports.dayOf.${frequency}`)}
            data={numbered(31, (day) => (day === 31 ? t('reports.lastDay') : formatNumber(day)))}
            {...getInputProps('dayOfMonth')}
          />
        )}
      </SimpleGrid>
      {frequency !== 'never' && (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput type="time" label={t('reports.time')} {...getInputProps('time')} />
            <TimeZoneSelect
              label={t('reports.timeZone')}
              allowDeselect={false}
              {...getInputProps('timeZone')}
            />
          </SimpleGrid>
          <NativeSelect
            label={t('reports.format')}
            data={reportFormats.map((value) => ({ value, label: t(`reports.formats.${value}`) }))}
            {...getInputProps('format')}
          />
          <Checkbox
            label={t('reports.isForReaders')}
            description={t('reports.isForReadersText')}
            {...getInputProps('isForReaders', { type: 'checkbox' })}
          />
          <Text size="sm" c="dimmed">
            {t('reports.mailedRows', { count: reportLimits.mailedRows })}
          </Text>
        </>
      )}
    </FormDialog>
  );
}
