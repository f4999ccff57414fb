import { listAllCertificates } from '#contract/certificates.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const certificatePages: PageEntry[] = [
  { path: paths.verify(), guard: 'public', load: () => import('./CodePage.tsx') },
  { path: paths.verify(':code'), guard: 'public', load: () => import('./VerificationPage.tsx') },
  {
    path: paths.allCertificates,
    guard: listAllCertificates,
    load: () => import('./RegisterPage.tsx'),
  },
];
