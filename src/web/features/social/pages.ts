import { listBlockedPeople } from '#contract/moderation.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const socialPages: PageEntry[] = [
  {
    path: paths.blockedPeople,
    guard: listBlockedPeople,
    load: () => import('./moderation/BlockedPeoplePage.tsx'),
  },
];
