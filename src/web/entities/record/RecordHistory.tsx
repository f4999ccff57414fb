import { Text, Timeline } from '@mantine/core';
import { t } from 'i18next';
import type { CompletionRecord } from '#contract/records.ts';
import { scoreText } from '#web/entities/record/readings.ts';
import { formatDay, useDates } from '#web/lib/format.ts';
import { Section } from '#web/ui/Page.tsx';

type Reading = CompletionRecord['original'];

const factsOf = ({ completedOn, score, creditMinutes }: Reading) => ({
  [t('records.completedOn')]: formatDay(completedOn),
  [t('records.score')]: scoreText(score) ?? t('imports.noValue'),
  [t('records.credit')]: t('common.minutes', { minutes: creditMinutes }),
});

function changesBetween(before: Reading, after: Reading): string[] {
  const earlier = factsOf(before);
  return Object.entries(factsOf(after))
    .filter(([field, to]) => earlier[field] !== to)
    .map(([field, to]) => t('imports.change', { field, from: earlier[field] ?? '', to }));
}

/** How the record was made, and each correction since. */
export function RecordHistory({
  record,
}: {
  record: Pick<CompletionRecord, 'source' | 'recordedAt' | 'origin' | 'original' | 'corrections'>;
}) {
  const { dateTime } = useDates();
  const { origin, original, corrections } = record;
  const steps = [
    {
      id: 0,
      title: t(`completionSources.${record.source}`),
      at: record.recordedAt,
      by: origin?.recordedBy,
      lines: origin?.fileName
        ? [t('records.fromRow', { file: origin.fileName, row: origin.row ?? 0 })]
        : [],
      reason: origin?.reason,
    },
    ...corrections.map((correction, index) => ({
      id: correction.id,
      title: t(correction.isVoid ? 'records.voided' : 'records.corrected'),
      at: correction.correctedAt,
      by: correction.correctedBy,
      lines: changesBetween(corrections[index - 1] ?? original, correction),
      reason: correction.reason,
    })),
  ];

  return (
    <Section title={t('records.history')}>
      <Timeline bulletSize={12} lineWidth={2} active={steps.length}>
        {steps.map(({ id, title, at, by, lines, reason }) => (
          <Timeline.Item key={id} title={title} fz="sm">
            <Text size="xs" c="dimmed">
              {by ? t('records.atBy', { time: dateTime(at), name: by.name }) : dateTime(at)}
            </Text>
            {lines.map((line) => (
              <Text key={line} size="sm" style={{ overflowWrap: 'anywhere' }}>
                {line}
              </Text>
            ))}
            {reason && (
              <Text size="sm" mt={4} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                {t('records.reasonGiven', { reason })}
              </Text>
            )}
          </Timeline.Item>
        ))}
      </Timeline>
    </Section>
  );
}
