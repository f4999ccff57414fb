import { Text } from '@mantine/core';
import { t } from 'i18next';
import type { HistoryTotals } from '#contract/history-import.ts';
import { inHours } from '#rules/credits.ts';
import { historyOutcomes } from '#rules/history-import.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatNumber } from '#web/lib/format.ts';

interface Row {
  totals: HistoryTotals | null;
}

export const hoursText = ({ minutes }: HistoryTotals) => formatNumber(inHours(minutes), 2);

/** The figures of a year or of a course. Outcomes that no row has are left out. */
export const totalsColumns = () => [
  {
    label: t('history.rowsRead'),
    cell: ({ totals }: Row) =>
      totals && (
        <div>
          <Text size="sm">{formatNumber(totals.rows)}</Text>
          <Text size="xs" c="dimmed" maw={260}>
            {joinFacts(
              historyOutcomes
                .filter((outcome) => totals[outcome] > 0)
                .map((outcome) => t(`history.counts.${outcome}`, { count: totals[outcome] })),
            )}
          </Text>
        </div>
      ),
  },
  { label: t('nav.people'), cell: ({ totals }: Row) => totals && formatNumber(totals.people) },
  { label: t('history.fields.hours'), cell: ({ totals }: Row) => totals && hoursText(totals) },
];
