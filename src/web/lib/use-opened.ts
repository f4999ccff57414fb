import { useSearchParams } from 'react-router';
import { withParams } from './search-params.ts';

/** The id of what a page's side panel shows, kept in the address so that it can be linked to. It is 0 for none. */
export function useOpened(name: string) {
  const [params, setParams] = useSearchParams();
  function open(id?: number) {
    setParams(withParams(window.location.search, { [name]: id }), { preventScrollReset: true });
  }
  const id = Number(params.get(name));
  return [Number.isSafeInteger(id) && id > 0 ? id : 0, open] as const;
}
