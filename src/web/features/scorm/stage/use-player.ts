import { useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  playerNews,
  type PlayerCommand,
  type PlayerView,
  type SavingState,
} from '#contract/scorm-messages.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { noteActivity } from '#web/lib/activity.ts';

const answerMs = 20_000;
const closingMs = 12_000;

interface Listeners {
  onRefused: () => void;
  onClosed: (saving: SavingState) => void;
}

/** Talks to the player, which is on another origin. */
export function usePlayer(launch: ScormLaunch, { onRefused, onClosed }: Listeners) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [view, setView] = useState<PlayerView>();
  const [saving, setSaving] = useState<SavingState>({ state: 'saved', isEarned: false });
  const lastSaving = useRef(saving);
  const [isLate, setLate] = useState(false);
  const [isClosing, setClosing] = useState(false);
  const { origin } = new URL(launch.playerUrl);
  const send = (command: PlayerCommand) =>
    frame.current?.contentWindow?.postMessage(command, origin);

  const end = useEffectEvent(() => onClosed(lastSaving.current));
  const hear = useEffectEvent((event: MessageEvent<unknown>) => {
    if (event.source !== frame.current?.contentWindow || event.origin !== origin) return;
    const news = playerNews.safeParse(event.data).data;
    if (news?.type === 'ready') send({ type: 'start', launch });
    if (news?.type === 'view') setView(news.view);
    if (news?.type === 'saving') setSaving((lastSaving.current = news.saving));
    if (news?.type === 'activity') noteActivity();
    if (news?.type === 'refused') onRefused();
    if (news?.type === 'closed') onClosed(lastSaving.current);
  });

  useEffect(() => {
    const listener = (event: MessageEvent<unknown>) => hear(event);
    window.addEventListener('message', listener);
    const timer = setTimeout(() => setLate(true), answerMs);
    return () => {
      window.removeEventListener('message', listener);
      clearTimeout(timer);
    };
  }, []);

  // A course can hang the player, and must not hold the learner with it.
  useEffect(() => {
    if (!isClosing) return undefined;
    const timer = setTimeout(() => end(), closingMs);
    return () => clearTimeout(timer);
  }, [isClosing]);

  return {
    frame,
    view,
    saving,
    send,
    isClosing,
    /** Its origin, if it has not answered in time. */
    silentOrigin: isLate && !view ? origin : undefined,
    close: () => {
      if (!view) return onClosed(saving);
      setClosing(true);
      send({ type: 'close' });
    },
  };
}
