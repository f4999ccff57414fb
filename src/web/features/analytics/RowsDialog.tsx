import { Alert, Group, Stack, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import type { DashboardData, FigureRow, FigureRows } from '#contract/analytics.ts';
import { columnsOf, type RowColumn } from '#rules/analytics-figures.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { WideDialog } from '#web/ui/Dialog.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import type { Source } from './source.ts';
import type { Opened } from './use-choices.ts';
import {
  columnName,
  figureName,
  formatDays,
  formatReading,
  kindName,
  sourceOf,
} from './wording.ts';
import classes from './analytics.module.css';

const pageSize = 10;

interface Props {
  opened: Opened;
  data: DashboardData;
  source: Source;
  onClose: () => void;
}

function cellOf(column: RowColumn, row: FigureRow) {
  switch (column) {
    case 'person':
      return (
        row.person && (
          <>
            <Text size="sm" fw={550}>
              <bdi>{row.person.name}</bdi>
            </Text>
            <Text size="xs" c="dimmed">
              <bdi>{row.person.unit}</bdi>
            </Text>
          </>
        )
      );
    case 'kind':
      return row.kind && kindName(row.kind);
    case 'day':
    case 'latest':
      return row.day && <span className={classes.day}>{formatDay(row.day)}</span>;
    case 'count':
      return formatNumber(row.count);
    case 'minutes':
    case 'percent':
    case 'score':
    case 'times':
      return row.value === null ? null : formatNumber(row.value);
    default:
      return <bdi>{row.item ?? (column === 'role' ? '–' : t('analytics.unnamed.item'))}</bdi>;
  }
}

/** How the rows make the figure. */
function workingOf({ total, hits, headcount }: FigureRows): string {
  if (hits !== null) return t('analytics.rows.share', { count: total, hits });
  return headcount === null
    ? t('analytics.rows.count', { count: total })
    : t('analytics.rows.perHead', { count: total, headcount });
}

/** A figure's definition, and the rows behind it. */
export function RowsDialog({ opened, data, source, onClose }: Props) {
  const { figure } = opened;
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: [...source.key, opened, page, data.refreshedAt],
    queryFn: () => source.rows(opened, page, pageSize),
    placeholderData: keepPreviousData,
  });
  const when =
    sourceOf(figure).time === 'today'
      ? t('analytics.today')
      : formatDays(opened.period ?? data.period);
  const within = [opened.label, when, ...Object.values(data.chosen).map((chosen) => chosen?.name)];
  const files = source.files(opened);

  return (
    <WideDialog size="56rem" title={figureName(figure)} onClose={onClose}>
      <Stack gap="md">
        <div>
          <Text className={classes.headline} mih="1lh">
            {query.data && formatReading(figure, query.data.reading)}
          </Text>
          <Text size="sm" c="dimmed">
            {joinFacts(within)}
          </Text>
        </div>
        <Text size="sm">{t(`analytics.figures.${figure}.definition`)}</Text>
        <Loaded query={query}>
          {(rows) => {
            if (rows.reading.rows === null)
              return (
                <Alert color="gray" icon={<IconLock aria-hidden />}>
                  {t('analytics.rows.private')}
                </Alert>
              );
            if (rows.total === 0) return <NothingYet text={t('analytics.nothing')} />;
            return (
              <>
                <Group justify="space-between" gap="xs">
                  <Text size="sm" fw={600}>
                    {workingOf(rows)}
                  </Text>
                  <DownloadLinks
                    downloads={[
                      { label: t('analytics.rows.xlsx'), href: files.xlsx },
                      { label: t('analytics.rows.csv'), href: files.csv },
                    ]}
                  />
                </Group>
                <DataTable
                  rows={rows.items}
                  columns={columnsOf(figure).map((column) => ({
                    label: columnName(figure, column),
                    cell: (row: FigureRow) => cellOf(column, row),
                  }))}
                />
                <Pager value={page} onChange={setPage} total={Math.ceil(rows.total / pageSize)} />
              </>
            );
          }}
        </Loaded>
      </Stack>
    </WideDialog>
  );
}
