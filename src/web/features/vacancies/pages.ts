import { getVacancy, listManagedVacancies } from '#contract/vacancies.ts';
import { careerAccess } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const guard = listManagedVacancies;
const vacancy = { kind: 'job_vacancy', slug: ':slug' } as const;
const details = () => import('./VacancyPage.tsx');
const editor = () => import('./EditVacancyPage.tsx');

export const vacancyPages: PageEntry[] = [
  { path: paths.opportunity(vacancy), guard: careerAccess.job_vacancy, load: details },
  { path: paths.opportunity(vacancy, 'skills'), guard: careerAccess.job_vacancy, load: details },
  { path: paths.opportunity(vacancy, 'edit'), guard, load: editor },
  { path: paths.applicants(vacancy), guard: getVacancy, load: () => import('./OwnerPage.tsx') },
  { path: paths.sourcing, guard, load: () => import('./VacanciesPage.tsx') },
  { path: paths.newVacancy, guard, load: () => import('./NewVacancyPage.tsx') },
  { path: paths.importVacancies, guard, load: () => import('./ImportPage.tsx') },
  {
    path: paths.sourcingFor(vacancy, 'applicants'),
    guard,
    load: () => import('./ApplicantsPage.tsx'),
  },
  { path: paths.sourcingFor(vacancy, 'details'), guard, load: () => import('./SectionsPage.tsx') },
  { path: paths.sourcingFor(vacancy, ':section/edit'), guard, load: editor },
];
