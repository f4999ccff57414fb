import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';
import type { Guard } from '#web/lib/session.ts';

// Written out, so that the registry's schemas are loaded only with its pages.
const managers: Guard = { access: ['MANAGE_EXTENSIONS'], feature: 'core' };

export const extensionPages: PageEntry[] = [
  { path: paths.extensions, guard: managers, load: () => import('./RegistryPage.tsx') },
  {
    path: `${paths.loaderTesting}/*`,
    guard: managers,
    load: () => import('./LoaderTestingPage.tsx'),
  },
  { path: '/apps/:name/:tenant?', load: () => import('./ExtensionPage.tsx') },
];
