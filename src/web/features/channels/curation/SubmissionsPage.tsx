import { Button, Card } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  entryStates,
  listOwnChannelEntries,
  withdrawChannelEntry,
} from '#contract/channel-content.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { EntryRow, StateBadge, titleOf } from './EntryRow.tsx';

export default function SubmissionsPage() {
  const { t } = useTranslation();
  const list = useList(listOwnChannelEntries, {});
  const withdraw = useAction(withdrawChannelEntry, () =>
    confirmDone(t('channels.submissions.withdrawn')),
  );
  return (
    <Page
      title={t('channels.submissions.title')}
      description={t('channels.submissions.text')}
      back={{ to: paths.channels(), label: t('channels.title') }}
    >
      <List
        list={list}
        choices={[
          {
            name: 'state',
            label: t('channels.queue.state'),
            options: [
              ['', t('channels.submissions.anyState')],
              ...entryStates.map((state) => [state, t(`channels.states.${state}`)] as const),
            ],
          },
        ]}
        empty={{
          icon: IconSend,
          title: t('channels.submissions.empty'),
          text: t('channels.submissions.emptyText'),
          action: (
            <Button component={Link} to={paths.channels()} variant="light">
              {t('channels.browse')}
            </Button>
          ),
        }}
      >
        {(entries) => (
          <Card padding={0} className="divided">
            {entries.map((entry) => (
              <EntryRow key={entry.id} entry={entry} namesChannel>
                {entry.state === 'waiting' && (
                  <Button
                    size="xs"
                    variant="default"
                    aria-label={t('channels.submissions.withdrawOne', { title: titleOf(entry) })}
                    loading={withdraw.isPending && withdraw.variables.id === entry.id}
                    onClick={() => withdraw.mutate({ id: entry.id })}
                  >
                    {t('channels.submissions.withdraw')}
                  </Button>
                )}
                <StateBadge state={entry.state} />
              </EntryRow>
            ))}
          </Card>
        )}
      </List>
    </Page>
  );
}
