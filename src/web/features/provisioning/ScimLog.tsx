import { Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { t } from 'i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { listScimLog } from '#contract/provisioning.ts';
import { codedText } from '#web/lib/error-text.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';

type Entry = OutputOf<typeof listScimLog>['items'][number];

function detailOf({ refusal, joinedCount, leftCount }: Entry): string {
  if (!refusal)
    return joinFacts([
      joinedCount > 0 && t('provisioning.joined', { count: joinedCount }),
      leftCount > 0 && t('provisioning.left', { count: leftCount }),
    ]);

  const [fault] = refusal.errors;
  if (!fault) return codedText('problems', refusal, refusal.detail);
  const reason = codedText('fieldErrors', fault, fault.message);
  return t('provisioning.badAttribute', { attribute: fault.field, reason });
}

export function ScimLog() {
  const { dateTime } = useDates();
  const list = useList(listScimLog, {});
  return (
    <List
      list={list}
      search={t('provisioning.search')}
      choices={[
        {
          name: 'show',
          label: t('list.show'),
          options: [
            ['', t('provisioning.show.all')],
            ['changes', t('provisioning.show.changes')],
            ['refusals', t('provisioning.show.refusals')],
          ],
        },
      ]}
      empty={{
        icon: IconRefresh,
        title: t('provisioning.empty'),
        text: t('provisioning.emptyText'),
      }}
    >
      {(entries) => (
        <DataTable
          rows={entries}
          columns={[
            {
              label: t('provisioning.what'),
              cell: (entry) => (
                <>
                  <Text size="sm" fw={600} c={entry.refusal ? 'red' : undefined}>
                    {t(`provisioning.events.${entry.event}`)}
                  </Text>
                  <Text size="xs" c="dimmed" maw={440} style={{ overflowWrap: 'anywhere' }}>
                    {detailOf(entry)}
                  </Text>
                </>
              ),
            },
            {
              label: t('provisioning.subject'),
              cell: ({ subject }) =>
                subject && <bdi style={{ overflowWrap: 'anywhere' }}>{subject}</bdi>,
            },
            { label: t('audit.when'), cell: ({ at }) => dateTime(at) },
            {
              label: t('tokens.token'),
              cell: ({ tokenName }) => tokenName && <bdi>{tokenName}</bdi>,
            },
          ]}
        />
      )}
    </List>
  );
}
