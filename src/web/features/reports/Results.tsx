import { Card, Group, Loader, Stack, Text } from '@mantine/core';
import { IconFilterOff } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Endpoint, InputOf } from '#contract/endpoint.ts';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import { countReport, runReport, type ReportField } from '#contract/reports.ts';
import { reportLimits } from '#rules/reports.ts';
import { call } from '#web/lib/api.ts';
import { Pager } from '#web/ui/Pager.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { ResultTable } from './ResultTable.tsx';
import classes from './reports.module.css';

/** A call whose answer is no longer wanted is dropped, so that the server need not work it out. */
const droppable = <E extends Endpoint>(endpoint: E, input: InputOf<E>) => ({
  queryKey: [endpoint.name, input],
  queryFn: ({ signal }: { signal: AbortSignal }) => call(endpoint, input, signal),
  refetchOnWindowFocus: false,
});

interface Props {
  definition: ReportDefinition;
  fields: ReportField[];
  pageSize: number;
  onSort: (sort: ReportDefinition['sort']) => void;
}

/** The rows come first. Their count, or a summary's totals, follow. */
export function Results({ definition, fields, pageSize, onSort }: Props) {
  const { t } = useTranslation();
  const asked = JSON.stringify(definition);
  const [place, setPlace] = useState({ asked, page: 1 });
  const page = place.asked === asked ? place.page : 1;
  const query = useQuery({
    ...droppable(runReport, { definition, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  const isCurrent = query.isSuccess && !query.isPlaceholderData;
  const whole = { ...definition, columns: [], groupBy: [], sort: null };
  const counted = useQuery({
    ...droppable(countReport, { definition: whole }),
    enabled: isCurrent && query.data.total === null && definition.measures.length === 0,
  });
  const totals = useQuery({
    ...droppable(runReport, { definition: whole }),
    enabled: isCurrent && definition.groupBy.length > 0,
  });

  return (
    <Loaded query={query}>
      {({ columns, rows, ...result }) => {
        const total = result.total ?? counted.data?.total;
        const pages = total === undefined ? page + 1 : Math.ceil(total / pageSize);
        if (rows.length === 0 && page === 1)
          return (
            <Empty
              icon={IconFilterOff}
              title={t('reports.noRows')}
              text={t('reports.noRowsText')}
            />
          );
        return (
          <Stack gap="sm">
            {isCurrent && columns.length < definition.columns.length && (
              <Text size="sm" c="dimmed">
                {t('reports.columnsLeftOut')}
              </Text>
            )}
            <Card padding={0}>
              <section
                className={classes.scroller}
                aria-label={t('reports.rows')}
                aria-busy={query.isPlaceholderData}
              >
                <ResultTable
                  {...{ definition, fields, columns, rows, onSort }}
                  totals={isCurrent ? totals.data?.rows[0] : undefined}
                />
              </section>
            </Card>
            <Group justify="space-between">
              <Group gap="xs">
                <Text component="output" size="sm" c="dimmed">
                  {total === undefined
                    ? t('reports.moreThan', { count: page * pageSize })
                    : t('reports.rowCount', { count: total })}
                </Text>
                {(query.isFetching || counted.isFetching) && <Loader size="xs" aria-hidden />}
              </Group>
              <Pager
                total={Math.min(pages, reportLimits.pages)}
                value={page}
                onChange={(next) => setPlace({ asked, page: next })}
              />
            </Group>
          </Stack>
        );
      }}
    </Loaded>
  );
}
