import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { suggestResults, type SearchResult } from '#contract/search.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

/** The best results for what is being typed. There are none while search is off. */
export function useSuggestions(typed: string): SearchResult[] {
  const [q] = useDebouncedValue(typed.trim(), 150);
  const isWanted = useCanUse()(suggestResults) && q !== '' && typed.trim() !== '';
  const { data } = useQuery({
    ...queryOf(suggestResults, { q }),
    enabled: isWanted,
    placeholderData: keepPreviousData,
  });
  return isWanted && data ? data.items : [];
}
