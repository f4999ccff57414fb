import { listDirectorySkills } from '#contract/skill-directory.ts';
import { getSkillsGraph } from '#contract/skills-graph.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const skillDirectoryPages: PageEntry[] = [
  {
    path: paths.skillsDirectory,
    guard: listDirectorySkills,
    load: () => import('./DirectoryPage.tsx'),
  },
  { path: paths.skill(':id'), guard: listDirectorySkills, load: () => import('./SkillPage.tsx') },
  { path: paths.topic(), load: () => import('./TopicPage.tsx') },
  { path: paths.skillsGraph(), guard: getSkillsGraph, load: () => import('./graph/GraphPage.tsx') },
];
