/** The states of plans, steps and phases. Only a plan is `FINISHED`, and only a step has `NO_SKILL_GAPS`. */
export const planStates = [
  'DRAFT',
  'IN_PROGRESS',
  'COMPLETED',
  'FINISHED',
  'NO_SKILL_GAPS',
  'LOCKED',
] as const;
export type PlanState = (typeof planStates)[number];

/** A `skills` plan is for growing in the role that one has. */
export const planKinds = ['career', 'skills'] as const;
export type PlanKind = (typeof planKinds)[number];

/** A skill is `dropped` once its role no longer needs it, or it is retired. It then holds nothing up. */
export const planSkillStates = ['open', 'done', 'dropped'] as const;

export const contentStates = ['ADDED', 'RECOMMENDED', 'ASSIGNED', 'COMPLETED', 'REMOVED'] as const;
export type ContentState = (typeof contentStates)[number];

/**
 * How an open skill is to be learned: the plan's content covers it, the catalogue has content that would help, content helps only
 * part of the way, a manager's rating outweighs what there is, or nothing teaches it.
 */
export const coverages = ['planned', 'available', 'partial', 'rated', 'untaught'] as const;
export type Coverage = (typeof coverages)[number];

export const checkinKinds = ['agenda', 'note', 'action'] as const;
export type CheckinKind = (typeof checkinKinds)[number];

export const planLimits = {
  plans: 20,
  steps: 5,
  phases: 20,
  skillsPerStep: 200,
  contentsPerSkill: 10,
  /** Of mentors, and of projects. */
  companions: 5,
  checkinItems: 500,
  /** Counts of fewer people than this are not shown. */
  smallestGroup: 5,
} as const;

/** Mentors are looked for by this many of a step's skills. */
export const skillsSearched = 20;

/** For content that states no duration. */
export const assumedMinutes = 30;

export interface PlanSkill {
  skillId: number;
  level: number;
  /** It is there because the role needs it, and its level follows the role's. */
  isForRole: boolean;
  state: (typeof planSkillStates)[number];
}

export interface Phase {
  /** Names it within its step. Numbers rise, and can have holes. */
  phase: number;
  status: PlanState;
  /** It has unlocked, and the owner has not seen that yet. */
  isNew: boolean;
  skills: PlanSkill[];
}

export interface PlanContent {
  skillId: number;
  cardId: number;
  /** Whether it is completed is read from the person's record. */
  status: Exclude<ContentState, 'COMPLETED'>;
  /** Who recommended or assigned it. */
  byId: number | null;
}

export interface Step {
  roleId: number;
  status: PlanState;
  isNew: boolean;
  phases: Phase[];
  contents: PlanContent[];
  mentors: { id: number }[];
  projects: { id: number }[];
  /** Worked out by `advance`, and never stored. */
  missingSkills: { skillId: number; level: number; isAlreadyInStep: boolean }[];
}

/** The last step is the target role. */
export interface Plan {
  status: PlanState;
  steps: Step[];
}

interface Stated {
  status: PlanState;
}

export const isStepDone = ({ status }: Stated) =>
  status === 'COMPLETED' || status === 'NO_SKILL_GAPS';

export const isClosed = ({ status }: Stated) => status === 'COMPLETED' || status === 'FINISHED';

export const currentStep = <S extends Stated>(steps: readonly S[]) =>
  steps.find((step) => !isStepDone(step)) ?? steps.at(-1);

export const showsProgress = (plan: Stated, phase: Stated) =>
  (plan.status === 'IN_PROGRESS' || isClosed(plan)) && phase.status !== 'DRAFT';

export const hasDraftPhases = (plan: Stated & { steps: { phases: Stated[] }[] }) =>
  plan.status !== 'DRAFT' &&
  plan.steps.some(({ phases }) => phases.some(({ status }) => status === 'DRAFT'));

/** Where a new skill goes unless its owner chooses. */
export const defaultPhase = <P extends Stated>(phases: readonly P[]) =>
  phases.findLast(({ status }) => status !== 'COMPLETED') ?? phases.at(-1);

/** A completed phase opens again for a new skill only if it is the last, so that no later one is locked again. */
export const takesSkills = (phases: readonly Stated[], phase: Stated) =>
  phase.status !== 'COMPLETED' || phase === phases.at(-1);

/** A step without gaps stays editable in a draft, for those who want to go beyond the role. */
export const isEditable = (plan: Stated, step: Stated) =>
  !isClosed(plan) && step.status !== 'LOCKED' && (plan.status === 'DRAFT' || !isStepDone(step));

/** Stops can be added until the target's own step has begun. */
export const takesSteps = (plan: Stated & { steps: Stated[] }) =>
  plan.status === 'DRAFT' || (!isClosed(plan) && plan.steps.at(-1)?.status === 'LOCKED');

export const isRemovable = (plan: Stated & { steps: Stated[] }, step: Stated) =>
  !isClosed(plan) && step !== plan.steps.at(-1) && (plan.status === 'DRAFT' || !isStepDone(step));

export const skillsOf = <Skill>({ phases }: { phases: { skills: Skill[] }[] }) =>
  phases.flatMap(({ skills }) => skills);

export const openSkillsOf = (step: Step) => skillsOf(step).filter(({ state }) => state === 'open');

export const idsOf = (skills: readonly { skillId: number }[]) =>
  skills.map(({ skillId }) => skillId);
