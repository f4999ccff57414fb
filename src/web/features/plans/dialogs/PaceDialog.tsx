import { NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { setPlanPace, type PlanView } from '#contract/plans.ts';
import { formatDuration } from '#web/lib/format.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

const offered = [30, 60, 120, 180, 240, 360, 480, 720];

export function PaceDialog({ plan, onClose }: { plan: PlanView; onClose: () => void }) {
  const { t } = useTranslation();
  const { weeklyMinutes, source } = plan.pace;
  const chosen = source === 'chosen' ? [weeklyMinutes] : [];
  const form = useApiForm(setPlanPace, {
    initialValues: { weeklyMinutes: chosen.join() },
    toInput: (values) => ({ id: plan.id, weeklyMinutes: Number(values.weeklyMinutes) || null }),
    onSuccess: onClose,
  });
  const options = [...new Set([...offered, ...chosen])]
    .toSorted((a, b) => a - b)
    .map((minutes) => ({ value: String(minutes), label: formatDuration(minutes) }));
  return (
    <FormDialog
      title={t('plans.pace.title')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <NativeSelect
        data-autofocus
        label={t('plans.pace.label')}
        description={t(`plans.pace.${source}`, { duration: formatDuration(weeklyMinutes) })}
        data={[{ value: '', label: t('plans.pace.automatic') }, ...options]}
        {...form.fields.getInputProps('weeklyMinutes')}
      />
    </FormDialog>
  );
}
