import { useLocation } from 'react-router';
import { withParams, type ParamChanges } from '#web/lib/search-params.ts';

/** Makes the address of this report with some of its choices changed. */
export function useAddress() {
  const { search } = useLocation();
  return (changes: ParamChanges) => ({
    search: withParams(search, { page: null, ...changes }).toString(),
  });
}
