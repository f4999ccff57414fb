import { listProviders } from '#contract/sso.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const provider = () => import('./ProviderPage.tsx');

export const ssoPages: PageEntry[] = [
  { path: paths.providers, guard: listProviders, load: () => import('./ProvidersPage.tsx') },
  { path: paths.provider(':id'), guard: listProviders, load: provider },
  { path: paths.provider(':id', 'accounts'), guard: listProviders, load: provider },
];
