import { getTaxonomy } from '#contract/taxonomy.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const roleEditor = () => import('./roles/RoleEditorPage.tsx');

export const taxonomyPages: PageEntry[] = [
  { path: paths.taxonomy, load: () => import('./skills/SkillsPage.tsx') },
  { path: paths.skillCategories, load: () => import('./categories/CategoriesPage.tsx') },
  { path: paths.levels, load: () => import('./levels/LevelsPage.tsx') },
  { path: paths.managedRoles, load: () => import('./roles/ManagedRolesPage.tsx') },
  { path: paths.role(':id', 'edit'), load: roleEditor },
  { path: paths.newRole(':baseRoleId?'), load: roleEditor },
  { path: paths.jobLists, load: () => import('./roles/JobListsPage.tsx') },
  { path: paths.taxonomyImport, load: () => import('./import/ImportPage.tsx') },
].map((page) => ({ ...page, guard: getTaxonomy }));
