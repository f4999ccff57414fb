import { useSearchParams } from 'react-router';

/** The id of what a page's side panel shows, kept in the address so that it can be linked to. It is 0 for none. */
export function useOpened(name: string) {
  const [params, setParams] = useSearchParams();
  function open(id?: number) {
    const next = new URLSearchParams(window.location.search);
    if (id) next.set(name, String(id));
    else next.delete(name);
    setParams(next, { preventScrollReset: true });
  }
  const id = Number(params.get(name));
  return [Number.isSafeInteger(id) && id > 0 ? id : 0, open] as const;
}
