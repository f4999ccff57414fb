import { z } from 'zod';
import { matchLevels } from '#rules/match.ts';
import { id, idParam, named, pageOf, searching } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { evidence, level } from './skills.ts';

/** `score` is `exactScore` rounded. The level follows `exactScore`. */
const score = z.object({ score: z.int(), exactScore: z.number(), level: z.enum(matchLevels) });

const role = z.object({
  id,
  title: z.string(),
  description: z.string(),
  family: z.string().nullable(),
  /** The published taxonomy it came from, such as `esco`. */
  source: z.string().nullable(),
  requiredCount: z.int(),
  optionalCount: z.int(),
  isCurrentRole: z.boolean(),
});

const rankedRole = role.extend({ match: score.nullable() });
export type RankedRole = z.output<typeof rankedRole>;

/** Content that would raise the score, and the score once it is completed. */
const suggestion = z.object({ card: cardSummary, gain: z.number(), after: score });
export type Suggestion = z.output<typeof suggestion>;

const skillLine = named.extend({
  isRequired: z.boolean(),
  neededLevel: level,
  heldLevel: z.int(),
  related: named.extend({ level }).nullable(),
  evidence: z.array(evidence),
  points: z.number(),
  maxPoints: z.number(),
  suggestions: z.array(suggestion),
});
export type SkillLine = z.output<typeof skillLine>;

const shared = {
  method: 'GET',
  access: ['VIEW_JOB_ROLE_OPPORTUNITIES'],
  feature: 'careerGrowth',
} as const;

export const listJobRoles = endpoint({
  ...shared,
  name: 'listJobRoles',
  summary: 'Job roles with one’s own match. A role with no skills has none',
  path: '/api/v1/job-roles',
  input: z.object({ ...searching, sort: z.enum(['match', 'title']).default('match') }),
  output: pageOf(rankedRole),
});

export const getJobRole = endpoint({
  ...shared,
  name: 'getJobRole',
  summary: 'One job role',
  path: '/api/v1/job-roles/{id}',
  input: z.object({ id: idParam }),
  output: role,
});

export const getRoleMatch = endpoint({
  ...shared,
  name: 'getRoleMatch',
  summary: 'One’s own match with a role, skill by skill, with content for each gap',
  path: '/api/v1/job-roles/{id}/match',
  input: z.object({ id: idParam }),
  output: z.object({
    score: score.shape.score.nullable(),
    exactScore: score.shape.exactScore.nullable(),
    level: score.shape.level.nullable(),
    skills: z.array(skillLine),
    /** The single piece of content that would add most. */
    bestNextStep: suggestion.nullable(),
  }),
});
