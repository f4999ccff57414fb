import { useEffect } from 'react';
import { embedUrl } from '#rules/embeds.ts';
import { noteActivity } from '#web/lib/activity.ts';

const everyMs = 20_000;
const usualMinutes = 30;

/**
 * Another site's player tells the page nothing. So having clicked into one counts as activity, though for no longer
 * than the card lasts, or a computer that was left on it would stay signed in for ever.
 */
export function useEmbedActivity(durationMinutes: number | null): void {
  useEffect(() => {
    let heldMs = 0;
    const timer = setInterval(() => {
      const frame = document.activeElement;
      const isInside = frame instanceof HTMLIFrameElement && Boolean(embedUrl(frame.src));
      heldMs = isInside ? heldMs + everyMs : 0;
      if (isInside && !document.hidden && heldMs <= (durationMinutes ?? usualMinutes) * 60_000)
        noteActivity();
    }, everyMs);
    return () => clearInterval(timer);
  }, [durationMinutes]);
}
