import { createHistoryImport } from '#contract/history-import.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const historyImportPages: PageEntry[] = [
  { path: paths.historyImports, load: () => import('./HistoryImportsPage.tsx') },
  { path: `${paths.historyImports}/:id`, load: () => import('./HistoryImportPage.tsx') },
].map((page) => ({ ...page, guard: createHistoryImport }));
