import { Badge, Button } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { useParams } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  deliveryStates,
  getDestination,
  listDeliveries,
  pingDestination,
  replayFailedDeliveries,
} from '#contract/webhooks.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DeliveryDialog, resultOf } from './DeliveryDialog.tsx';
import { PauseButton } from './DestinationCard.tsx';

const colours = { pending: 'orange', delivered: 'green', failed: 'red' };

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
