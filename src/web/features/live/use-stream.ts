import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getCardCertificate } from '#contract/certificates.ts';
import { getCard } from '#contract/content.ts';
import { getGates } from '#contract/gates.ts';
import { getProgress } from '#contract/learning.ts';
import { getStream, type Stream } from '#contract/live.ts';
import { queryClient, queryOf } from '#web/lib/queries.ts';

const waitMs = ({ isSettling, recording }: Stream) =>
  isSettling ? 2000 : recording === 'processing' && 5000;

/** A card's stream. After its end it is followed until attendance is counted and the recording saved, which each change the card. */
export function useStream(cardId: number) {
  const query = useQuery({
    ...queryOf(getStream, { id: cardId }),
    // Whether the host is live elsewhere is worth nothing once it is old.
    gcTime: 0,
    refetchInterval: ({ state: { data } }) => (data ? waitMs(data) : false),
  });

  const { data } = query;
  const aftermath = data?.status === 'past' && `${data.isSettling} ${data.recording}`;
  // Also at the first reading, since the card and the reader's progress were read before it.
  useEffect(() => {
    if (!aftermath) return;
    for (const { name } of [getCard, getProgress, getGates, getCardCertificate])
      void queryClient.invalidateQueries({ queryKey: [name] });
  }, [aftermath]);
  return query;
}
