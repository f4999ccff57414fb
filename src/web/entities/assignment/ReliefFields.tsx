import { Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import type { ReliefKind } from '#rules/approvals.ts';
import { addDays, laterOf } from '#rules/days.ts';
import { formatDay, useDates } from '#web/lib/format.ts';

export const emptyRelief = { untilDay: '', reason: '' };

interface Props {
  kind: ReliefKind;
  fields: UseFormReturnType<typeof emptyRelief>;
  dueDate: string | null;
  latestDueDate?: string | null;
}

/** The day and the reason, for asking and for granting alike. */
export function ReliefFields({ kind, fields, dueDate, latestDueDate }: Props) {
  const { t } = useTranslation();
  const { today } = useDates();
  const bounds =
    kind === 'extension' && dueDate
      ? {
          min: laterOf(addDays(dueDate, 1), today()),
          max: latestDueDate ?? undefined,
          description: latestDueDate
            ? t('reliefs.nowDueAndLatest', {
                date: formatDay(dueDate),
                latest: formatDay(latestDueDate),
              })
            : t('reliefs.nowDue', { date: formatDay(dueDate) }),
        }
      : { min: today(), description: t('reliefs.lastDayText') };

  return (
    <>
      <TextInput
        type="date"
        label={t(`reliefs.day.${kind}`)}
        styles={{ wrapper: { maxWidth: 200 } }}
        data-autofocus
        {...bounds}
        {...fields.getInputProps('untilDay')}
      />
      <Textarea
        label={t('reliefs.reason')}
        description={t('reliefs.reasonText')}
        autosize
        minRows={2}
        dir="auto"
        {...fields.getInputProps('reason')}
      />
    </>
  );
}
