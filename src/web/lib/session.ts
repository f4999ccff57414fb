import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { isAllowed, takesStanding } from '#contract/calling.ts';
import type { Endpoint, OutputOf } from '#contract/endpoint.ts';
import { getBootstrap } from '#contract/installation.ts';
import type { Feature } from '#rules/features.ts';
import { paths, safeReturnPath } from '#rules/paths.ts';
import { call, setCsrfToken } from './api.ts';
import { setProductName } from './i18n.ts';
import { followLanguage } from './language.ts';
import { unsavedForms } from './unsaved.ts';

/** A session that ends while a page is open keeps its person, so that the page and what was typed on it stay. */
type Session = OutputOf<typeof getBootstrap> & { hasEnded?: boolean };

export const sessionQuery = queryOptions({
  queryKey: [getBootstrap.name],
  refetchOnWindowFocus: 'always',
  async queryFn({ client, queryKey }): Promise<Session> {
    const before = client.getQueryData<Session>(queryKey);
    const session = await call(getBootstrap, {});
    const { organisation, user, challenge } = session;
    setCsrfToken((user ?? challenge)?.csrfToken ?? '');
    setProductName(organisation?.branding.isWhiteLabel ? organisation.name : 'Trellis');
    if (user || !before?.user) await followLanguage(session);

    if (!before?.user) return session;
    if (session.isAddressBlocked) return restartAt(paths.accessDenied);
    if (challenge && !before.hasEnded && unsavedForms.size === 0)
      return restartAt(withNext(paths.secondStep, here()));
    if (!user) return { ...before, hasEnded: true };
    return identityOf(session) === identityOf(before) ? session : restartAt(paths.visit);
  },
});

/** Differs whenever the pages in memory are no longer the right person's. */
export const identityOf = ({ user }: Session) =>
  user ? [user.id, user.impersonator?.id, user.proxyType].join() : '';

export const useSession = () => useSuspenseQuery(sessionQuery).data;

/** For anything inside the shell, which is drawn only for someone who is signed in. */
export function useSignedIn() {
  const { user, organisation, navigation } = useSession();
  if (!user || !organisation || !navigation) throw new Error('Nobody is signed in.');
  return { user, organisation, navigation };
}

/** An endpoint will do, so that a page or a button follows the server's own rule. */
export type Guard = Pick<Endpoint, 'access' | 'feature' | 'standings' | 'passesPaywall'>;

export function useHasFeature(): (feature: Feature) => boolean {
  const { organisation } = useSession();
  return (feature) => feature === 'core' || Boolean(organisation?.features.includes(feature));
}

/** With no guard, anyone may but a proxy. */
export function useCanUse(): (guard: Guard | undefined) => boolean {
  const { user } = useSignedIn();
  const { isBehindPaywall } = useSession();
  const hasFeature = useHasFeature();
  const standing = user.proxyType ?? (user.impersonator ? 'impersonation' : 'own');
  return (guard = { access: 'signed-in', feature: 'core' }) =>
    (!isBehindPaywall || Boolean(guard.passesPaywall)) &&
    takesStanding(guard, standing) &&
    isAllowed(guard.access, user.permissions) &&
    hasFeature(guard.feature);
}

export const here = () => window.location.pathname + window.location.search;

/** An address that remembers where the person was going. */
export const withNext = (path: string, next: string | undefined) =>
  next && next !== '/'
    ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ next })}`
    : path;

/** Where the person was going, if that is on this site. */
export function useNext(): string | undefined {
  const next = safeReturnPath(useSearchParams()[0].get('next'));
  return next === '/' ? undefined : next;
}

/** Leaves this page without asking, and with no way back to it. Never settles, so that a button keeps spinning until it has gone. */
export function leaveFor(url: string): Promise<never> {
  unsavedForms.clear();
  // To a browser, the present address with another fragment is no reason to load anything.
  const isHere =
    URL.parse(url, window.location.href)?.href.split('#')[0] === window.location.href.split('#')[0];
  if (isHere) window.location.reload();
  else window.location.replace(url);
  return new Promise(() => {});
}

/** Loads the application afresh, so that nothing of one person's stays in memory for the next. */
export const restartAt = (path: string) => leaveFor(safeReturnPath(path));
