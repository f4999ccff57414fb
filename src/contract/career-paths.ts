import { z } from 'zod';
import { gapSizes, plainReasons, skillReasons } from '#rules/career-paths/explain-route.ts';
import { linkKinds, pathRules } from '#rules/career-paths/moves.ts';
import { id, idParam, named, nothing, pageOf, searching, text } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { role } from './job-roles.ts';
import { score } from './matching.ts';
import { opportunityLink } from './opportunities.ts';
import { level } from './skills.ts';

const travellers = { access: ['VIEW_JOB_ROLE_OPPORTUNITIES'], feature: 'careerPaths' } as const;

const stop = role.omit({ requiredCount: true, optionalCount: true, isCurrentRole: true }).extend({
  /** One's match today. A role with no skills has none. */
  match: score.nullable(),
  /** Required skills that one lacks today. */
  missingSkills: z.array(named.extend({ heldLevel: z.int(), neededLevel: level })),
  /** The newest few, and how many are open. Null for a reader who may not see vacancies. */
  vacancies: pageOf(opportunityLink).nullable(),
});
export type Stop = z.output<typeof stop>;

const reason = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('recommended'), note: z.string() }),
  z.object({ kind: z.literal('moves'), people: z.int() }),
  /** Skills shared with the role before, those held already, or those of the target that it builds. `examples` names a few. */
  z.object({
    kind: z.enum(skillReasons),
    count: z.int(),
    examples: z.array(z.string()),
  }),
  z.object({ kind: z.enum(plainReasons) }),
]);
export type StepReason = z.output<typeof reason>;

const step = z.object({
  roleId: id,
  reasons: z.array(reason),
  /** What is left to learn, and one's match, once the required skills of the steps before are held. */
  gap: z.object({ size: z.enum(gapSizes), skillIds: z.array(id), match: score.nullable() }),
});
export type RouteStep = z.output<typeof step>;

const careerRoutes = z.object({
  /** One's current role. Without one, the routes start from one's skills. */
  startId: id.nullable(),
  targetId: id,
  hasSkills: z.boolean(),
  /** Every role on the map, the start and the target included. */
  stops: z.array(stop),
  /** Easiest first. The last step of each is the target. */
  routes: z.array(z.object({ steps: z.array(step) })),
  /** Why there is no route. */
  obstacle: z.enum(['currentRole', 'inLibrary', 'ruledOut']).nullable(),
  /** The organisation has ruled out the direct move. */
  ruledOut: z.object({ note: z.string() }).nullable(),
});
export type CareerRoutes = z.output<typeof careerRoutes>;

export const getCareerRoutes = endpoint({
  ...travellers,
  name: 'getCareerRoutes',
  summary: 'Up to three routes from one’s current role, or one’s skills, to a role',
  method: 'GET',
  path: '/api/v1/career/paths/{roleId}',
  input: z.object({ roleId: idParam }),
  output: careerRoutes,
});

const skillToGrow = named.extend({
  heldLevel: z.int(),
  /** The highest that an aspiration needs. */
  level,
  /** What reaching that level, and nothing else, would add to each match. */
  gains: z.array(z.object({ roleId: id, points: z.number() })),
  /** A learning goal of at least that level is set. */
  isGoal: z.boolean(),
  content: z.array(cardSummary),
});
export type SkillToGrow = z.output<typeof skillToGrow>;

export const listSkillsToGrow = endpoint({
  ...travellers,
  name: 'listSkillsToGrow',
  summary: 'The few skills that would add most to one’s match with one’s aspirations',
  method: 'GET',
  path: '/api/v1/me/skills-to-grow',
  input: nothing,
  output: z.object({
    items: z.array(skillToGrow),
    /** Those that have skills, each with one's match now and with all of `items`. */
    aspirations: z.array(z.object({ id, title: z.string(), now: score, after: score })),
  }),
});

const managers = { access: ['MANAGE_CAREER_GROWTH'], feature: 'careerPaths' } as const;
const linkedRole = named.extend({ isAdopted: z.boolean() });

const roleMove = z.object({
  from: linkedRole,
  to: linkedRole,
  link: z.object({ kind: z.enum(linkKinds), note: z.string(), version: z.int() }).nullable(),
  /** How many have made the move in five years. Null if fewer than five have. */
  people: z.int().nullable(),
});
export type RoleMove = z.output<typeof roleMove>;

export const listRoleMoves = endpoint({
  ...managers,
  name: 'listRoleMoves',
  summary: 'Links between roles, and the moves that five or more people have made',
  method: 'GET',
  path: '/api/v1/taxonomy/role-links',
  input: z.object({ ...searching, kind: z.enum([...linkKinds, 'made']).optional() }),
  output: pageOf(roleMove),
});

const chosenRole = z.coerce.number<number>().int().positive('required');
const pair = z.object({ fromId: chosenRole, toId: chosenRole });
const linking = {
  ...managers,
  path: '/api/v1/taxonomy/role-links/{fromId}/{toId}',
  output: nothing,
} as const;

export const setRoleLink = endpoint({
  ...linking,
  name: 'setRoleLink',
  summary: 'Recommend the move from one role to another, or rule it out',
  method: 'PUT',
  input: pair.extend({
    kind: z.enum(linkKinds),
    /** Shown to those whose routes it affects. */
    note: text(pathRules.note).default(''),
    /** That of the link being changed. A new one has none. */
    version: z.int32().optional(),
  }),
});

export const removeRoleLink = endpoint({
  ...linking,
  name: 'removeRoleLink',
  summary: 'Leave the move between two roles to skills, levels and people’s own moves',
  method: 'DELETE',
  input: pair,
});
