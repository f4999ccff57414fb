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
import { codedText, errorText } from './error-text.ts';

/** What the browser knows of the session is out of date. */
export function checkSession(error: unknown) {
  if (
    [
      'signInRequired',
      'csrfTokenInvalid',
      'secondStepRequired',
      'addressNotAllowed',
      'featureOff',
      'subscriptionRequired',
    ].includes(problemOf(error)?.code ?? '')
  )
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

export const snackbarMs = { usual: 5000, failure: 8000, accessible: 30_000 };

export const confirmDone = (message: string) => void notifications.show({ message });

/** For a notice that asks something of its reader. */
export const longSnackbarMs = () =>
  snackbarMs[
    document.documentElement.hasAttribute('data-accessibility') ? 'accessible' : 'failure'
  ];

export const showFailure = (message: string) =>
  void notifications.show({ color: 'red', message, autoClose: longSnackbarMs() });

/** With no form to show a field's error in, the notice has to name the cause. */
export function reportFailure(error: unknown) {
  const [cause] = problemOf(error)?.errors ?? [];
  showFailure(cause ? codedText('fieldErrors', cause, cause.message) : errorText(error));
}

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
