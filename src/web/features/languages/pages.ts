import { listLanguages } from '#contract/languages.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const languagePages: PageEntry[] = [
  {
    path: paths.languageTexts(':language'),
    guard: listLanguages,
    load: () => import('./TextsPage.tsx'),
  },
];
