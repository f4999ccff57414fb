// The step builder. Each function returns a changed copy. `advance` must follow, since a change can move the plan on.
import {
  isEditable,
  isRemovable,
  openSkillsOf,
  planLimits,
  skillsOf,
  takesSkills,
  takesSteps,
  type Plan,
  type PlanContent,
  type PlanSkill,
  type Step,
} from './plans.ts';

export type NewSkill = Omit<PlanSkill, 'state'>;
type Companions = 'mentors' | 'projects';

export type Change = { roleId: number } & (
  | { type: 'addStep' | 'removeStep' }
  | { type: 'addSkills'; /** Null for a new one. */ phase: number | null; skills: NewSkill[] }
  | { type: 'removeSkill'; skillId: number }
  | ({ type: 'setContent' } & PlanContent)
  | { type: 'addCompanion' | 'removeCompanion'; list: Companions; id: number }
);

/** Replaces the item that is the same, or else appends. */
function put<Item>(items: readonly Item[], item: Item, isSame: (other: Item) => boolean): Item[] {
  return items.some(isSame) ? items.map((one) => (isSame(one) ? item : one)) : [...items, item];
}

export const newStep = (roleId: number): Step => ({
  roleId,
  status: 'LOCKED',
  isNew: false,
  phases: [],
  contents: [],
  mentors: [],
  projects: [],
  missingSkills: [],
});

export const addStep = (steps: readonly Step[], step: Step) =>
  put(steps, step, ({ roleId }) => roleId === step.roleId);

export const addCompanion = (step: Step, list: Companions, id: number): Step => ({
  ...step,
  [list]: put(step[list], { id }, (other) => other.id === id),
});

export const removeCompanion = (step: Step, list: Companions, id: number): Step => ({
  ...step,
  [list]: step[list].filter((other) => other.id !== id),
});

/** A phase exists only while it has a skill, and content only while its skill is in the step. */
export function tidy(step: Step): Step {
  const kept = new Set(skillsOf(step).map(({ skillId }) => skillId));
  const open = new Set(openSkillsOf(step).map(({ skillId }) => skillId));
  return {
    ...step,
    phases: step.phases.filter(({ skills }) => skills.length > 0),
    contents: step.contents.filter(({ skillId }) => kept.has(skillId)),
    missingSkills: step.missingSkills.map((one) => ({
      ...one,
      isAlreadyInStep: open.has(one.skillId),
    })),
  };
}

/** What has been earned stays, and so does a completed phase. */
const without = (step: Step, skillIds: number[]) =>
  step.phases.map((phase) => ({
    ...phase,
    skills: phase.skills.filter(
      ({ skillId, state }) =>
        state === 'done' || phase.status === 'COMPLETED' || !skillIds.includes(skillId),
    ),
  }));

/** A skill that is open in another phase moves here. */
export function addSkills(step: Step, number: number | null, added: readonly NewSkill[]): Step {
  const into = step.phases.find(({ phase }) => phase === number) ?? {
    phase: (step.phases.at(-1)?.phase ?? 0) + 1,
    status: 'DRAFT',
    isNew: false,
    skills: [],
  };
  const skills = added.reduce(
    (list, one) => put(list, { ...one, state: 'open' }, ({ skillId }) => skillId === one.skillId),
    into.skills,
  );
  const status = into.status === 'COMPLETED' ? 'IN_PROGRESS' : into.status;
  const others = without(
    step,
    added.map(({ skillId }) => skillId),
  );
  const phases = put(others, { ...into, status, skills }, ({ phase }) => phase === into.phase);
  return tidy({ ...step, phases });
}

export const removeSkill = (step: Step, skillId: number) =>
  tidy({ ...step, phases: without(step, [skillId]) });

export const setContent = (step: Step, content: PlanContent): Step => ({
  ...step,
  contents: put(
    step.contents,
    content,
    ({ skillId, cardId }) => skillId === content.skillId && cardId === content.cardId,
  ),
});

function changeStep(step: Step, change: Change): Step {
  switch (change.type) {
    case 'addSkills':
      return addSkills(step, change.phase, change.skills);
    case 'removeSkill':
      return removeSkill(step, change.skillId);
    case 'setContent': {
      const { skillId, cardId, status, byId } = change;
      return setContent(step, { skillId, cardId, status, byId });
    }
    case 'addCompanion':
      return addCompanion(step, change.list, change.id);
    case 'removeCompanion':
      return removeCompanion(step, change.list, change.id);
    default:
      return step;
  }
}

/** Ask `refusalOf` first. A new stop comes before the target. */
export function applyChange(plan: Plan, change: Change): Plan {
  const { steps } = plan;
  const isNamed = ({ roleId }: Step) => roleId === change.roleId;
  if (change.type === 'addStep') {
    const stops = addStep(steps.slice(0, -1), newStep(change.roleId));
    return { ...plan, steps: [...stops, ...steps.slice(-1)] };
  }
  if (change.type === 'removeStep') return { ...plan, steps: steps.filter((one) => !isNamed(one)) };
  return { ...plan, steps: steps.map((one) => (isNamed(one) ? changeStep(one, change) : one)) };
}

export function refusalOf(plan: Plan, change: Change) {
  const step = plan.steps.find(({ roleId }) => roleId === change.roleId);
  if (change.type === 'addStep') {
    if (!takesSteps(plan)) return 'planRouteFixed';
    const isUnderWay = plan.status !== 'DRAFT' && step && step.status !== 'LOCKED';
    return isUnderWay || step === plan.steps.at(-1) ? 'planHasStep' : undefined;
  }
  if (!step) return 'planChanged';
  if (change.type === 'removeStep') return isRemovable(plan, step) ? undefined : 'planStepFixed';
  if (!isEditable(plan, step)) return 'planStepFixed';

  if (change.type === 'addSkills' && change.phase !== null) {
    const into = step.phases.find(({ phase }) => phase === change.phase);
    if (!into || !takesSkills(step.phases, into)) return 'planChanged';
  }
  if (change.type === 'setContent' && !skillsOf(step).some((one) => one.skillId === change.skillId))
    return 'planChanged';
  return undefined;
}

/** The first limit that a plan is past. */
export function limitPassed({ steps }: Plan) {
  const most = (count: (step: Step) => number) => Math.max(...steps.map(count));
  const counts = {
    steps: steps.length,
    phases: most(({ phases }) => phases.length),
    skillsPerStep: most((step) => skillsOf(step).length),
    companions: most(({ mentors, projects }) => Math.max(mentors.length, projects.length)),
    contentsPerSkill: most(({ contents }) => {
      const kept = contents.filter(({ status }) => status !== 'REMOVED');
      const bySkill = Map.groupBy(kept, ({ skillId }) => skillId);
      return Math.max(0, ...[...bySkill.values()].map(({ length }) => length));
    }),
  };
  return (['steps', 'phases', 'skillsPerStep', 'companions', 'contentsPerSkill'] as const).find(
    (name) => counts[name] > planLimits[name],
  );
}
