import { useEffect, useRef, useState } from 'react';

export type Device = 'webcam' | 'video' | 'audio';

const picture = { width: { ideal: 1280 }, height: { ideal: 720 } };
const needs: Record<Device, MediaStreamConstraints> = {
  webcam: { video: picture },
  video: { video: picture, audio: true },
  audio: { audio: true },
};

/** The camera or the microphone, which is on for as long as the component is there. */
export function useDevice(device: Device) {
  const [state, setState] = useState<{ stream?: MediaStream; fault?: 'refused' | 'missing' }>({});

  useEffect(() => {
    let isWanted = true;
    const opened = navigator.mediaDevices.getUserMedia(needs[device]).then(
      (stream) => {
        if (isWanted) setState({ stream });
        return stream;
      },
      (error: unknown) => {
        const isRefused = error instanceof Error && error.name === 'NotAllowedError';
        setState({ fault: isRefused ? 'refused' : 'missing' });
      },
    );
    return () => {
      isWanted = false;
      void opened.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [device]);
  return state;
}

/** `seconds` is undefined while nothing is being recorded. */
export function useRecorder(
  stream: MediaStream | undefined,
  onRecorded: (recording: Blob) => void,
) {
  const recorder = useRef<MediaRecorder>(null);
  const [seconds, setSeconds] = useState<number>();

  function start() {
    if (!stream) return;
    const kind = stream.getVideoTracks().length > 0 ? 'video' : 'audio';
    const mimeType = [`${kind}/webm`, `${kind}/mp4`].find((type) =>
      MediaRecorder.isTypeSupported(type),
    );
    const startedAt = Date.now();
    const timer = setInterval(() => setSeconds(Math.floor((Date.now() - startedAt) / 1000)), 250);
    recorder.current = new MediaRecorder(stream, { mimeType });
    // It also stops when the device is unplugged or switched off.
    recorder.current.addEventListener('dataavailable', ({ data }) => {
      clearInterval(timer);
      setSeconds(undefined);
      if (data.size > 0) onRecorded(data);
    });
    // Taken in one piece, so that the browser can write its length into it.
    recorder.current.start();
    setSeconds(0);
  }
  return { seconds, start, stop: () => recorder.current?.stop() };
}

export function takePhoto(camera: HTMLVideoElement): Promise<Blob | null> {
  const size = { width: camera.videoWidth, height: camera.videoHeight };
  const canvas = Object.assign(document.createElement('canvas'), size);
  canvas.getContext('2d')?.drawImage(camera, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9));
}
