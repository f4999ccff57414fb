import { Text } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listHistoryRows, type HistorySummary } from '#contract/history-import.ts';
import { historyOutcomes } from '#rules/history-import.ts';
import { creditText, scoreText } from '#web/entities/record/readings.ts';
import { codedText } from '#web/lib/error-text.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';

export function HistoryRows({ id, summary }: { id: number; summary: HistorySummary }) {
  const { t } = useTranslation();
  // What needs attention is shown first.
  const show = (['rejected', ...historyOutcomes] as const).find((outcome) => summary[outcome] > 0);
  const list = useList(listHistoryRows, { id, show });
  const options = historyOutcomes.map(
    (outcome) =>
      [
        outcome,
        t('imports.filter', { kind: t(`history.outcomes.${outcome}`), total: summary[outcome] }),
      ] as const,
  );

  return (
    <List
      list={list}
      choices={[{ name: 'show', label: t('imports.show'), options }]}
      empty={{ icon: IconTable, title: t('list.noMatches') }}
    >
      {(rows) => (
        <DataTable
          rows={rows}
          columns={[
            {
              label: t('assignments.person'),
              cell: ({ person }) => (
                <Text size="sm" fw={600} dir="auto">
                  {person}
                </Text>
              ),
            },
            { label: t('imports.row'), cell: (row) => formatNumber(row.id) },
            { label: t('history.inFile'), cell: ({ course }) => <span dir="auto">{course}</span> },
            {
              label: t('records.completedOn'),
              width: 130,
              cell: ({ day }) => day && formatDay(day),
            },
            {
              label: t('imports.details'),
              cell: ({ outcome, note, score, creditMinutes }) =>
                note ? (
                  <Text size="sm" c={outcome === 'rejected' ? 'red' : 'dimmed'} maw={460}>
                    {t('imports.note', {
                      column: note.column,
                      reason: codedText('historyReasons', note, note.reason),
                    })}
                  </Text>
                ) : (
                  joinFacts([scoreText(score), creditText(creditMinutes ?? 0)])
                ),
            },
          ]}
        />
      )}
    </List>
  );
}
