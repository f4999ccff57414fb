import { listMissedSearches } from '#contract/search.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const searchPages: PageEntry[] = [
  // It has no guard, because it shows a view of its own while search is off.
  { path: `${paths.search()}/*`, load: () => import('./SearchPage.tsx') },
  {
    path: paths.missedSearches,
    guard: listMissedSearches,
    load: () => import('./MissedSearchesPage.tsx'),
  },
];
