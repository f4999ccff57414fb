import { Button } from '@mantine/core';
import { IconZoomCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { dismissMissedSearch, listMissedSearches } from '#contract/search.ts';
import { missedSearchDays } from '#rules/search.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function MissedSearchesPage() {
  const { t } = useTranslation();
  const list = useList(listMissedSearches, {});
  const dismiss = useAction(dismissMissedSearch);

  return (
    <Page
      title={t('nav.missedSearches')}
      description={t('missedSearches.text', { days: missedSearchDays })}
    >
      <List
        list={list}
        search={t('missedSearches.filter')}
        choices={[
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['frequent', t('missedSearches.frequent')],
              ['latest', t('missedSearches.latest')],
            ],
          },
        ]}
        empty={{
          icon: IconZoomCheck,
          title: t('missedSearches.none'),
          text: t('missedSearches.noneText'),
        }}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={[
              {
                label: t('missedSearches.words'),
                cell: ({ text }) => <bdi style={{ overflowWrap: 'anywhere' }}>{text}</bdi>,
              },
              { label: t('missedSearches.times'), cell: ({ times }) => formatNumber(times) },
              { label: t('missedSearches.lastDay'), cell: ({ lastDay }) => formatDay(lastDay) },
              {
                label: t('missedSearches.dismiss'),
                isLabelHidden: true,
                width: 110,
                cell: ({ id, text }) => (
                  <Button
                    variant="subtle"
                    size="xs"
                    aria-label={t('missedSearches.dismissOne', { text })}
                    loading={dismiss.isPending && dismiss.variables.id === id}
                    onClick={() => dismiss.mutate({ id })}
                  >
                    {t('missedSearches.dismiss')}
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
