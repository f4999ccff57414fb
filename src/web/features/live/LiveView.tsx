import { Group, Stack, Text } from '@mantine/core';
import { IconBrowserOff, IconEyeOff } from '@tabler/icons-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import { getStreamRoom, type Room, type Stream } from '#contract/live.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { useCanUse, useHasFeature } from '#web/lib/session.ts';
import { Chat } from './Chat.tsx';
import { EndButton } from './EndButton.tsx';
import { Lobby } from './Lobby.tsx';
import { canHost, canWatch } from './media/support.ts';
import { SetupNotice } from './SetupNotice.tsx';
import { Stage, StageNotice } from './Stage.tsx';
import { Studio } from './studio/Studio.tsx';
import { refreshStream, useRoom } from './use-room.ts';
import { Viewer } from './Viewer.tsx';
import classes from './live.module.css';

interface Props {
  card: Card;
  stream: Stream;
}

/** A stream that is live or still to come, for its host or for a viewer. */
export function LiveView({ card, stream }: Props) {
  const { t } = useTranslation();
  const isSwitchedOn = useHasFeature()('liveStreams');
  const mayEnter = useCanUse()(getStreamRoom) && stream.actions.includes('watch');
  const mayEnd = stream.status === 'live' && stream.actions.includes('moderate');

  return (
    <Stack gap="lg">
      <SetupNotice />
      {mayEnter ? (
        <Inside card={card} stream={stream} />
      ) : (
        <Stage>
          <StageNotice
            icon={IconEyeOff}
            title={t(isSwitchedOn ? 'problems.streamWithheld' : 'live.switchedOff')}
          />
        </Stage>
      )}
      <Group justify="space-between">
        <Text size="sm" c="dimmed" flex="1 1 18rem">
          {t(stream.isRecorded ? 'live.termsRecorded' : 'live.termsUnrecorded', {
            percent: stream.completionPercent,
          })}
        </Text>
        {mayEnd && !(stream.isHost && mayEnter) && <EndButton cardId={card.id} />}
      </Group>
      <RichText html={card.body} language={card.language} />
    </Stack>
  );
}

function Inside({ card, stream }: Props) {
  const room = useRoom(card.id);
  const changedTo = room?.status !== stream.status && room?.status;
  useEffect(() => {
    if (changedTo) void refreshStream();
  }, [changedTo]);

  return (
    <div className={classes.frame}>
      <div className={classes.room}>
        <Picture card={card} stream={stream} room={room} />
        {stream.hasChat && <Chat card={card} stream={stream} room={room} />}
      </div>
    </div>
  );
}

function Picture(props: Props & { room: Room | undefined }) {
  const { t } = useTranslation();
  const { isHost, status } = props.stream;
  if (isHost ? canHost() : canWatch()) {
    if (isHost) return <Studio {...props} />;
    return status === 'live' ? <Viewer {...props} /> : <Lobby {...props} />;
  }

  const cause = !canWatch() ? 'watch' : window.isSecureContext ? 'host' : 'insecure';
  return (
    <Stage>
      <StageNotice
        icon={IconBrowserOff}
        title={t(cause === 'watch' ? 'live.unsupported.title' : 'live.unsupported.hostTitle')}
        text={t(`live.unsupported.${cause}`)}
      />
    </Stage>
  );
}
