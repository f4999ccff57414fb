import { useEffect, useEffectEvent } from 'react';
import { liveLimits, type StreamRole } from '#rules/live.ts';
import { noteActivity } from '#web/lib/activity.ts';
import { checkSession } from '#web/lib/queries.ts';

/** While someone is there, tells the server so at intervals, and then once that they have gone. */
export function usePresence(
  role: StreamRole,
  isThere: boolean,
  report: (isThere: boolean) => Promise<unknown>,
  onRefusal: (error: unknown) => void,
) {
  const send = useEffectEvent((isStillThere: boolean) => {
    report(isStillThere).catch((error: unknown) => {
      checkSession(error);
      if (isStillThere) onRefusal(error);
    });
  });

  useEffect(() => {
    if (!isThere) return undefined;
    const stay = () => {
      noteActivity();
      send(true);
    };
    const leave = () => send(false);
    stay();
    const timer = setInterval(stay, liveLimits.reportSeconds[role] * 1000);
    window.addEventListener('pagehide', leave);
    return () => {
      clearInterval(timer);
      window.removeEventListener('pagehide', leave);
      leave();
    };
  }, [role, isThere]);
}
