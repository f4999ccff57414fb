import { lazy, Suspense, type ComponentType } from 'react';
import {
  createBrowserRouter,
  generatePath,
  Navigate,
  Outlet,
  ScrollRestoration,
  useLocation,
  useParams,
} from 'react-router';
import { paths } from '#rules/paths.ts';
import { useCanUse, useSession } from '#web/lib/session.ts';
import { Loading } from '#web/ui/states.tsx';
import { guardOf, pages, redirects } from './pages.ts';
import { CrashPage, NotAvailablePage, NotFoundPage } from './pages/ProblemPages.tsx';
import { Shell } from './shell/Shell.tsx';

const routes = pages.map((page) => ({ ...page, Page: lazy(page.load) }));

function Root() {
  return (
    <Suspense>
      <Outlet />
      <ScrollRestoration />
    </Suspense>
  );
}

function Redirect({ to }: { to: string }) {
  return <Navigate to={generatePath(to, useParams()) + useLocation().search} replace />;
}

function SignedIn() {
  const { organisation, user } = useSession();
  const { pathname, search } = useLocation();
  if (!organisation) return <Navigate to="/welcome" replace />;
  if (user) return <Shell />;
  return (
    <Navigate
      to={
        pathname === '/'
          ? paths.signIn
          : `${paths.signIn}?${new URLSearchParams({ next: pathname + search })}`
      }
      replace
    />
  );
}

function Guarded({ path, Page }: { path: string; Page: ComponentType }) {
  const canUse = useCanUse();
  const { pathname } = useLocation();
  if (!canUse(guardOf(path))) return <NotAvailablePage />;
  // The key gives each address a fresh page, so that nothing typed or opened on one shows on the next.
  return (
    <Suspense key={pathname} fallback={<Loading withHeading />}>
      <Page />
    </Suspense>
  );
}

export const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: CrashPage,
    children: [
      ...Object.entries(redirects).map(([path, to]) => ({
        path,
        element: <Redirect to={to} />,
      })),
      ...routes
        .filter(({ guard }) => guard === 'public')
        .map(({ path, Page }) => ({ path, Component: Page })),
      {
        Component: SignedIn,
        children: [
          ...routes
            .filter(({ guard }) => guard !== 'public')
            .map(({ path, Page }) => ({
              path,
              element: <Guarded path={path} Page={Page} />,
              ErrorBoundary: CrashPage,
            })),
          { path: '*', Component: NotFoundPage },
        ],
      },
    ],
  },
]);
