import { useEffect } from 'react';
import { Navigate } from 'react-router';
import { paths } from '#rules/paths.ts';
import { useCanUse, useNext, useSession, useSignedIn } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';
import { isAdminPath } from '../shell/admin-menu.ts';
import { useMainMenu } from '../shell/main-menu.ts';
import { NotFoundPage } from './ProblemPages.tsx';

// Addresses that lead somewhere else, depending on who asks.

export function Visit() {
  const { user } = useSignedIn();
  const firstEntry = useMainMenu().find(({ to }) => to.startsWith('/') && !isAdminPath(to));
  const startPage = (user.proxyType ? null : user.landingPath) ?? firstEntry?.to ?? '/';
  // This page as a start page would lead to itself for ever.
  const target =
    useNext() ?? (/^\/(visit|onboard|user\/|log_in)/.test(startPage) ? '/' : startPage);

  // Behind the paywall, a class's link would only lead back here.
  const { isBehindPaywall } = useSession();
  const needsPageLoad =
    isAdminPath(target) || (target.startsWith(paths.launchClass) && !isBehindPaywall);
  useEffect(() => {
    if (needsPageLoad) window.location.replace(target);
  }, [needsPageLoad, target]);
  return needsPageLoad ? <div id="splash" aria-busy /> : <Navigate to={target} replace />;
}

export function Home() {
  return useSignedIn().navigation.isUnified ? <Navigate to="/" replace /> : <NotFoundPage />;
}

export function DefaultGroup() {
  const { defaultGroup } = useSignedIn().user;
  return <Navigate to={defaultGroup ? paths.group(defaultGroup) : paths.groups} replace />;
}

export function Marketplace() {
  const canUse = useCanUse();
  const management = [paths.sourcing, paths.taxonomy, paths.allProjects];
  return <Navigate to={management.find((to) => canUse(guardOf(to))) ?? paths.career} replace />;
}
