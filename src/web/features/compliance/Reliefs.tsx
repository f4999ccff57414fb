import { Text } from '@mantine/core';
import { t } from 'i18next';
import type { ComplianceEvidence } from '#contract/compliance.ts';
import { formatDay, useDates } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';

type Relief = ComplianceEvidence['reliefs'][number];

function titleOf({ kind, wasDue, untilDay }: Relief): string {
  if (!untilDay) return t('compliance.reliefs.exempt');
  const day = formatDay(untilDay);
  return kind === 'extension' && wasDue
    ? t('compliance.reliefs.extended', { day, from: formatDay(wasDue) })
    : t('compliance.reliefs.exemptUntil', { day });
}

export function Reliefs({ reliefs }: { reliefs: Relief[] }) {
  const { dateTime } = useDates();
  return (
    <Section title={t('compliance.reliefs.title')}>
      {reliefs.map((relief) => (
        <div key={relief.id}>
          <Text size="sm" fw={600}>
            {titleOf(relief)}
          </Text>
          <Text size="xs" c="dimmed">
            {t('compliance.reliefs.approved', {
              name: relief.approvedBy.name,
              time: dateTime(relief.approvedAt),
            })}
          </Text>
          <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {t('records.reasonGiven', { reason: relief.reason })}
          </Text>
          {relief.endedAt && (
            <Text size="sm">
              {t('compliance.reliefs.ended', { time: dateTime(relief.endedAt) })}
            </Text>
          )}
        </div>
      ))}
    </Section>
  );
}
