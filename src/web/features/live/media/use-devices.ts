import { useEffect, useState } from 'react';

export type DeviceKind = 'audio' | 'video';

const picture = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 24 } };

interface Opened {
  track?: MediaStreamTrack;
  fault?: 'refused' | 'missing';
  choices: MediaDeviceInfo[];
}

/** A camera or a microphone, which is open for as long as the component is there. Each is opened alone, so that one can do without the other. */
export function useDevice(kind: DeviceKind) {
  const [wanted, setWanted] = useState<{ deviceId?: string }>({});
  const [opened, setOpened] = useState<Opened>({ choices: [] });
  const [isOn, setOn] = useState(true);

  useEffect(() => {
    let isWanted = true;
    let track: MediaStreamTrack | undefined;
    async function open() {
      const which = wanted.deviceId ? { deviceId: { exact: wanted.deviceId } } : {};
      const stream = await navigator.mediaDevices.getUserMedia(
        kind === 'video' ? { video: { ...picture, ...which } } : { audio: which },
      );
      [track] = stream.getTracks();
      // It was unplugged, so the system's own choice takes over.
      track?.addEventListener('ended', () => setWanted({}));
      const devices = await navigator.mediaDevices.enumerateDevices();
      if (!isWanted) track?.stop();
      else setOpened({ track, choices: devices.filter((one) => one.kind === `${kind}input`) });
    }
    open().catch((error: unknown) => {
      const isRefused = error instanceof Error && error.name === 'NotAllowedError';
      if (isWanted)
        setOpened(({ choices }) => ({ choices, fault: isRefused ? 'refused' : 'missing' }));
    });
    return () => {
      isWanted = false;
      track?.stop();
    };
  }, [kind, wanted]);

  useEffect(() => switchTrack(opened.track, isOn), [opened.track, isOn]);
  return {
    ...opened,
    isOn,
    toggle: () => setOn(!isOn),
    /** Without an id, it tries the system's own choice again. */
    choose: (deviceId?: string) => setWanted({ deviceId }),
  };
}
export type Device = ReturnType<typeof useDevice>;

/** A track that is off sends silence or black, which keeps the stream and its recording going. */
function switchTrack(track: MediaStreamTrack | undefined, isOn: boolean) {
  if (track) track.enabled = isOn;
}

export function useScreen() {
  const [track, setTrack] = useState<MediaStreamTrack>();
  useEffect(() => {
    // The browser has a button of its own to stop.
    track?.addEventListener('ended', () => setTrack(undefined));
    return () => track?.stop();
  }, [track]);

  async function share() {
    const stream = await navigator.mediaDevices.getDisplayMedia({
      video: { width: { max: 1920 }, height: { max: 1080 }, frameRate: { max: 15 } },
    });
    const [shown] = stream.getVideoTracks();
    // Text stays sharp, at the cost of smooth movement.
    if (shown) shown.contentHint = 'detail';
    setTrack(shown);
  }
  return { track, share, stop: () => setTrack(undefined) };
}

/** How loud a microphone is, from 0 to 100. */
export function useLoudness(track: MediaStreamTrack | undefined): number {
  const [loudness, setLoudness] = useState(0);
  useEffect(() => {
    if (!track) return undefined;
    const context = new AudioContext();
    const analyser = context.createAnalyser();
    context.createMediaStreamSource(new MediaStream([track])).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      setLoudness(Math.round(100 * Math.sqrt(Math.min(1, Math.max(0, ...samples)))));
    }, 150);
    return () => {
      clearInterval(timer);
      void context.close();
    };
  }, [track]);
  return loudness;
}
