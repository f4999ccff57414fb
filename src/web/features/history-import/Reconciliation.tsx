import { Alert, Button, Card, Group, Stack, Tabs, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import {
  applyHistoryImport,
  downloadHistoryTotals,
  downloadRejectedHistory,
  type HistoryImport,
  type HistorySummary,
} from '#contract/history-import.ts';
import { historyOutcomes } from '#rules/history-import.ts';
import { useAction } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { Courses } from './Courses.tsx';
import { HistoryRows } from './HistoryRows.tsx';
import { hoursText, totalsColumns } from './totals.tsx';

interface Props {
  record: HistoryImport;
  summary: HistorySummary;
  onBack: () => void;
}

/** The preview and the result, which show the same totals. */
export function Reconciliation({ record, summary, onBack }: Props) {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const { id, state, hasFile } = record;
  const tabs = ['courses', 'years', ...(hasFile ? (['rows'] as const) : [])] as const;
  const tab = tabs.find((name) => name === params.get('tab')) ?? 'courses';

  return (
    <Stack aria-busy={state === 'counting'}>
      {state === 'done' && (
        <Alert color="green" icon={<IconCircleCheck aria-hidden />} title={t('imports.done')}>
          {t('history.doneText')}
        </Alert>
      )}
      <Figures
        figures={[
          { label: t('history.rowsRead'), value: summary.rows },
          ...historyOutcomes.map((outcome) => ({
            label: t(`history.outcomes.${outcome}`),
            value: summary[outcome],
            isBad: outcome === 'rejected',
            to: hasFile ? `?tab=rows&show=${outcome}` : undefined,
          })),
        ]}
      />
      <NextStep record={record} summary={summary} onBack={onBack} />

      <Tabs
        value={tab}
        keepMounted={false}
        onChange={(next) => setParams({ tab: next ?? '' }, { preventScrollReset: true })}
      >
        <Tabs.List mb="md">
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {t(`history.tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="courses">
          <Courses id={id} isOpen={state !== 'done'} />
        </Tabs.Panel>
        <Tabs.Panel value="years">
          <DataTable
            rows={summary.years.map((totals) => ({ id: totals.year ?? 0, totals }))}
            columns={[
              {
                label: t('records.year'),
                cell: ({ totals: { year } }) => (
                  <Text size="sm" fw={600}>
                    {year ?? t('history.noDate')}
                  </Text>
                ),
              },
              ...totalsColumns(),
            ]}
          />
        </Tabs.Panel>
        <Tabs.Panel value="rows">
          <HistoryRows id={id} summary={summary} />
        </Tabs.Panel>
      </Tabs>
    </Stack>
  );
}

function NextStep({ record: { id, state, hasFile }, summary, onBack }: Props) {
  const { t } = useTranslation();
  const apply = useAction(applyHistoryImport);
  const isDone = state === 'done';
  const downloads = [
    { label: t('history.downloadTotals'), href: urlOf(downloadHistoryTotals, { id }) },
    ...(hasFile && summary.rejected > 0
      ? [{ label: t('imports.downloadRejected'), href: urlOf(downloadRejectedHistory, { id }) }]
      : []),
  ];

  return (
    <Card padding="md">
      <Stack gap="sm">
        <div>
          <Text fw={650}>
            {t('history.covered', {
              completions: summary.new + summary.known,
              people: summary.people,
              hours: hoursText(summary),
            })}
          </Text>
          <Text size="sm" c="dimmed">
            {t('history.coveredText')}
          </Text>
        </div>
        {!isDone && (
          <div>
            <Text size="sm">
              {t(summary.new > 0 ? 'history.nothingYet' : 'imports.nothingToChange')}
            </Text>
            {summary.recordOnly > 0 && (
              <Text size="sm">{t('history.recordOnlyCount', { count: summary.recordOnly })}</Text>
            )}
            {summary.ambiguous > 0 && (
              <Text size="sm" c="red">
                {t('history.ambiguousCount', { count: summary.ambiguous })}
              </Text>
            )}
          </div>
        )}
        <Group justify="space-between" gap="sm">
          <DownloadLinks downloads={downloads} />
          {!isDone && (
            <Group gap="sm">
              <Button variant="default" disabled={state === 'counting'} onClick={onBack}>
                {t('imports.backToColumns')}
              </Button>
              <Button
                disabled={summary.new === 0}
                loading={apply.isPending || state === 'counting'}
                onClick={() => apply.mutate({ id })}
              >
                {t('history.apply', { count: summary.new })}
              </Button>
            </Group>
          )}
        </Group>
      </Stack>
    </Card>
  );
}
