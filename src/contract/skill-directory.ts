import { z } from 'zod';
import {
  colleague,
  id,
  idParam,
  named,
  nothing,
  pageOf,
  searching,
  searchingBy,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { evidence, level } from './skills.ts';

const browsing = {
  method: 'GET',
  access: ['SHOW_SKILLS_DIRECTORY'],
  feature: 'skillsDirectory',
} as const;

const narrowing = {
  /** With the categories below it. */
  categoryId: idParam.optional(),
  /** A skill is in use if someone has it, a card teaches it or one of the organisation's roles needs it. */
  show: z.enum(['used', 'all']).default('used'),
};

export const listDirectorySkills = endpoint({
  ...browsing,
  name: 'listDirectorySkills',
  summary:
    'Skills, with how many people have each, how many cards teach it and how many roles need it',
  path: '/api/v1/skills-directory',
  input: z.object({
    ...searchingBy(24),
    ...narrowing,
    sort: z.enum(['people', 'name']).default('people'),
  }),
  output: pageOf(
    named.extend({
      description: z.string(),
      source: z.string().nullable(),
      ownLevel: z.int(),
      people: z.int(),
      cards: z.int(),
      /** Null for someone who may not see roles. */
      roles: z.int().nullable(),
    }),
  ),
});

export const listDirectoryCategories = endpoint({
  ...browsing,
  name: 'listDirectoryCategories',
  summary: 'The way down to a category, and those directly below it that have skills',
  path: '/api/v1/skills-directory/categories',
  input: z.object(narrowing),
  output: z.object({ path: z.array(named), items: z.array(named.extend({ skills: z.int() })) }),
});

export const getSkillReach = endpoint({
  ...browsing,
  name: 'getSkillReach',
  summary: 'How many people have a skill at each level',
  path: '/api/v1/skills/{id}/reach',
  input: z.object({ id: idParam }),
  output: z.object({ items: z.array(z.object({ level, people: z.int(), verified: z.int() })) }),
});

export const listSkillHolders = endpoint({
  ...browsing,
  name: 'listSkillHolders',
  summary:
    'Who has a skill, highest level first. Leavers and people who keep their skills private are left out',
  path: '/api/v1/skills/{id}/people',
  input: z.object({
    ...searchingBy(10),
    id: idParam,
    atLeast: z.coerce.number<number>().pipe(level).optional(),
    evidence: z.enum(['verified']).optional(),
  }),
  output: pageOf(colleague.extend({ level, isVerified: z.boolean() })),
});

export const listRolesNeeding = endpoint({
  name: 'listRolesNeeding',
  summary: 'The organisation’s roles that need a skill, those that require it first',
  method: 'GET',
  path: '/api/v1/skills/{id}/job-roles',
  access: ['VIEW_JOB_ROLE_OPPORTUNITIES'],
  feature: 'careerGrowth',
  input: z.object({ ...searching, id: idParam }),
  output: pageOf(
    z.object({
      id,
      title: z.string(),
      source: z.string().nullable(),
      isRequired: z.boolean(),
      level,
    }),
  ),
});

export const getOwnStanding = endpoint({
  name: 'getOwnStanding',
  summary: 'One’s own level and goal in a skill',
  method: 'GET',
  path: '/api/v1/me/skills/{skillId}',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ skillId: idParam }),
  output: z.object({ level: z.int(), goal: level.nullable(), evidence: z.array(evidence) }),
});

const skillToReview = named.extend({
  source: z.string().nullable(),
  level: z.int(),
  evidence: z.array(evidence),
});
export type SkillToReview = z.output<typeof skillToReview>;

export const listSkillsToReview = endpoint({
  name: 'listSkillsToReview',
  summary:
    'The skills that one’s role requires, and one’s skills with no evidence from the last year',
  method: 'GET',
  path: '/api/v1/me/skills-to-review',
  access: ['ADD_SKILLS'],
  feature: 'core',
  input: nothing,
  output: z.object({
    ofRole: z.array(skillToReview.extend({ neededLevel: level })),
    stale: z.array(skillToReview),
  }),
});

const listing = {
  path: '/api/v1/me/skills-listing',
  access: 'signed-in',
  feature: 'skillsDirectory',
} as const;
const isListed = z.object({ isListed: z.boolean() });

export const getListing = endpoint({
  ...listing,
  name: 'getListing',
  summary: 'Whether colleagues can see one’s skills in the directory and the graph',
  method: 'GET',
  input: nothing,
  output: isListed,
});

export const setListing = endpoint({
  ...listing,
  name: 'setListing',
  summary: 'Show one’s skills to colleagues, or keep them out of the directory and the graph',
  method: 'PUT',
  input: isListed,
  output: nothing,
});
