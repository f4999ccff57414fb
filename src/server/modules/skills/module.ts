import * as goals from '#contract/goals.ts';
import * as contract from '#contract/skills.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { editingRoutes } from './editing/routes.ts';
import { listGoals, removeGoal, setGoal } from './goals.ts';
import { listMySkills } from './held-skills.ts';
import { listLevels } from './levels.ts';
import { listSkills } from './list-skills.ts';
import { personalData } from './privacy.ts';
import { getSkill } from './read-skills.ts';
import { declareSkill, undeclareSkill } from './record-evidence.ts';

export const skills: Module = {
  name: 'skills',
  personalData,
  permissions: { ADD_SKILLS: 'member' },
  routes: [
    ...editingRoutes,
    route(contract.listLevels, async (ctx) => ({ items: await listLevels(ctx) })),
    route(contract.listSkills, listSkills),
    route(contract.getSkill, getSkill),
    route(contract.listMySkills, listMySkills),
    route(goals.listGoals, listGoals),
    route(goals.setGoal, setGoal),
    route(goals.removeGoal, removeGoal),
    route(contract.declareSkill, declareSkill),
    route(contract.undeclareSkill, undeclareSkill),
  ],
};
