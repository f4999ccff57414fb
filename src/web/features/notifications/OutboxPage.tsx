import { Alert, Anchor, Badge, Button, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  listOutbox,
  mailStates,
  readMail,
  retryMail,
  sendTestMail,
} from '#contract/notifications.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

const colours = { queued: 'blue', sent: 'green', failed: 'red', cancelled: 'gray', kept: 'gray' };

export default function OutboxPage() {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const list = useList(
    listOutbox,
    {},
    { followsWhile: ({ items }) => items.some(({ state }) => state === 'queued') },
  );
  const [openId, setOpenId] = useState<number>();
  const test = useAction(sendTestMail, () => confirmDone(t('outbox.testQueued')));
  const retry = useAction(retryMail);

  return (
    <Page
      title={t('nav.outbox')}
      description={t('outbox.text')}
      actions={
        <Button variant="default" loading={test.isPending} onClick={() => test.mutate({})}>
          {t('outbox.test')}
        </Button>
      }
    >
      {list.query.data?.hasMailServer === false && (
        <Alert color="orange" title={t('outbox.noServer')}>
          {t('outbox.noServerText')}
        </Alert>
      )}
      <List
        list={list}
        search={t('outbox.search')}
        choices={[
          {
            name: 'state',
            label: t('people.fields.status'),
            options: [
              ['', t('list.anyStatus')],
              ...mailStates.map((state) => [state, t(`outbox.states.${state}`)] as const),
            ],
          },
        ]}
        empty={{ icon: IconMail, title: t('outbox.empty'), text: t('outbox.emptyText') }}
      >
        {(mails) => (
          <DataTable
            rows={mails}
            columns={[
              {
                label: t('outbox.to'),
                cell: ({ person, address }) => (
                  <PersonLine name={person?.name ?? address ?? ''} detail={person && address} />
                ),
              },
              {
                label: t('outbox.subject'),
                cell: ({ id, subject, actions }) =>
                  actions.includes('read') ? (
                    <Anchor
                      component="button"
                      size="sm"
                      ta="start"
                      dir="auto"
                      onClick={() => setOpenId(id)}
                    >
                      {subject}
                    </Anchor>
                  ) : (
                    <bdi>{subject ?? t('outbox.takenBack')}</bdi>
                  ),
              },
              {
                label: t('audit.when'),
                cell: ({ sentAt, createdAt }) => dateTime(sentAt ?? createdAt),
              },
              {
                label: t('people.fields.status'),
                cell: ({ id, state, error, attempts, actions }) => (
                  <Stack gap={4} align="flex-start" maw={280}>
                    <Badge color={colours[state]}>{t(`outbox.states.${state}`)}</Badge>
                    {error && (
                      <Text size="xs" c="dimmed">
                        {t('outbox.error', { attempts, error })}
                      </Text>
                    )}
                    {actions.includes('retry') && (
                      <Button
                        variant="default"
                        size="compact-sm"
                        onClick={() => retry.mutate({ id })}
                      >
                        {t('common.tryAgain')}
                      </Button>
                    )}
                  </Stack>
                ),
              },
            ]}
          />
        )}
      </List>
      {openId && <MailPanel id={openId} onClose={() => setOpenId(undefined)} />}
    </Page>
  );
}

function MailPanel({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  // Each fetch is an entry in the audit log.
  const query = useQuery({ ...queryOf(readMail, { id }), staleTime: 'static' });
  const [part, setPart] = useState('html');
  return (
    <SidePanel size="xl" title={query.data?.subject ?? t('common.loading')} onClose={onClose}>
      <Loaded query={query}>
        {({ subject, html, text }) => (
          <Stack>
            <SegmentedControl
              aria-label={t('list.show')}
              value={part}
              onChange={setPart}
              data={[
                { value: 'html', label: t('outbox.formatted') },
                { value: 'text', label: t('outbox.plain') },
              ]}
            />
            {part === 'html' ? (
              <iframe
                title={subject}
                sandbox=""
                srcDoc={html}
                style={{ border: 0, borderRadius: 12, height: 'calc(100dvh - 170px)' }}
              />
            ) : (
              <WrittenText size="sm">{text}</WrittenText>
            )}
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}
