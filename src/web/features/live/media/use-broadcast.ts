import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { keepLink, unlinked } from './link.ts';
import { sendableCodecs } from './support.ts';

/** Clear at 720 lines, and about three hours to the default upload limit. */
const maxBitrate = 1_500_000;

interface Tracks {
  audio: MediaStreamTrack | undefined;
  video: MediaStreamTrack | undefined;
}

/** Sends two tracks for as long as `isOn`. Either can be swapped without a break. */
export function useBroadcast(cardId: number, isOn: boolean, { audio, video }: Tracks) {
  const [state, setState] = useState(unlinked);
  const senders = useRef<Record<keyof Tracks, RTCRtpSender>>(undefined);

  const prepare = useEffectEvent((peer: RTCPeerConnection) => {
    const direction = 'sendonly';
    const picture = peer.addTransceiver(video ?? 'video', {
      direction,
      sendEncodings: [{ maxBitrate }],
    });
    picture.setCodecPreferences(sendableCodecs());
    const sound = peer.addTransceiver(audio ?? 'audio', { direction });
    senders.current = { audio: sound.sender, video: picture.sender };
  });

  useEffect(() => {
    if (!isOn) return undefined;
    const end = keepLink({
      cardId,
      role: 'host',
      prepare: (peer) => prepare(peer),
      onState: setState,
    });
    return () => {
      end();
      setState(unlinked);
    };
  }, [cardId, isOn]);

  useEffect(() => {
    // A closed connection refuses, and the next one starts with these tracks anyway.
    senders.current?.audio.replaceTrack(audio ?? null).catch(() => {});
    senders.current?.video.replaceTrack(video ?? null).catch(() => {});
  }, [audio, video]);
  return state;
}
