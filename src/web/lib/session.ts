import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { isAllowed, type Endpoint, type OutputOf } from '#contract/endpoint.ts';
import { getBootstrap } from '#contract/installation.ts';
import { call, setCsrfToken } from './api.ts';

/** A session that ends while a page is open keeps its person, so that the page and what was typed on it stay. */
type Session = OutputOf<typeof getBootstrap> & { hasEnded?: boolean };

export const sessionQuery = queryOptions({
  queryKey: [getBootstrap.name],
  refetchOnWindowFocus: 'always',
  async queryFn({ client, queryKey }): Promise<Session> {
    const before = client.getQueryData<Session>(queryKey);
    const session = await call(getBootstrap, {});
    setCsrfToken(session.user?.csrfToken ?? '');
    if (!before?.user) return session;
    if (!session.user) return { ...before, hasEnded: true };
    return session.user.id === before.user.id ? session : restartAt('/');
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
