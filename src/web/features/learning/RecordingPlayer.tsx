import { Progress, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { getPlayback, reportPlayback } from '#contract/learning.ts';
import { mergeStretches, type Stretch } from '#rules/playback.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { noteActivity } from '#web/lib/activity.ts';
import { call } from '#web/lib/api.ts';
import { checkSession, queryOf, refreshAll } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { Material } from './Material.tsx';

const reportEveryMs = 10_000;

export default function RecordingPlayer(props: PlayerProps) {
  const query = useQuery({ ...queryOf(getPlayback, { id: props.card.id }), gcTime: 0 });
  return <Loaded query={query}>{(stored) => <Playing {...props} stored={stored} />}</Loaded>;
}

function Playing({
  card,
  progress,
  stored,
}: PlayerProps & { stored: OutputOf<typeof getPlayback> }) {
  const { t } = useTranslation();
  const [startAt] = useState(stored.position);
  const [playedPercent, setPlayedPercent] = useState(stored.playedPercent);
  const [isUnsaved, setUnsaved] = useState(false);
  const latest = useRef<{ position: number; played: Stretch[] }>(undefined);
  const reportedAt = useRef(0);
  const isTaking = progress.actions.includes('take');

  /** Each report holds all that this visit has played, so one that is lost costs nothing. */
  async function report() {
    if (!latest.current || !isTaking) return;
    reportedAt.current = Date.now();
    try {
      const answer = await call(reportPlayback, { id: card.id, ...latest.current });
      setUnsaved(false);
      setPlayedPercent(answer.playedPercent);
      if (answer.progress.state !== progress.state) await refreshAll();
    } catch (error) {
      checkSession(error);
      setUnsaved(true);
    }
  }

  function follow({ currentTarget: media, type }: SyntheticEvent<HTMLMediaElement>) {
    if (type === 'timeupdate' && media.paused) return;
    const stretches = Array.from({ length: media.played.length }, (_, index) => ({
      from: media.played.start(index),
      to: media.played.end(index),
    }));
    latest.current = {
      position: media.currentTime,
      played: mergeStretches(stretches, media.duration).slice(0, 500),
    };
    noteActivity();
    if (type !== 'timeupdate' || Date.now() - reportedAt.current > reportEveryMs) void report();
  }

  const reportOnLeaving = useEffectEvent(() => void report());
  useEffect(() => () => reportOnLeaving(), []);
  useWindowEvent('online', () => void report());
  // On phones this is the last event that a page can count on.
  useWindowEvent('visibilitychange', () => document.hidden && void report());

  return (
    <Material
      card={card}
      playback={{ startAt, onPlay: follow, onPause: follow, onTimeUpdate: follow }}
      belowPlayer={
        isTaking && (
          <Stack gap={6}>
            <Progress size="sm" value={playedPercent} aria-label={t('learning.progress')} />
            <Text size="sm" c={isUnsaved ? 'red' : 'dimmed'}>
              {isUnsaved
                ? t('learning.playbackUnsaved')
                : t('learning.played', { played: playedPercent, needed: stored.completionPercent })}
            </Text>
          </Stack>
        )
      }
    />
  );
}
