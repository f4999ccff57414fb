import { createProject, getProject, listAllProjects } from '#contract/projects.ts';
import { careerAccess } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const one = (page?: string) => paths.opportunity({ kind: 'project', slug: ':slug' }, page);

export const projectPages: PageEntry[] = [
  { path: paths.newProject, guard: createProject, load: () => import('./NewProjectPage.tsx') },
  { path: one(), guard: getProject, load: () => import('./ProjectPage.tsx') },
  { path: one('edit'), guard: getProject, load: () => import('./EditProjectPage.tsx') },
  { path: one('manage'), guard: getProject, load: () => import('./ManageProjectPage.tsx') },
  {
    path: paths.myProjects,
    guard: careerAccess.project,
    load: () => import('./JoinedProjectsPage.tsx'),
  },
  { path: paths.ownedProjects, guard: getProject, load: () => import('./OwnedProjectsPage.tsx') },
  { path: paths.allProjects, guard: listAllProjects, load: () => import('./AllProjectsPage.tsx') },
];
