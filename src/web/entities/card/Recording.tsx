import { Stack, Text } from '@mantine/core';
import { useEffect, useRef, useState, type SyntheticEvent, type VideoHTMLAttributes } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardContent } from '#contract/content.ts';
import { languageName } from '#web/lib/format.ts';
import { ErrorNotice } from '#web/ui/states.tsx';
import classes from './Recording.module.css';

interface Props
  extends
    Pick<CardContent, 'captions' | 'title'>,
    Pick<VideoHTMLAttributes<HTMLMediaElement>, 'onPlay' | 'onPause' | 'onTimeUpdate'> {
  kind: 'video' | 'audio';
  url: string;
  poster?: string;
  /** In seconds. */
  startAt?: number;
  onLength?: (seconds: number) => void;
}

/** The browser's own player, with captions for sound too. */
export function Recording({
  kind,
  url,
  title,
  captions,
  poster,
  startAt = 0,
  onLength,
  ...events
}: Props) {
  const { t, i18n } = useTranslation();
  const [hasFailed, setFailed] = useState(false);
  const isMeasuring = useRef(false);
  const preferred =
    captions.find(({ language }) => i18n.language.startsWith(language)) ?? captions[0];

  function measure({ currentTarget: media }: SyntheticEvent<HTMLMediaElement>) {
    // A browser's own recordings do not state their length. Seeking past the end makes it find out.
    if (media.duration === Infinity) {
      isMeasuring.current = true;
      media.currentTime = Number.MAX_SAFE_INTEGER;
    } else if (media.duration > 0) {
      onLength?.(media.duration);
      if (isMeasuring.current || media.played.length === 0)
        media.currentTime = startAt < media.duration - 1 ? startAt : 0;
      isMeasuring.current = false;
    }
  }

  if (hasFailed) return <ErrorNotice>{t('learning.cannotPlay')}</ErrorNotice>;
  const shared = {
    ...events,
    src: url,
    controls: true,
    preload: 'metadata',
    'aria-label': title,
    onDurationChange: measure,
    onError: () => setFailed(true),
  };
  return (
    <Stack gap="xs" data-player>
      {kind === 'audio' ? (
        <AudioWithCaptions {...shared} captions={preferred} />
      ) : (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- they are in the list
        <video {...shared} className={classes.video} poster={poster} playsInline>
          {captions.map((track) => (
            <track
              key={track.url}
              kind="captions"
              src={track.url}
              srcLang={track.language}
              label={languageName(track.language)}
              default={track === preferred}
            />
          ))}
        </video>
      )}
    </Stack>
  );
}

/** Browsers draw no captions for sound, so the current one is written below it. */
function AudioWithCaptions({
  captions,
  ...props
}: VideoHTMLAttributes<HTMLMediaElement> & {
  captions: CardContent['captions'][number] | undefined;
}) {
  const [element, setElement] = useState<HTMLTrackElement | null>(null);
  const [line, setLine] = useState('');
  useEffect(() => {
    const track = element?.track;
    const show = () =>
      setLine(
        [...(track?.activeCues ?? [])]
          .map((cue) => (cue instanceof VTTCue ? cue.getCueAsHTML().textContent : ''))
          .join('\n'),
      );
    track?.addEventListener('cuechange', show);
    return () => track?.removeEventListener('cuechange', show);
  }, [element]);

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- there may be none */}
      <audio {...props} className={classes.audio}>
        {captions && (
          <track key={captions.url} ref={setElement} kind="captions" src={captions.url} default />
        )}
      </audio>
      {captions && (
        <Text className={classes.line} lang={captions.language} dir="auto">
          {line}
        </Text>
      )}
    </>
  );
}
