import { downloadOwnData, listPrivacyPeople } from '#contract/privacy.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const privacyPages: PageEntry[] = [
  { path: paths.ownData, guard: downloadOwnData, load: () => import('./OwnDataPage.tsx') },
  { path: paths.privacy, guard: listPrivacyPeople, load: () => import('./PrivacyPage.tsx') },
];
