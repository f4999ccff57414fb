import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCamera, IconPlayerRecordFilled, IconPlayerStopFilled } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { extensionsOfType } from '#rules/file-types.ts';
import { ErrorNotice } from '#web/ui/states.tsx';
import { useUnsentFile } from './unsent-files.ts';
import { takePhoto, useDevice, useRecorder, type Device } from './use-capture.ts';
import classes from './media.module.css';

interface Props {
  source: Device;
  onFile: (file: File) => void;
}

/** Takes a photo or makes a recording, which can be looked over before it is sent. */
export function CaptureSource({ source, onFile }: Props) {
  const { t } = useTranslation();
  const [taken, setTaken] = useState<{ blob: Blob; url: string }>();
  useEffect(() => () => taken && URL.revokeObjectURL(taken.url), [taken]);
  useUnsentFile(taken !== undefined);
  if (!taken)
    return (
      <Live
        source={source}
        onTaken={(blob) => setTaken({ blob, url: URL.createObjectURL(blob) })}
      />
    );

  const [extension] = extensionsOfType(taken.blob.type.replace(/;.*/, ''));
  const name = t(`media.capture.${source}.name`);
  const Player = source === 'audio' ? 'audio' : 'video';
  return (
    <Stack gap="sm">
      {source === 'webcam' ? (
        <img src={taken.url} alt={name} className={classes.camera} />
      ) : (
        <Player
          src={taken.url}
          controls
          aria-label={name}
          className={source === 'audio' ? classes.sound : classes.camera}
        />
      )}
      <Group gap="xs" justify="center">
        <Button variant="default" onClick={() => setTaken(undefined)}>
          {t(`media.capture.${source}.again`)}
        </Button>
        <Button
          ref={focus}
          onClick={() => onFile(new File([taken.blob], extension ? `${name}.${extension}` : name))}
        >
          {t(`media.capture.${source}.use`)}
        </Button>
      </Group>
    </Stack>
  );
}

const focus = (button: HTMLElement | null) => button?.focus();

const asClock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function Live({ source, onTaken }: { source: Device; onTaken: (blob: Blob) => void }) {
  const { t } = useTranslation();
  const { stream, fault } = useDevice(source);
  const { seconds, start, stop } = useRecorder(stream, onTaken);
  const camera = useRef<HTMLVideoElement>(null);
  const [hasPicture, setHasPicture] = useState(false);
  const isRecording = seconds !== undefined;
  useEffect(() => {
    if (camera.current) camera.current.srcObject = stream ?? null;
  }, [stream]);
  useUnsentFile(isRecording);
  if (fault) return <ErrorNotice>{t(`media.capture.${fault}`)}</ErrorNotice>;

  async function shoot() {
    const photo = camera.current && (await takePhoto(camera.current));
    if (photo) onTaken(photo);
  }
  const action =
    source === 'webcam'
      ? { label: t('media.capture.take'), Icon: IconCamera, run: () => void shoot() }
      : isRecording
        ? { label: t('media.capture.stop'), Icon: IconPlayerStopFilled, run: stop }
        : { label: t('media.capture.start'), Icon: IconPlayerRecordFilled, run: start };

  return (
    <Stack gap="sm" align="center">
      {source !== 'audio' && (
        <video
          ref={camera}
          autoPlay
          muted
          playsInline
          aria-label={t('media.capture.camera')}
          className={classes.camera}
          onPlaying={() => setHasPicture(true)}
        />
      )}
      <Button
        color={isRecording ? 'red' : undefined}
        loading={source === 'audio' ? !stream : !hasPicture}
        leftSection={<action.Icon size={16} aria-hidden />}
        onClick={action.run}
      >
        {action.label}
      </Button>
      {isRecording && (
        <Text role="timer" size="sm" c="dimmed">
          {t('media.capture.recording', { time: asClock(seconds) })}
        </Text>
      )}
    </Stack>
  );
}
