import { Button, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listFailedJobs, retryFailedJob, retryFailedJobs } from '#contract/operations.ts';
import { codedText } from '#web/lib/error-text.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { jobName } from './job-name.ts';

export default function FailedJobsPage() {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const list = useList(listFailedJobs, {});
  const retry = useAction(retryFailedJob, () => confirmDone(t('failedJobs.queued', { count: 1 })));
  const retryAll = useAction(retryFailedJobs, ({ count }) =>
    confirmDone(t('failedJobs.queued', { count })),
  );

  return (
    <Page
      title={t('nav.failedJobs')}
      description={t('failedJobs.text')}
      actions={
        Boolean(list.query.data?.total) && (
          <Button loading={retryAll.isPending} onClick={() => retryAll.mutate({})}>
            {t('failedJobs.retryAll')}
          </Button>
        )
      }
    >
      <List
        list={list}
        empty={{
          icon: IconCircleCheck,
          title: t('failedJobs.empty'),
          text: t('failedJobs.emptyText'),
        }}
      >
        {(jobs) => (
          <DataTable
            rows={jobs}
            columns={[
              {
                label: t('failedJobs.job'),
                cell: ({ id, name }) => (
                  <Stack gap={2}>
                    <Text size="sm" fw={600}>
                      {jobName(name)}
                    </Text>
                    <Text size="xs" c="dimmed">
                      {t('failedJobs.reference', { name, id })}
                    </Text>
                  </Stack>
                ),
              },
              {
                label: t('failedJobs.cause'),
                cell: ({ failure, cause }) => (
                  <Text size="sm" maw={360} dir="auto" style={{ overflowWrap: 'anywhere' }}>
                    {failure.code === 'internal'
                      ? (cause ?? t('failedJobs.unexpected'))
                      : codedText('problems', failure, failure.detail)}
                  </Text>
                ),
              },
              { label: t('failedJobs.failedAt'), cell: ({ failedAt }) => dateTime(failedAt) },
              { label: t('failedJobs.attempts'), cell: ({ attempts }) => formatNumber(attempts) },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: ({ id }) => (
                  <Button variant="default" size="compact-sm" onClick={() => retry.mutate({ id })}>
                    {t('common.tryAgain')}
                  </Button>
                ),
              },
            ]}
          />
        )}
      </List>
    </Page>
  );
}
