import { CloseButton, Stack } from '@mantine/core';
import { IconBroadcast } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { addGroupChannel, listChannels, removeGroupChannel } from '#contract/channels.ts';
import { groupPageSizes, type Group } from '#contract/groups.ts';
import { ChannelGrid } from '#web/entities/channel/ChannelGrid.tsx';
import { call } from '#web/lib/api.ts';
import { useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';

export function GroupChannels({ group: { id: groupId, actions } }: { group: Group }) {
  const { t } = useTranslation();
  const isLeader = actions.includes('moderate');
  const list = useList(listChannels, {
    filter: 'group',
    id: groupId,
    sort: 'name',
    pageSize: groupPageSizes.channels,
  });
  const add = useAction(addGroupChannel);
  const remove = useAction(removeGroupChannel);

  return (
    <Stack>
      {isLeader && (
        <SearchPicker
          name={listChannels.name}
          label={t('channels.group.add')}
          description={t('channels.group.addText')}
          placeholder={t('channels.search')}
          chosenIds={list.query.data?.items.map(({ id }) => id) ?? []}
          search={(q) => call(listChannels, { q })}
          detail={({ cardsCount: count }) => t('channels.cardsCount', { count })}
          onPick={({ id }) => add.mutate({ id, groupId })}
        />
      )}
      <List
        list={list}
        empty={{
          icon: IconBroadcast,
          title: t('channels.lists.group.empty'),
          text: t('channels.group.emptyText'),
        }}
      >
        {(channels) => (
          <ChannelGrid
            channels={channels}
            extra={({ id, name }) =>
              isLeader && (
                <CloseButton
                  pos="relative"
                  aria-label={t('common.remove', { name })}
                  onClick={() => remove.mutate({ id, groupId })}
                />
              )
            }
          />
        )}
      </List>
    </Stack>
  );
}
