import { getCareerRoutes, listRoleMoves } from '#contract/career-paths.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const careerPathPages: PageEntry[] = [
  {
    path: paths.careerPath(':roleId'),
    guard: getCareerRoutes,
    load: () => import('./RoutesPage.tsx'),
  },
  { path: paths.roleLinks, guard: listRoleMoves, load: () => import('./links/RoleLinksPage.tsx') },
];
