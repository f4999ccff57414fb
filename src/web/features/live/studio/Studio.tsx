import { Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconBroadcast,
  IconPlugConnectedX,
  IconScreenShare,
  IconScreenShareOff,
  IconVideo,
  IconVideoOff,
} from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import { reportOnAir, startStream, type Room, type Stream } from '#contract/live.ts';
import { liveLimits } from '#rules/live.ts';
import { call, problemOf } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { showFailure, useAction } from '#web/lib/queries.ts';
import { EndButton } from '../EndButton.tsx';
import { canShareScreen } from '../media/support.ts';
import { useBroadcast } from '../media/use-broadcast.ts';
import { useDevice, useScreen } from '../media/use-devices.ts';
import { usePresence } from '../media/use-presence.ts';
import { useMediaServer } from '../SetupNotice.tsx';
import { OnAirCorner, Stage, StageNotice, usePlannedTime } from '../Stage.tsx';
import { refreshStream } from '../use-room.ts';
import { AlreadyLive } from './AlreadyLive.tsx';
import { DeviceControls } from './DeviceControls.tsx';
import { LeaveGuard } from './LeaveGuard.tsx';
import classes from '../live.module.css';

interface Props {
  card: Card;
  stream: Stream;
  room: Room | undefined;
}

/** It outlasts a reload, so that a host who reloads is not taken for a second window. */
function nameOfThisWindow(): string {
  const name = sessionStorage.getItem('studio') ?? crypto.randomUUID();
  sessionStorage.setItem('studio', name);
  return name;
}

/** The host's view. The camera stays off until they ask for it. */
export function Studio(props: Props) {
  const { t } = useTranslation();
  const { card, stream } = props;
  const [studio] = useState(nameOfThisWindow);
  const [isOpen, opening] = useDisclosure();
  const when = usePlannedTime()(stream);
  const isElsewhere = stream.busyStudio !== null && stream.busyStudio !== studio;
  const isInterrupted = stream.status === 'live' && !isElsewhere;

  if (isOpen && !isElsewhere) return <Desk {...props} studio={studio} />;
  return (
    <Stage>
      <StageNotice
        icon={IconBroadcast}
        title={isInterrupted ? t('live.interrupted') : (when ?? t('live.youHost'))}
        text={
          isInterrupted
            ? t('live.interruptedText', { minutes: liveLimits.hostAbsenceMinutes })
            : t(stream.actions.includes('host') ? 'live.checkText' : 'live.publishFirst')
        }
      >
        <Button leftSection={<IconVideo size={16} aria-hidden />} onClick={opening.open}>
          {t('live.check')}
        </Button>
        {isInterrupted && <EndButton cardId={card.id} />}
      </StageNotice>
      {isElsewhere && <AlreadyLive />}
    </Stage>
  );
}

function Desk({ card: { id }, stream, room, studio }: Props & { studio: string }) {
  const { t } = useTranslation();
  const [camera, microphone, screen] = [useDevice('video'), useDevice('audio'), useScreen()];
  const picture = screen.track ?? camera.track;
  const [hasStarted, setStarted] = useState(false);
  const start = useAction(startStream, () => setStarted(true));
  const link = useBroadcast(id, hasStarted, { audio: microphone.track, video: picture });
  usePresence(
    'host',
    link.isConnected,
    (isOnAir) => call(reportOnAir, { id, studio, isOnAir }),
    (error) => problemOf(error) && void refreshStream(),
  );
  const hasServer = useMediaServer() !== 'missing';
  const mayStart = stream.actions.includes('host') && hasServer && picture && microphone.track;
  const Share = screen.track ? IconScreenShareOff : IconScreenShare;

  function toggleSharing() {
    if (screen.track) return screen.stop();
    screen.share().catch((error: unknown) => {
      // Closing the browser's picker is refused in this way too.
      if (!(error instanceof Error && error.name === 'NotAllowedError'))
        showFailure(t('live.cannotShare'));
    });
  }

  return (
    <Stack>
      <Stage>
        <Preview track={picture} isMirrored={!screen.track} />
        {hasStarted && !link.isConnected ? (
          <StageNotice
            icon={link.failures > 0 ? IconPlugConnectedX : IconBroadcast}
            title={t(link.failures > 0 ? 'live.stillTrying' : 'live.connecting')}
            text={problemOf(link.error) ? errorText(link.error) : t('live.notOnAir')}
          />
        ) : (
          !screen.track &&
          (camera.fault ?? !camera.isOn) && (
            <StageNotice icon={IconVideoOff} title={t('live.cameraOff')} />
          )
        )}
        {link.isConnected && <OnAirCorner room={room} />}
      </Stage>
      <SimpleGrid minColWidth={220} autoFlow="auto-fit">
        <DeviceControls kind="video" device={camera} />
        <DeviceControls kind="audio" device={microphone} />
      </SimpleGrid>
      <Group gap="sm">
        {canShareScreen() && (
          <Button
            variant="default"
            me="auto"
            leftSection={<Share size={16} aria-hidden />}
            onClick={toggleSharing}
          >
            {t(screen.track ? 'live.stopSharing' : 'live.share')}
          </Button>
        )}
        {stream.status === 'live' && <EndButton cardId={id} />}
        {!hasStarted && (
          <Button
            disabled={!mayStart}
            loading={start.isPending}
            leftSection={<IconBroadcast size={16} aria-hidden />}
            onClick={() => start.mutate({ id, studio })}
          >
            {t(stream.status === 'live' ? 'live.resume' : 'live.goLive')}
          </Button>
        )}
      </Group>
      {hasStarted && <LeaveGuard />}
    </Stack>
  );
}

function Preview({ track, isMirrored }: { track?: MediaStreamTrack; isMirrored: boolean }) {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = track ? new MediaStream([track]) : null;
  }, [track]);
  return (
    <video
      ref={video}
      className={isMirrored ? classes.mirrored : undefined}
      aria-label={t('live.preview')}
      autoPlay
      muted
      playsInline
    />
  );
}
