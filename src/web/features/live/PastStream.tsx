import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconHourglass, IconVideoOff } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import * as contract from '#contract/live.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { codedText } from '#web/lib/error-text.ts';
import { formatDuration, useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Chat } from './Chat.tsx';
import { Stage, StageNotice } from './Stage.tsx';

interface Props {
  card: Card;
  stream: contract.Stream;
}

/** `player` plays the card's video, once it has one. */
export function PastStream({ card, stream, player }: Props & { player: ReactNode }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const [shown, setShown] = useState<'chat' | 'attendance' | 'deleting'>();
  const close = () => setShown(undefined);
  const remove = useAction(contract.deleteStreamRecording, close);
  const moderates = stream.actions.includes('moderate');
  const hasChat =
    useCanUse()(contract.getStreamRoom) && stream.hasChat && stream.actions.includes('watch');
  const when = dateTime(stream.startedAt ?? '');

  return (
    <Stack gap="lg">
      {card.file ? player : <NoRecording card={card} stream={stream} />}
      <Group gap="xs">
        <Text size="sm" c="dimmed" w="100%">
          {stream.attendedPercent === null
            ? t('live.past.streamed', { when })
            : t('live.past.attended', { when, percent: stream.attendedPercent })}
        </Text>
        {hasChat && (
          <Button size="xs" variant="default" onClick={() => setShown('chat')}>
            {t('live.past.readChat')}
          </Button>
        )}
        {moderates && (
          <Button size="xs" variant="default" onClick={() => setShown('attendance')}>
            {t('live.past.attendance')}
          </Button>
        )}
        {moderates && stream.recording === 'ready' && (
          <Button size="xs" variant="default" onClick={() => setShown('deleting')}>
            {t('live.past.delete')}
          </Button>
        )}
      </Group>
      {shown === 'chat' && (
        <Dialog title={card.title} onClose={close}>
          <PastChat card={card} stream={stream} />
        </Dialog>
      )}
      {shown === 'attendance' && (
        <Dialog title={t('live.past.attendance')} onClose={close}>
          <Attendance cardId={card.id} />
        </Dialog>
      )}
      {shown === 'deleting' && (
        <ConfirmDialog
          title={t('live.past.deleteTitle')}
          text={t('live.past.deleteText')}
          confirmLabel={t('live.past.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id: card.id })}
          onClose={close}
        />
      )}
    </Stack>
  );
}

function NoRecording({ card, stream: { recording, recordingFailure: failure } }: Props) {
  const { t } = useTranslation();
  const retry = useAction(contract.retryStreamRecording);
  const isComing = recording === 'processing' || recording === 'ready';
  return (
    <>
      <Stage>
        <StageNotice
          icon={isComing ? IconHourglass : IconVideoOff}
          title={t('problems.streamOver')}
          text={t(isComing ? 'live.past.processing' : 'live.past.noRecording')}
        />
      </Stage>
      {failure && (
        <Alert color="red" icon={<IconAlertCircle aria-hidden />} title={t('live.past.failed')}>
          <Group justify="space-between">
            {codedText('problems', failure, failure.detail)}
            <Button
              size="xs"
              variant="default"
              loading={retry.isPending}
              onClick={() => retry.mutate({ id: card.id })}
            >
              {t('common.tryAgain')}
            </Button>
          </Group>
        </Alert>
      )}
      <RichText html={card.body} language={card.language} />
    </>
  );
}

function PastChat(props: Props) {
  const query = useQuery(queryOf(contract.getStreamRoom, { id: props.card.id }));
  return <Loaded query={query}>{(room) => <Chat {...props} room={room} />}</Loaded>;
}

const pageSize = 10;

function Attendance({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...queryOf(contract.listStreamAttendance, { id: cardId, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <Stack gap="sm">
          <Text size="sm" c="dimmed">
            {t('live.past.attendees', { count: total })}
          </Text>
          {items.map(({ person, seconds, percent }) => (
            <Group key={person.id} justify="space-between" wrap="nowrap">
              <PersonLine {...person} detail={person.jobTitle} />
              <Text size="sm" flex="none">
                {t('live.past.share', {
                  time: formatDuration(Math.ceil(seconds / 60)),
                  percent,
                })}
              </Text>
            </Group>
          ))}
          <Pager total={Math.ceil(total / pageSize)} value={page} onChange={setPage} />
        </Stack>
      )}
    </Loaded>
  );
}
