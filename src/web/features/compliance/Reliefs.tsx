import { Text } from '@mantine/core';
import { t } from 'i18next';
import type { ComplianceEvidence } from '#contract/compliance.ts';
import { reliefHeading } from '#web/entities/assignment/ReliefFacts.tsx';
import { useDates } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';

type Relief = ComplianceEvidence['reliefs'][number];

export function Reliefs({ reliefs }: { reliefs: Relief[] }) {
  const { dateTime } = useDates();
  return (
    <Section title={t('compliance.reliefs.title')}>
      {reliefs.map((relief) => (
        <div key={relief.id}>
          <Text size="sm" fw={600}>
            {reliefHeading(relief)}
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
