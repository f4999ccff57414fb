import { getProvisioning } from '#contract/provisioning.ts';
import { listApiTokens } from '#contract/tokens.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const provisioningPages: PageEntry[] = [
  { path: paths.apiTokens, guard: listApiTokens, load: () => import('./TokensPage.tsx') },
  {
    path: paths.provisioning,
    guard: getProvisioning,
    load: () => import('./ProvisioningPage.tsx'),
  },
];
