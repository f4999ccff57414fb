import { getRecruiterView } from '#contract/sourcing.ts';
import { listManagedVacancies } from '#contract/vacancies.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const sourcingPages: PageEntry[] = [
  {
    path: paths.sourcingFor({ slug: ':slug' }),
    // With sourcing off, it leads on to the applicants.
    guard: listManagedVacancies,
    load: () => import('./CandidatesPage.tsx'),
  },
  {
    path: paths.recruiterView,
    guard: getRecruiterView,
    load: () => import('./RecruiterViewPage.tsx'),
  },
];
