import { z } from 'zod';
import { matchIconSets, matchLevels } from '#rules/match.ts';
import { careerAccess } from '#rules/opportunities.ts';
import { id, idParam, named } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { evidence, level } from './skills.ts';

/** `score` is `exactScore` rounded. The level follows `exactScore`. */
export const score = z.object({
  score: z.int(),
  exactScore: z.number(),
  level: z.enum(matchLevels),
});

/** Content that would raise the score, and the score once it is completed. */
const suggestion = z.object({ card: cardSummary, gain: z.number(), after: score });
export type Suggestion = z.output<typeof suggestion>;

const skillLine = named.extend({
  isRequired: z.boolean(),
  neededLevel: level,
  heldLevel: z.int(),
  related: named.extend({ level }).nullable(),
  /** Every skill that would earn half credit for this one. */
  relatedIds: z.array(id),
  evidence: z.array(evidence),
  points: z.number(),
  maxPoints: z.number(),
});
export type SkillLine = z.output<typeof skillLine>;

/** A match, skill by skill. The score is null where no skill is needed. */
export const explanation = z.object({
  score: score.shape.score.nullable(),
  exactScore: score.shape.exactScore.nullable(),
  level: score.shape.level.nullable(),
  /** What the levels were called when it was worked out, lowest first. */
  levelNames: z.array(z.string()),
  skills: z.array(skillLine),
});
export type Explanation = z.output<typeof explanation>;

export const explanationWithAdvice = explanation.extend({
  skills: z.array(skillLine.extend({ suggestions: z.array(suggestion) })),
  /** The single piece of content that would add most. */
  bestNextStep: suggestion.nullable(),
});
export type AdvisedMatch = z.output<typeof explanationWithAdvice>;

export const getRoleMatch = endpoint({
  ...careerAccess.job_role,
  method: 'GET',
  name: 'getRoleMatch',
  summary: 'One’s own match with a role, skill by skill, with content for each gap',
  path: '/api/v1/job-roles/{id}/match',
  input: z.object({ id: idParam }),
  output: explanationWithAdvice,
});

/** How the organisation shows a match. Labels go from the best band to the lowest, and an empty one stands for the usual words. */
export const matchDisplay = z.object({
  iconSet: z.enum(matchIconSets),
  labels: z.array(z.string()),
  translations: z.array(z.object({ language: z.string(), labels: z.array(z.string()) })),
});
