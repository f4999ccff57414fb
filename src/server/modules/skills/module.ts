import * as contract from '#contract/skills.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listMySkills } from './held-skills.ts';
import { listLevels } from './levels.ts';
import { getSkill, listSkills } from './read-skills.ts';
import { declareSkill, undeclareSkill } from './record-evidence.ts';

export const skills: Module = {
  name: 'skills',
  permissions: { ADD_SKILLS: 'member' },
  routes: [
    route(contract.listLevels, async (ctx) => ({ items: await listLevels(ctx) })),
    route(contract.listSkills, listSkills),
    route(contract.getSkill, getSkill),
    route(contract.listMySkills, listMySkills),
    route(contract.declareSkill, declareSkill),
    route(contract.undeclareSkill, undeclareSkill),
  ],
};
