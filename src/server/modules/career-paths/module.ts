import * as contract from '#contract/career-paths.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { countMovesJob } from './count-moves.ts';
import { getCareerRoutes } from './get-routes.ts';
import { personalData } from './privacy.ts';
import { listRoleMoves, removeRoleLink, setRoleLink } from './role-links.ts';
import { listSkillsToGrow } from './skills-to-grow.ts';

export const careerPaths: Module = {
  name: 'career-paths',
  personalData,
  routes: [
    route(contract.getCareerRoutes, getCareerRoutes),
    route(contract.listSkillsToGrow, listSkillsToGrow),
    route(contract.listRoleMoves, listRoleMoves),
    route(contract.setRoleLink, setRoleLink),
    route(contract.removeRoleLink, removeRoleLink),
  ],
  jobs: [countMovesJob],
};
