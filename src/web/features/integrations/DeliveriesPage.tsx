import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { useParams } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  deliveryStates,
  getDelivery,
  getDestination,
  listDeliveries,
  pingDestination,
  replayDelivery,
  replayFailedDeliveries,
  type DeliveryAttempt,
} from '#contract/webhooks.ts';
import { paths } from '#rules/paths.ts';
import { codedText } from '#web/lib/error-text.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { CodeBlock } from '#web/ui/CodeBlock.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { PauseButton } from './DestinationCard.tsx';

const colours = { pending: 'orange', delivered: 'green', failed: 'red' };

const resultOf = ({ status, failure }: DeliveryAttempt) =>
  failure ? codedText('problems', failure, failure.detail) : t('deliveries.answered', { status });

export default function DeliveriesPage() {
  const query = useQuery(queryOf(getDestination, { id: Number(useParams().id) }));
  return (
    <Loaded query={query} isPage>
      {(destination) => <Deliveries destination={destination} />}
    </Loaded>
  );
}

function Deliveries({ destination }: { destination: OutputOf<typeof getDestination> }) {
  const { id, kind, name, events } = destination;
  const isActive = destination.state === 'active';
  const { dateTime } = useDates();
  const [openId, setOpenId] = useState<number>();
  const list = useList(
    listDeliveries,
    { id },
    { followsWhile: ({ items }) => isActive && items.some(({ state }) => state === 'pending') },
  );
  const ping = useAction(pingDestination);
  const replayAll = useAction(replayFailedDeliveries, ({ count }) =>
    confirmDone(t('deliveries.replayed', { count })),
  );

  return (
    <Page
      title={t('deliveries.title', { name })}
      description={t(isActive ? 'deliveries.text' : 'deliveries.stoppedText')}
      back={
        kind === 'lrs'
          ? { to: paths.recordStore, label: t('nav.recordStore') }
          : { to: paths.webhooks, label: t('nav.webhooks') }
      }
      actions={
        isActive ? (
          <>
            <Button
              variant="default"
              loading={replayAll.isPending}
              onClick={() => replayAll.mutate({ id })}
            >
              {t('deliveries.replayFailed')}
            </Button>
            <Button loading={ping.isPending} onClick={() => ping.mutate({ id })}>
              {t('deliveries.ping')}
            </Button>
          </>
        ) : (
          <PauseButton destination={destination} />
        )
      }
    >
      <List
        list={list}
        choices={[
          {
            name: 'state',
            label: t('deliveries.state'),
            options: [
              ['', t('list.anyStatus')],
              ...deliveryStates.map((state) => [state, t(`deliveries.states.${state}`)] as const),
            ],
          },
          {
            name: 'event',
            label: t('deliveries.event'),
            options: [
              ['', t('deliveries.anyEvent')],
              ...events.map((event) => [event, t(`webhooks.events.${event}`)] as const),
            ],
          },
        ]}
        empty={{ icon: IconSend, title: t('deliveries.empty'), text: t('deliveries.emptyText') }}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={[
              { label: t('deliveries.event'), cell: ({ event }) => t(`webhooks.events.${event}`) },
              { label: t('deliveries.when'), cell: ({ createdAt }) => dateTime(createdAt) },
              { label: t('deliveries.items'), cell: ({ itemCount }) => formatNumber(itemCount) },
              {
                label: t('deliveries.state'),
                cell: ({ state }) => (
                  <Badge color={colours[state]} miw="max-content">
                    {t(`deliveries.states.${state}`)}
                  </Badge>
                ),
              },
              {
                label: t('deliveries.lastAttempt'),
                cell: ({ attempts }) => attempts.slice(-1).map(resultOf),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (row) => (
                  <Button variant="subtle" size="compact-sm" onClick={() => setOpenId(row.id)}>
                    {t('deliveries.details')}
                  </Button>
                ),
              },
            ]}
          />
        )}
      </List>
      {openId !== undefined && (
        <DeliveryDialog id={openId} isActive={isActive} onClose={() => setOpenId(undefined)} />
      )}
    </Page>
  );
}

function DeliveryDialog(props: { id: number; isActive: boolean; onClose: () => void }) {
  const { id, isActive, onClose } = props;
  const { dateTime } = useDates();
  const query = useQuery(queryOf(getDelivery, { id }));
  const replay = useAction(replayDelivery, onClose);

  return (
    <Dialog size="xl" title={t('deliveries.one')} onClose={onClose}>
      <Loaded query={query}>
        {({ messageId, event, state, dueAt, attempts, body }) => (
          <Stack>
            <Facts
              facts={[
                [t('deliveries.event'), event],
                [t('deliveries.messageId'), messageId],
                [t('deliveries.state'), t(`deliveries.states.${state}`)],
                [t('deliveries.nextAttempt'), isActive && state === 'pending' && dateTime(dueAt)],
              ]}
            />
            {attempts.length > 0 && (
              <DataTable
                rows={attempts.map((attempt, index) => ({ ...attempt, id: index }))}
                columns={[
                  { label: t('deliveries.attempt'), cell: ({ at }) => dateTime(at) },
                  { label: t('deliveries.result'), cell: resultOf },
                ]}
              />
            )}
            <Group justify="space-between">
              <Text size="sm" c="dimmed" flex="1 1 16rem">
                {t('deliveries.bodyText')}
              </Text>
              {isActive && (
                <Button loading={replay.isPending} onClick={() => replay.mutate({ id })}>
                  {t('deliveries.replay')}
                </Button>
              )}
            </Group>
            <CodeBlock label={t('deliveries.body')} code={body} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
