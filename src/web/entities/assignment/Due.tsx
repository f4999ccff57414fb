import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Deadline } from '#contract/assignments.ts';
import { zoneName } from '#rules/time-zones.ts';
import { formatDay, useDates } from '#web/lib/format.ts';

/** The day is the assignee's own, so a reader in another zone is told which zone it is. */
export function Due({ due, isOverdue }: { due: Deadline | null; isOverdue: boolean }) {
  const { t } = useTranslation();
  const { timeZone } = useDates();
  if (!due)
    return (
      <Text size="sm" c="dimmed">
        {t('assignments.noDueDate')}
      </Text>
    );

  const day = formatDay(due.day);
  const date =
    due.timeZone === timeZone
      ? day
      : t('assignments.dayInZone', { day, zone: zoneName(due.timeZone.split('/').at(-1) ?? '') });
  return (
    <Text size="sm" c={isOverdue ? 'red' : undefined} fw={isOverdue ? 600 : undefined}>
      {t(isOverdue ? 'assignments.wasDue' : 'assignments.due', { date })}
    </Text>
  );
}
