import { Anchor, Badge, Button, Group, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBroadcast } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listChannelsForCard, submitToChannel } from '#contract/channel-content.ts';
import { createChannel } from '#contract/channels.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { SearchDialog } from '#web/ui/SearchDialog.tsx';

export function AddToChannel({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const [isOpen, dialog] = useDisclosure();
  if (!canUse(submitToChannel)) return null;
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconBroadcast size={16} aria-hidden />}
        onClick={dialog.open}
      >
        {t('channels.add.toChannel')}
      </Button>
      {isOpen && (
        <SearchDialog
          title={t('channels.add.toChannel')}
          searchLabel={t('channels.search')}
          noneText={t('channels.add.noChannels')}
          header={
            canUse(createChannel) && (
              <Anchor component={Link} to={paths.newChannel} size="sm" me="auto">
                {t('channels.create')}
              </Anchor>
            )
          }
          queryKey={[listChannelsForCard.name, cardId]}
          search={(q) => call(listChannelsForCard, { cardId, q })}
          onClose={dialog.close}
        >
          {(channel) => <Offer key={channel.id} channel={channel} cardId={cardId} />}
        </SearchDialog>
      )}
    </>
  );
}

type Offered = OutputOf<typeof listChannelsForCard>['items'][number];

function Offer({ channel, cardId }: { channel: Offered; cardId: number }) {
  const { t } = useTranslation();
  const { id, name, standing } = channel;
  const [note, setNote] = useState<string>();
  const submit = useAction(submitToChannel, ({ state }) =>
    confirmDone(t(`channels.add.done.${state}`, { name })),
  );
  const isWriting = standing === 'suggest' && note !== undefined;

  return (
    <Group justify="space-between" gap="xs" mih={30}>
      <Anchor component={Link} to={paths.channel(channel)} size="sm" flex={1} fw={600} dir="auto">
        {name}
      </Anchor>
      {isWriting && (
        <Textarea
          // oxlint-disable-next-line jsx-a11y/no-autofocus
          autoFocus
          w="100%"
          label={t('channels.add.note')}
          description={t('channels.add.noteText')}
          maxLength={500}
          autosize
          minRows={2}
          dir="auto"
          value={note}
          onChange={(event) => setNote(event.currentTarget.value)}
        />
      )}
      {standing === 'approved' || standing === 'waiting' ? (
        <Badge color={standing === 'approved' ? 'green' : 'orange'}>
          {t(`channels.states.${standing}`)}
        </Badge>
      ) : (
        <Button
          size="xs"
          ms="auto"
          variant={isWriting ? 'filled' : 'default'}
          aria-label={isWriting ? undefined : t(`channels.add.to.${standing}`, { name })}
          loading={submit.isPending}
          onClick={() =>
            standing === 'suggest' && !isWriting ? setNote('') : submit.mutate({ id, cardId, note })
          }
        >
          {t(isWriting ? 'channels.add.send' : `channels.add.submit.${standing}`)}
        </Button>
      )}
    </Group>
  );
}
