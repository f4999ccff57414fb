import { Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import type { Relief } from '#contract/reliefs.ts';
import { formatDay, useDates } from '#web/lib/format.ts';

export function reliefHeading({
  kind,
  wasDue,
  untilDay,
}: Pick<Relief, 'kind' | 'wasDue' | 'untilDay'>): string {
  if (!untilDay) return t('reliefs.exempt');
  return kind === 'extension' && wasDue
    ? t('reliefs.extended', { from: formatDay(wasDue), to: formatDay(untilDay) })
    : t('reliefs.exemptUntil', { date: formatDay(untilDay) });
}

/** What was granted, by whom and why. */
export function ReliefFacts({ relief }: { relief: Relief }) {
  const { date } = useDates();
  const { approvedBy, approvedAt, endedBy, endedAt, reason, comment } = relief;
  return (
    <Stack gap={2} style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={600}>
        {reliefHeading(relief)}
      </Text>
      <Text size="sm">{t('reliefs.because', { reason })}</Text>
      {comment && <Text size="sm">{t('reliefs.comment', { comment })}</Text>}
      <Text size="xs" c="dimmed">
        {t('reliefs.approvedBy', { name: approvedBy.name, date: date(approvedAt) })}
      </Text>
      {endedAt && (
        <Text size="xs" c="dimmed">
          {t('reliefs.ended', { name: endedBy?.name, date: date(endedAt) })}
        </Text>
      )}
    </Stack>
  );
}
