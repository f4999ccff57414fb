import { listApiTokens } from '#contract/tokens.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const load = () => import('./ApiDocsPage.tsx');

/** Any developer may read it. The second address keeps an administrator within their own menu. */
export const apiDocsPages: PageEntry[] = [
  { path: paths.apiDocs, load },
  { path: paths.adminApiDocs, guard: listApiTokens, load },
];
