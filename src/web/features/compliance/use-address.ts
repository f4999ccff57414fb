import { useLocation } from 'react-router';

export type Changes = Record<string, string | number | null>;

/** Makes the address of this report with some of its choices changed. */
export function useAddress() {
  const { search } = useLocation();
  return (changes: Changes) => {
    const params = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ page: null, ...changes })) {
      if (value) params.set(name, String(value));
      else params.delete(name);
    }
    return { search: params.toString() };
  };
}
