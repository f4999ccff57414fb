import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { recordPageEvent } from '#contract/analytics-events.ts';
import { pageEventAt } from '#rules/analytics-pages.ts';
import { call } from '#web/lib/api.ts';
import { useCanUse, useSession } from '#web/lib/session.ts';

/** A page that only leads on to another is gone by then. */
const settleMs = 400;

let lastSentOn: string | undefined;

/** Tells our own server which kind of page is open. One that is not counted by name is only needed once a day. */
export function usePageEvents(): void {
  const { pathname, search } = useLocation();
  const { hasEnded } = useSession();
  const isCounted = useCanUse()(recordPageEvent) && !hasEnded;
  const page = pageEventAt(pathname, search);
  const sought = page === 'search' ? new URLSearchParams(search).get('q') : null;

  useEffect(() => {
    const today = new Date().toDateString();
    if (!isCounted || (page === 'other' && lastSentOn === today)) return undefined;
    const timer = window.setTimeout(() => {
      lastSentOn = today;
      // A count of visits is not worth an error.
      if (navigator.onLine) call(recordPageEvent, { page }).catch(() => {});
    }, settleMs);
    return () => window.clearTimeout(timer);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Another page of the same kind, or another search, counts again.
  }, [isCounted, page, pathname, sought]);
}
