import { Badge, Group, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedRow, VacancyImportReport } from '#contract/vacancy-import.ts';
import { vacancyOutcomes } from '#rules/vacancy-import.ts';
import { codedText } from '#web/lib/error-text.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatList } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { Pager } from '#web/ui/Pager.tsx';

const pageSize = 20;
/** In the order that the rows are shown. */
const colours = { rejected: 'red', created: 'green', updated: 'blue', unchanged: 'gray' };
const placeOf = ({ outcome }: ImportedRow) => Object.keys(colours).indexOf(outcome);

export function ImportedRows({ report, isDone }: { report: VacancyImportReport; isDone: boolean }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const { rows, rejectedCsv } = report;
  const shown = rows
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .slice((page - 1) * pageSize, page * pageSize)
    .map((row) => ({ ...row, id: row.row }));

  const remarkOn = ({ rejection, changes }: ImportedRow) =>
    rejection
      ? t('vacancies.import.inColumn', {
          column: rejection.column,
          reason: codedText(rejection.kind, rejection, rejection.reason),
        })
      : formatList(changes.map((column) => t(`vacancies.import.columns.${column}`)));

  return (
    <Stack>
      <Title order={2}>{t(isDone ? 'vacancies.import.done' : 'vacancies.import.previewed')}</Title>
      <Figures
        figures={vacancyOutcomes.map((kind) => ({
          label: t(`imports.outcomes.${kind}`),
          value: rows.filter(({ outcome }) => outcome === kind).length,
          isBad: kind === 'rejected',
        }))}
      />
      <DataTable
        rows={shown}
        columns={[
          {
            label: t('vacancies.vacancy'),
            cell: ({ row, title, reference }) => (
              <>
                <Text size="sm" fw={600} lineClamp={2} dir="auto">
                  {title || reference}
                </Text>
                <Text size="xs" c="dimmed" lineClamp={1}>
                  {joinFacts([t('vacancies.import.row', { row }), reference])}
                </Text>
              </>
            ),
          },
          {
            label: t('imports.result'),
            cell: ({ outcome }) => (
              <Badge color={colours[outcome]}>{t(`imports.outcomes.${outcome}`)}</Badge>
            ),
          },
          { label: t('vacancies.import.remark'), width: '50%', cell: remarkOn },
        ]}
      />
      <Group justify="space-between">
        {rejectedCsv && (
          <DownloadLinks
            downloads={[
              {
                label: t('vacancies.import.rejectedFile'),
                // The mark at the start tells spreadsheets that it is UTF-8.
                href: `data:text/csv;charset=utf-8,${encodeURIComponent(`\uFEFF${rejectedCsv}`)}`,
                fileName: 'rejected-vacancies.csv',
              },
            ]}
          />
        )}
        <Pager total={Math.ceil(rows.length / pageSize)} value={page} onChange={setPage} />
      </Group>
    </Stack>
  );
}
