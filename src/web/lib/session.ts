import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { isAllowed, type Endpoint } from '#contract/endpoint.ts';
import { getBootstrap } from '#contract/installation.ts';
import { call, setCsrfToken } from './api.ts';

export const sessionQuery = queryOptions({
  queryKey: [getBootstrap.name],
  async queryFn() {
    const session = await call(getBootstrap, {});
    setCsrfToken(session.user?.csrfToken ?? '');
    return session;
  },
});

export const useSession = () => useSuspenseQuery(sessionQuery).data;

/** For anything inside the shell, which is drawn only for someone who is signed in. */
export function useSignedIn() {
  const { user, organisation } = useSession();
  if (!user || !organisation) throw new Error('Nobody is signed in.');
  return { user, organisation };
}

/** An endpoint will do, so that a page or a button follows the server's own rule. */
export type Guard = Pick<Endpoint, 'access' | 'feature'>;

export function useCanUse(): (guard: Guard | undefined) => boolean {
  const { user, organisation } = useSignedIn();
  return (guard) =>
    !guard ||
    (isAllowed(guard.access, user.permissions) &&
      (guard.feature === 'core' || organisation.features.includes(guard.feature)));
}

/** Loads the application afresh, so that nothing of one person's stays in memory for the next. */
export function restartAt(path: string): Promise<never> {
  const target = URL.parse(path, window.location.origin);
  window.location.assign(target?.origin === window.location.origin ? target : '/');
  // Never settles, so that a button keeps spinning until the page has gone.
  return new Promise(() => {});
}
