import { t } from 'i18next';
import { lazy, Suspense, useEffect, type ComponentType } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router';
import type { Feature } from '#rules/features.ts';
import { paths } from '#rules/paths.ts';
import { useOtherTabs } from '#web/lib/other-tabs.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useCanUse, useHasFeature, useNext, useSession, withNext } from '#web/lib/session.ts';
import { Loading } from '#web/ui/states.tsx';
import { Brand } from './Brand.tsx';
import { guardOf } from './pages.ts';
import { NotAvailablePage } from './pages/ProblemPages.tsx';
import { IdleTimeout } from './shell/IdleTimeout.tsx';
import { MobileBanner } from './shell/MobileBanner.tsx';
import { Shell } from './shell/Shell.tsx';
import { useSwipeToReload } from './shell/use-swipe-to-reload.ts';

// Where each kind of visitor may go. The server holds the same rules; these only spare people its refusals.

const Paywall = lazy(() => import('#web/features/billing/Paywall.tsx'));

const openToAnyAddress = new Set([paths.accessDenied, paths.unsubscribe]);

export function Root() {
  const { isAddressBlocked, user, organisation, hasEnded } = useSession();
  const { pathname } = useLocation();
  useOtherTabs();
  useSwipeToReload();
  if (isAddressBlocked && !openToAnyAddress.has(pathname))
    return <Navigate to={paths.accessDenied} replace />;

  const idleMinutes = (user && organisation?.idleMinutes) ?? 0;
  return (
    <>
      <Brand />
      <MobileBanner />
      {idleMinutes > 0 && !hasEnded && <IdleTimeout minutes={idleMinutes} />}
      <Suspense fallback={<div id="splash" aria-busy />}>
        <Outlet />
        <ScrollRestoration />
      </Suspense>
    </>
  );
}

export function ForVisitors({ feature, Page }: { feature: Feature; Page: ComponentType }) {
  const { organisation, user } = useSession();
  const hasFeature = useHasFeature();
  const next = useNext();
  const isResetInVain = user !== null && feature === 'passwordReset';
  useEffect(() => {
    if (isResetInVain) confirmDone(t('identity.signOutToReset'));
  }, [isResetInVain]);

  if (!organisation) return <Navigate to="/welcome" replace />;
  if (user) return <Navigate to={withNext(paths.visit, next)} replace />;
  return hasFeature(feature) ? <Page /> : <Navigate to={withNext(paths.signIn, next)} replace />;
}

export function SignedIn() {
  const { organisation, user, challenge, isBehindPaywall } = useSession();
  const { pathname, search, hash } = useLocation();
  const next = useNext();
  if (!organisation) return <Navigate to="/welcome" replace />;

  const query = new URLSearchParams(search);
  const isAutoSso = query.get('auto_sso') === 'true';
  query.delete('auto_sso');
  const isOnTheWay = pathname === paths.visit || pathname === paths.onboarding;
  const target = isOnTheWay ? next : pathname + (query.size > 0 ? `?${query}` : '') + hash;
  const detour = (path: string) => <Navigate to={withNext(path, target)} replace />;

  if (challenge) return detour(paths.secondStep);
  if (!user) return detour(isAutoSso ? `${paths.signIn}?auto_sso=true` : paths.signIn);
  const needsOnboarding = !user.onboardingCompleted && !user.impersonator && !isBehindPaywall;
  if (needsOnboarding !== (pathname === paths.onboarding))
    return detour(needsOnboarding ? paths.onboarding : paths.visit);
  // The home page is the manager's own, and no business of a delegate's.
  if (pathname === '/' && user.proxyType === 'manager_dashboard')
    return <Navigate to={paths.dashboard} replace />;
  return isOnTheWay ? <Outlet /> : <Shell />;
}

export function Guarded({ path, Page }: { path: string; Page: ComponentType }) {
  const canUse = useCanUse();
  const { isBehindPaywall } = useSession();
  const { pathname } = useLocation();
  if (!canUse(guardOf(path)))
    return isBehindPaywall ? <ToPaywall /> : <NotAvailablePage key={pathname} />;
  // The key gives each address a fresh page, so that nothing typed or opened on one shows on the next.
  return (
    <Suspense key={pathname} fallback={<Loading withHeading />}>
      <Page />
    </Suspense>
  );
}

/** Every closed page leads to one's own, where the payment dialog opens afresh. */
function ToPaywall() {
  const { pathname, search, key } = useLocation();
  if (pathname !== paths.me) return <Navigate to={withNext(paths.me, pathname + search)} replace />;
  return (
    <Suspense fallback={<Loading withHeading />}>
      <Paywall key={key} />
    </Suspense>
  );
}
