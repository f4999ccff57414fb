import { notifications } from '@mantine/notifications';
import {
  MutationCache,
  QueryCache,
  QueryClient,
  queryOptions,
  useMutation,
} from '@tanstack/react-query';
import type { Endpoint, InputOf, OutputOf } from '#contract/endpoint.ts';
import { getBootstrap } from '#contract/installation.ts';
import { call, problemOf } from './api.ts';
import { errorText } from './error-text.ts';

/** The session has ended, or has been replaced in another tab. Reading it again tells which. */
function checkSession(error: unknown) {
  if (['signInRequired', 'csrfTokenInvalid'].includes(problemOf(error)?.code ?? ''))
    void queryClient.invalidateQueries({ queryKey: [getBootstrap.name] });
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 15_000,
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && (problemOf(error)?.status ?? 500) >= 500,
    },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError: checkSession }),
  mutationCache: new MutationCache({ onError: checkSession }),
});

/** For `useQuery`, which then caches by endpoint and input. */
export function queryOf<E extends Endpoint>(endpoint: E, input: InputOf<E>) {
  return queryOptions({ queryKey: [endpoint.name, input], queryFn: () => call(endpoint, input) });
}

/**
 * One write can change many pages: a completion moves assignments, skills and matches. So every write
 * makes everything stale, and only what is on the screen is fetched again.
 */
export const refreshAll = () => queryClient.invalidateQueries();

export const confirmDone = (message: string) => void notifications.show({ message });

export const reportFailure = (error: unknown) =>
  void notifications.show({ color: 'red', message: errorText(error), autoClose: 8000 });

/** A write that has no form. A failure is shown as a notice. */
export function useAction<E extends Endpoint>(
  endpoint: E,
  onSuccess?: (output: OutputOf<E>, input: InputOf<E>) => void,
) {
  return useMutation({
    mutationFn: (input: InputOf<E>) => call(endpoint, input),
    async onSuccess(output, input) {
      await refreshAll();
      onSuccess?.(output, input);
    },
    // A refusal often means that the page is out of date.
    onError(error) {
      reportFailure(error);
      if ([404, 409].includes(problemOf(error)?.status ?? 0)) void refreshAll();
    },
  });
}
