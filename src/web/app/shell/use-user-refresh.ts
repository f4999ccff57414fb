import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { queryClient } from '#web/lib/queries.ts';
import { sessionQuery } from '#web/lib/session.ts';

/** Late enough to leave the network to the page itself. */
const delayMs = 4000;

/** Pages whose actions depend on the person's groups and permissions. */
const refreshingPages =
  /^\/(@[^/]+|pathways|insights|mobile-insights|journey|channels?|smartsearch|video_streams|teams?|discover|curate|notifications|settings\/triggers|org-groups\/admin|my-assignments|skills-assessment|career|feed|mkp-redirect|me)(\/|$)/;

export function useUserRefresh(): void {
  const { pathname } = useLocation();
  useEffect(() => {
    if (!refreshingPages.test(pathname)) return undefined;
    const timer = setTimeout(() => void queryClient.invalidateQueries(sessionQuery), delayMs);
    return () => clearTimeout(timer);
  }, [pathname]);
}
