import { Button, Stack } from '@mantine/core';
import { IconBroadcast, IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { channelFilters, createChannel, listChannels } from '#contract/channels.ts';
import { idParam } from '#contract/common.ts';
import { paths } from '#rules/paths.ts';
import { ChannelGrid } from '#web/entities/channel/ChannelGrid.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

const tabs = ['all', 'following', 'suggested', 'curating'] as const;

export default function ChannelsPage() {
  const params = useParams();
  const filter = channelFilters.find((name) => name === (params.filter ?? 'all'));
  const id = idParam.safeParse(params['*']).data;
  if (!filter || (!id && !tabs.some((tab) => tab === filter)))
    return <Navigate to={paths.channels()} replace />;
  return <Channels filter={filter} id={id} />;
}

function Channels({ filter, id }: { filter: (typeof channelFilters)[number]; id?: number }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const list = useList(listChannels, { filter, id });
  const create = canUse(createChannel) && (
    <Button component={Link} to={paths.newChannel} leftSection={<IconPlus size={16} aria-hidden />}>
      {t('channels.create')}
    </Button>
  );
  const browse = (
    <Button component={Link} to={paths.channels()} variant="light">
      {t('channels.browse')}
    </Button>
  );
  const sort = {
    name: 'sort',
    label: t('list.sort'),
    options: [
      ['popular', t('channels.sorts.followers')] as const,
      ['newest', t('channels.sorts.latest')] as const,
      ['name', t('list.byName')] as const,
    ],
  };

  return (
    <Page
      title={t('channels.title')}
      description={t(`channels.lists.${filter}.text`)}
      actions={
        <>
          {filter === 'curating' ? (
            <Button component={Link} to={paths.curationQueue} variant="default">
              {t('channels.queue.title')}
            </Button>
          ) : (
            <Button component={Link} to={paths.channelSubmissions} variant="default">
              {t('channels.submissions.title')}
            </Button>
          )}
          {create}
        </>
      }
    >
      <Stack>
        <LinkTabs
          scrolls
          label={t('channels.title')}
          tabs={tabs.map((tab) => ({
            to: paths.channels(tab),
            label: t(`channels.lists.${tab}.name`),
          }))}
        />
        <List
          list={list}
          search={t('channels.search')}
          choices={filter === 'suggested' ? [] : [sort]}
          empty={{
            icon: IconBroadcast,
            title: t(`channels.lists.${filter}.empty`),
            text: t('channels.emptyText'),
            action: filter === 'all' || filter === 'curating' ? create : browse,
          }}
        >
          {(channels) => <ChannelGrid channels={channels} />}
        </List>
      </Stack>
    </Page>
  );
}
