import * as contract from '#contract/skill-directory.ts';
import * as graph from '#contract/skills-graph.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listDirectoryCategories, listDirectorySkills } from './browse.ts';
import { getSkillsGraph } from './graph/get-graph.ts';
import { findGraphNodes } from './graph/nodes.ts';
import { getListing, setListing } from './listing.ts';
import { getSkillReach, listRolesNeeding, listSkillHolders } from './one-skill.ts';
import { getOwnStanding, listSkillsToReview } from './own-skills.ts';
import { personalData } from './privacy.ts';

export const skillDirectory: Module = {
  name: 'skill-directory',
  personalData,
  permissions: { SHOW_SKILLS_DIRECTORY: 'member' },
  settings: [
    flag('skills_directory_enablement', 'skillsDirectory', true),
    flag('isSkillsGraphEnabled', 'skillsGraph', true),
  ],
  routes: [
    route(contract.listDirectorySkills, listDirectorySkills),
    route(contract.listDirectoryCategories, listDirectoryCategories),
    route(contract.getSkillReach, getSkillReach),
    route(contract.listSkillHolders, listSkillHolders),
    route(contract.listRolesNeeding, listRolesNeeding),
    route(contract.getOwnStanding, getOwnStanding),
    route(contract.listSkillsToReview, listSkillsToReview),
    route(contract.getListing, getListing),
    route(contract.setListing, setListing),
    route(graph.getSkillsGraph, getSkillsGraph),
    route(graph.findGraphNodes, findGraphNodes),
  ],
};
