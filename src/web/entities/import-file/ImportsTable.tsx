import { Anchor, Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { HistoryState } from '#contract/history-import.ts';
import { useDates } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';

interface Import {
  id: number;
  fileName: string;
  state: HistoryState;
  createdAt: string;
}

interface Props<Row> {
  imports: Row[];
  /** Each import's page is under this one. */
  path: string;
  resultOf: (row: Row) => ReactNode;
}

export function ImportsTable<Row extends Import>({ imports, path, resultOf }: Props<Row>) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  return (
    <DataTable
      rows={imports}
      columns={[
        {
          label: t('imports.file'),
          cell: ({ id, fileName }) => (
            <Anchor component={Link} to={`${path}/${id}`} size="sm" fw={600} dir="auto">
              {fileName}
            </Anchor>
          ),
        },
        { label: t('imports.uploaded'), cell: ({ createdAt }) => dateTime(createdAt) },
        {
          label: t('people.fields.status'),
          cell: ({ state }: Import) => (
            <Badge color={state === 'done' ? 'green' : 'gray'}>
              {t(`imports.states.${state}`)}
            </Badge>
          ),
        },
        { label: t('imports.result'), cell: resultOf },
      ]}
    />
  );
}
