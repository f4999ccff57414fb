import { declareSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const ownSkillPages: PageEntry[] = [
  { path: paths.mySkills, load: () => import('./MySkillsPage.tsx') },
  { path: paths.updateSkills, guard: declareSkill, load: () => import('./UpdateSkillsPage.tsx') },
  { path: paths.passport, load: () => import('./passport/PassportPage.tsx') },
];
