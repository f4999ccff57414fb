import { useQuery } from '@tanstack/react-query';
import { getFile } from '#contract/media.ts';
import { queryOf } from '#web/lib/queries.ts';

/** A file, read again for as long as it is being scanned. With no id, nothing is fetched. */
export function useMediaFile(id: number | null | undefined) {
  return useQuery({
    ...queryOf(getFile, { id: id ?? 0 }),
    enabled: typeof id === 'number',
    // Most scans take a moment. One that does not is waiting for the scanner.
    refetchInterval: ({ state }) =>
      state.data?.availability === 'processing' && (state.dataUpdateCount < 10 ? 1000 : 5000),
  });
}
