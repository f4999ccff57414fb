import { z } from 'zod';
import { applicationStates } from '#rules/applications.ts';
import { priorities } from '#rules/assignments.ts';
import {
  contentStates,
  coverages,
  planKinds,
  planLimits,
  planSkillStates,
  planStates,
} from '#rules/plans.ts';
import { openTo } from '#rules/standing.ts';
import {
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  searching,
} from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint, type OutputOf } from './endpoint.ts';
import { score } from './matching.ts';
import { opportunityLink } from './opportunities.ts';
import { level } from './skills.ts';

/** Plans are private, so they are closed to anyone who is acting as their owner. */
export const planners = {
  access: ['VIEW_JOB_ROLE_OPPORTUNITIES'],
  feature: 'developmentPlans',
  standings: openTo.inOwnName,
} as const;

const state = z.enum(planStates);
const role = z.object({ id, title: z.string() });
const onePlan = z.object({ id: idParam });

export const planSummary = z.object({
  id,
  kind: z.enum(planKinds),
  status: state,
  role,
  owner: colleague,
  stepCount: z.int(),
  skillCount: z.int(),
  doneCount: z.int(),
});
export type PlanSummary = z.output<typeof planSummary>;

export const listPlans = endpoint({
  ...planners,
  name: 'listPlans',
  summary: 'One’s own plans, those under way first',
  method: 'GET',
  path: '/api/v1/plans',
  input: nothing,
  output: z.object({ items: z.array(planSummary) }),
});

export const listSharedPlans = endpoint({
  ...planners,
  name: 'listSharedPlans',
  summary: 'The plans that reports and mentees share with the caller',
  method: 'GET',
  path: '/api/v1/shared-plans',
  input: z.object({ ...paging, personId: idParam.optional() }),
  output: pageOf(planSummary),
});

export const createPlan = endpoint({
  ...planners,
  name: 'createPlan',
  summary: 'Make a draft plan for a role. For one’s present role it is a skill action plan',
  method: 'POST',
  path: '/api/v1/plans',
  status: 201,
  input: z.object({
    roleId: id,
    /** The roles on the way, in order. */
    via: z
      .array(id)
      .max(planLimits.steps - 1)
      .default([]),
    /** Fill it in, as `draftPlan` does. */
    isDrafted: z.boolean().default(false),
  }),
  output: z.object({ id }),
});

const content = z.object({
  cardId: id,
  /** Null if the reader may not open it. */
  card: cardSummary.nullable(),
  status: z.enum(contentStates),
  /** The owner can take it now. */
  isAvailable: z.boolean(),
  percent: z.int(),
  by: named.nullable(),
});
export type PlannedContent = z.output<typeof content>;

const wanted = { skill: named, level, heldLevel: z.int() };

const plannedSkill = z.object({
  ...wanted,
  isForRole: z.boolean(),
  state: z.enum(planSkillStates),
  /** Null unless it is open. */
  coverage: z.enum(coverages).nullable(),
  contents: z.array(content),
});
export type PlannedSkill = z.output<typeof plannedSkill>;

const gap = z.object({
  ...wanted,
  points: z.number(),
  isAlreadyInStep: z.boolean(),
  /** An earlier step takes it to this level. */
  isPlannedEarlier: z.boolean(),
});
export type PlanGap = z.output<typeof gap>;

const phase = z.object({
  phase: z.int(),
  status: state,
  isNew: z.boolean(),
  minutesLeft: z.int(),
  skills: z.array(plannedSkill),
});
export type PlanPhase = z.output<typeof phase>;

const step = z.object({
  role,
  status: state,
  isNew: z.boolean(),
  /** Today, with the content up to this step completed, and with all its skills reached as well. Null where the role needs no skills. */
  match: z.object({ now: score, fromContent: score, planned: score }).nullable(),
  phases: z.array(phase),
  missingSkills: z.array(gap),
  /** Gaps that add points but do not hold the step up. */
  optionalSkills: z.array(gap),
  mentors: z.array(
    colleague.extend({
      slug: z.string().nullable(),
      /** Those with whom the plan is shared see only `listed` and `left`. */
      state: z.enum(['listed', 'requested', 'active', 'unavailable', 'left']),
    }),
  ),
  projects: z.array(
    opportunityLink.extend({
      isOpen: z.boolean(),
      /** Only the owner sees it. */
      applicationState: z.enum(applicationStates).nullable(),
    }),
  ),
});
export type PlanStep = z.output<typeof step>;

export const getDevelopmentPlan = endpoint({
  ...planners,
  name: 'getDevelopmentPlan',
  summary: 'A plan as it stands now, for its owner or someone with whom it is shared',
  method: 'GET',
  path: '/api/v1/plans/{id}',
  input: onePlan,
  output: planSummary.extend({
    /** The reader is not its owner. */
    isShared: z.boolean(),
    actions: z.array(z.enum(['edit', 'start', 'finish', 'delete', 'share', 'recommend', 'assign'])),
    steps: z.array(step),
    /** The match with the target role on the day that it started. */
    startScore: z.int().nullable(),
    startedAt: instant.nullable(),
    completedAt: instant.nullable(),
    finishedAt: instant.nullable(),
    minutesLeft: z.int(),
    pace: z.object({ weeklyMinutes: z.int(), source: z.enum(['chosen', 'measured', 'usual']) }),
    /** When its content would be completed at that pace. */
    likelyFinish: day.nullable(),
    /** For the owner, all who have it, had it or could be given it. For anyone else, themselves. */
    sharedActionPlans: z.array(
      z.object({
        person: colleague,
        /** Null once they are neither. */
        relation: z.enum(['manager', 'mentor']).nullable(),
        isShared: z.boolean(),
        conversationId: id.nullable(),
      }),
    ),
  }),
});
export type PlanView = OutputOf<typeof getDevelopmentPlan>;

const ofSkill = { roleId: id, skillId: id };

const change = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['addStep', 'removeStep']), roleId: id }),
  z.object({
    type: z.literal('addSkills'),
    roleId: id,
    /** Null for a new phase. */
    phase: z.int().positive().nullable(),
    /** A level below the role's is raised to it. */
    skills: z.array(z.object({ id, level })).min(1).max(planLimits.skillsPerStep),
  }),
  z.object({ type: z.literal('removeSkill'), ...ofSkill }),
  z.object({ type: z.enum(['addContent', 'removeContent']), ...ofSkill, cardId: id }),
  z.object({
    type: z.enum(['addCompanion', 'removeCompanion']),
    roleId: id,
    list: z.enum(['mentors', 'projects']),
    /** A mentor's is their person id. */
    id,
  }),
]);
export type PlanChange = z.output<typeof change>;

const posting = { ...planners, method: 'POST', input: onePlan, output: nothing } as const;

export const changePlan = endpoint({
  ...posting,
  name: 'changePlan',
  summary: 'Add or remove a step, skills, content, a mentor or a project. `roleId` names the step',
  path: '/api/v1/plans/{id}/changes',
  input: onePlan.extend({ change }),
});

export const draftPlan = endpoint({
  ...posting,
  name: 'draftPlan',
  summary: 'Fill in what a plan lacks: phases, content, mentors and projects. It removes nothing',
  path: '/api/v1/plans/{id}/draft',
  output: z.object({ isChanged: z.boolean() }),
});

export const startPlan = endpoint({
  ...posting,
  name: 'startPlan',
  summary: 'Start a draft, or the phases that have been added since',
  path: '/api/v1/plans/{id}/start',
});

export const finishPlan = endpoint({
  ...posting,
  name: 'finishPlan',
  summary: 'Close a plan, completed or not',
  path: '/api/v1/plans/{id}/finish',
});

export const acknowledgePlan = endpoint({
  ...posting,
  name: 'acknowledgePlan',
  summary: 'Say that one has seen what unlocked',
  path: '/api/v1/plans/{id}/seen',
});

export const setPlanPace = endpoint({
  ...posting,
  name: 'setPlanPace',
  summary: 'Choose one’s learning time in a week, or with null have it measured',
  method: 'PUT',
  path: '/api/v1/plans/{id}/pace',
  input: onePlan.extend({ weeklyMinutes: z.int().min(15).max(2400).nullable() }),
});

export const deletePlan = endpoint({
  ...posting,
  name: 'deletePlan',
  summary: 'Delete a draft or a finished plan, with its check-ins',
  method: 'DELETE',
  path: '/api/v1/plans/{id}',
});

export const findPlanContent = endpoint({
  ...planners,
  name: 'findPlanContent',
  summary: 'Content that the owner could take for a skill. With `q`, any content',
  method: 'GET',
  path: '/api/v1/plans/{id}/content-choices',
  input: onePlan.extend({ ...searching, skillId: idParam }),
  /** `raisesTo` is the level that completing it would give, or null if it would stay the same. */
  output: pageOf(cardSummary.extend({ raisesTo: level.nullable() })),
});

export const findPlanProjects = endpoint({
  ...planners,
  name: 'findPlanProjects',
  summary: 'Open projects, those that use most of a step’s open skills first',
  method: 'GET',
  path: '/api/v1/plans/{id}/project-choices',
  input: onePlan.extend({ ...searching, roleId: idParam }),
  output: pageOf(opportunityLink.extend({ skills: z.array(z.string()) })),
});

const sharing = {
  ...planners,
  path: '/api/v1/plans/{id}/shares/{personId}',
  input: onePlan.extend({ personId: idParam }),
} as const;

export const sharePlan = endpoint({
  ...sharing,
  name: 'sharePlan',
  summary: 'Let one’s manager or mentor read a plan, and open a check-in with them',
  method: 'PUT',
  output: z.object({ conversationId: id }),
});

export const unsharePlan = endpoint({
  ...sharing,
  name: 'unsharePlan',
  summary: 'Close a plan and its check-in to someone',
  method: 'DELETE',
  output: nothing,
});

export const suggestPlanContent = endpoint({
  ...posting,
  name: 'suggestPlanContent',
  summary: 'Recommend or assign content in a plan that is shared with the caller',
  path: '/api/v1/plans/{id}/suggestions',
  input: onePlan.extend({
    ...ofSkill,
    cardId: id,
    /** Makes it an assignment, which takes the right to assign to this person. */
    assignment: z
      .object({ priority: z.enum(priorities).optional(), dueDate: day.nullable().default(null) })
      .nullable()
      .default(null),
  }),
});

export const listUntaughtSkills = endpoint({
  name: 'listUntaughtSkills',
  summary: 'Skills that people plan to learn, and that no content open to them teaches far enough',
  method: 'GET',
  path: '/api/v1/untaught-skills',
  access: ['MANAGE_CONTENT', 'MANAGE_CAREER_GROWTH'],
  feature: 'developmentPlans',
  input: z.object(paging),
  output: pageOf(
    named.extend({
      /** The highest that is wanted. */
      level,
      /** The highest that any published content teaches, whoever may open it. */
      taughtLevel: z.int(),
      /** Null where there are fewer than five. */
      people: z.int().nullable(),
    }),
  ),
});
