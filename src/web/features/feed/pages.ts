import { getCarousels, getDiscover, getFeedNews, getLibraryIndex } from '#contract/feed.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const feedPages: PageEntry[] = [
  { path: paths.feed(':name'), guard: getFeedNews, load: () => import('./FeedPage.tsx') },
  { path: paths.discover, guard: getDiscover, load: () => import('./discover/DiscoverPage.tsx') },
  {
    path: `${paths.discover}/:provider`,
    guard: getDiscover,
    load: () => import('./discover/ProviderPage.tsx'),
  },
  {
    path: paths.libraryIndex,
    guard: getLibraryIndex,
    load: () => import('./discover/LibraryIndexPage.tsx'),
  },
  {
    path: paths.carousels,
    guard: getCarousels,
    load: () => import('./discover/CarouselsPage.tsx'),
  },
];
