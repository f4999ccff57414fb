import { useQuery } from '@tanstack/react-query';
import { getCard } from '#contract/content.ts';
import { queryOf } from '#web/lib/queries.ts';

/** A card by id or slug, followed for as long as its files are being scanned. */
export function useCard(id: string) {
  return useQuery({
    ...queryOf(getCard, { id }),
    refetchInterval: ({ state: { data } }) =>
      data?.status === 'processing' || data?.file?.availability === 'processing' ? 2000 : false,
  });
}
