import { findProjects, findVacancies, getCareerPreferences } from '#contract/career.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const role = () => import('./RolePage.tsx');

export const careerPages: PageEntry[] = [
  { path: paths.roles, guard: listJobRoles, load: () => import('./RolesPage.tsx') },
  { path: paths.role(':id'), guard: listJobRoles, load: role },
  { path: paths.role(':id', 'skills'), guard: listJobRoles, load: role },
  { path: paths.vacancies, guard: findVacancies, load: () => import('./VacanciesPage.tsx') },
  { path: paths.projects, guard: findProjects, load: () => import('./ProjectsPage.tsx') },
  {
    path: paths.careerPreferences,
    guard: getCareerPreferences,
    load: () => import('./PreferencesPage.tsx'),
  },
];

const tabs = {
  project: paths.projects,
  mentorship: paths.mentors,
  'job-vacancy': paths.vacancies,
  'job-role': paths.roles,
};

export const careerRedirects: Record<string, string> = {
  '/career/suggested': paths.career,
  '/me/project/new': paths.newProject,
  ...Object.fromEntries(
    Object.entries(tabs).flatMap(([type, tab]) => [
      [`/me/${type}`, tab],
      [`/me/${type}/:slug/*`, `/career/detail/${type}/:slug/*`],
    ]),
  ),
};
