import { listUntaughtSkills, planners } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const planPages: PageEntry[] = [
  { path: paths.plans, guard: planners, load: () => import('./PlansPage.tsx') },
  {
    path: paths.plan(':roleId', ':planId?'),
    guard: planners,
    load: () => import('./PlanPage.tsx'),
  },
  {
    path: paths.checkin(':conversationId'),
    guard: planners,
    load: () => import('./checkin/CheckinPage.tsx'),
  },
  {
    path: paths.untaughtSkills,
    guard: listUntaughtSkills,
    load: () => import('./UntaughtSkillsPage.tsx'),
  },
];
