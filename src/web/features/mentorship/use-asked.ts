import { useSearchParams } from 'react-router';
import { z } from 'zod';
import { getMentor } from '#contract/mentors.ts';

/** The filters in the address that stand in for what the reader wants. One that is not valid is ignored. */
export function useAsked(): Record<string, string> {
  const [params] = useSearchParams();
  return Object.fromEntries(
    (['skills', 'topics', 'languages'] as const).flatMap((name) => {
      const value = params.get(name);
      return value && z.safeParse(getMentor.input.shape[name], value).success
        ? [[name, value]]
        : [];
    }),
  );
}
