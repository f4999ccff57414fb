import { lazy } from 'react';
import { createBrowserRouter, generatePath, Navigate, useLocation, useParams } from 'react-router';
import { paths } from '#rules/paths.ts';
import { ForVisitors, Guarded, Root, SignedIn } from './checkpoints.tsx';
import { withinTime } from './chunks.ts';
import HomePage from './home/HomePage.tsx';
import { pages, redirects } from './pages.ts';
import { DefaultGroup, Home, Marketplace, Visit } from './pages/Forwards.tsx';
import { CrashPage, NotFoundPage } from './pages/ProblemPages.tsx';

// Nearly every visit begins at home, so that page comes with the shell.
const routes = pages.map((page) => ({
  ...page,
  Page: page.path === '/' ? HomePage : lazy(() => withinTime(page.load())),
}));
const Onboarding = lazy(() => withinTime(import('#web/features/onboarding/OnboardingPage.tsx')));

function Redirect({ to }: { to: string }) {
  return <Navigate to={generatePath(to, useParams()) + useLocation().search} replace />;
}

export const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: CrashPage,
    children: [
      ...Object.entries(redirects).map(([path, to]) => ({ path, element: <Redirect to={to} /> })),
      ...routes
        .filter(({ guard }) => guard === 'public')
        .map(({ path, forVisitors, Page }) => ({
          path,
          element: forVisitors ? (
            <ForVisitors key={path} feature={forVisitors} Page={Page} />
          ) : (
            <Page />
          ),
        })),
      {
        Component: SignedIn,
        children: [
          { path: paths.visit, Component: Visit },
          { path: paths.onboarding, Component: Onboarding },
          { path: '/home', Component: Home },
          { path: '/team', Component: DefaultGroup },
          { path: '/mkp-redirect', Component: Marketplace },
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
