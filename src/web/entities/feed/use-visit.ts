import { useEffect } from 'react';
import { getFeedNews, markVisit } from '#contract/feed.ts';
import type { FeedPlace } from '#rules/feed.ts';
import { call } from '#web/lib/api.ts';
import { queryClient } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

/** Records that the reader has opened a place. If that fails, its news merely stays new. */
export function useVisit(place: FeedPlace | undefined) {
  const mayMark = useCanUse()(markVisit);
  useEffect(() => {
    if (!place || !mayMark) return;
    call(markVisit, { place }).then(
      () => queryClient.invalidateQueries({ queryKey: [getFeedNews.name] }),
      () => undefined,
    );
  }, [place, mayMark]);
}
