import { Button } from '@mantine/core';
import { IconBroadcast, IconPlugConnectedX, IconVolume } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '#contract/content.ts';
import { reportWatching, type Room } from '#contract/live.ts';
import { call, problemOf } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { useCanUse } from '#web/lib/session.ts';
import { keepLink, unlinked } from './media/link.ts';
import { usePresence } from './media/use-presence.ts';
import { OnAirCorner, Stage, StageNotice } from './Stage.tsx';
import { refreshStream } from './use-room.ts';

/** After this many, the trouble is unlikely to be a passing one. */
const manyFailures = 3;

export function Viewer({ card: { id, title }, room }: { card: Card; room: Room | undefined }) {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  const [link, setLink] = useState(unlinked);
  const [isPlaying, setPlaying] = useState(false);
  const [isSilenced, setSilenced] = useState(false);
  const isHostPresent = room?.isHostPresent ?? false;

  useEffect(() => {
    const element = video.current;
    if (!isHostPresent || !element) return undefined;

    function prepare(peer: RTCPeerConnection) {
      if (!element) return;
      element.srcObject = new MediaStream(
        ['video', 'audio'].map(
          (kind) => peer.addTransceiver(kind, { direction: 'recvonly' }).receiver.track,
        ),
      );
      element.play().catch((error: unknown) => {
        // Browsers play sound only on a page that has been touched.
        if (!(error instanceof Error && error.name === 'NotAllowedError')) return;
        element.muted = true;
        setSilenced(true);
        element.play().catch(() => {});
      });
    }
    const end = keepLink({ cardId: id, role: 'viewer', prepare, onState: setLink });
    return () => {
      end();
      setLink(unlinked);
    };
  }, [id, isHostPresent]);

  const isCounted = useCanUse()(reportWatching);
  usePresence(
    'viewer',
    isCounted && link.isConnected && isPlaying,
    (isWatching) => call(reportWatching, { id, isWatching }),
    (error) => problemOf(error) && void refreshStream(),
  );

  function turnSoundOn() {
    if (video.current) video.current.muted = false;
  }

  return (
    <Stage>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a live stream has none */}
      <video
        ref={video}
        aria-label={title}
        controls={link.isConnected}
        playsInline
        onPlaying={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onEmptied={() => setPlaying(false)}
        onVolumeChange={({ currentTarget }) => currentTarget.muted || setSilenced(false)}
      />
      {link.isConnected ? (
        <OnAirCorner room={room}>
          {isSilenced && (
            <Button
              size="xs"
              ms="auto"
              leftSection={<IconVolume size={16} aria-hidden />}
              onClick={turnSoundOn}
            >
              {t('live.soundOn')}
            </Button>
          )}
        </OnAirCorner>
      ) : room && !isHostPresent ? (
        <StageNotice
          icon={IconBroadcast}
          title={t('live.hostAway')}
          text={t('live.hostAwayText')}
        />
      ) : link.failures >= manyFailures ? (
        <StageNotice
          icon={IconPlugConnectedX}
          title={t('live.stillTrying')}
          text={problemOf(link.error) ? errorText(link.error) : t('live.networkBlocks')}
        />
      ) : (
        <StageNotice icon={IconBroadcast} title={t('live.connecting')} />
      )}
    </Stage>
  );
}
