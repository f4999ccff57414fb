import { useQuery } from '@tanstack/react-query';
import { listReceivedRequests } from '#contract/skill-assessments.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

/** How many people wait for the reader to rate their skills. */
export function useWaitingRatings(): number {
  const canUse = useCanUse();
  const { data } = useQuery({
    ...queryOf(listReceivedRequests, { status: 'pending', pageSize: 1 }),
    enabled: canUse(listReceivedRequests),
  });
  return data?.total ?? 0;
}
