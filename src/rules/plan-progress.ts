import { computeMatch, type Levels, type Requirement } from './match.ts';
import { tidy } from './plan-builder.ts';
import {
  isClosed,
  isStepDone,
  type Phase,
  type Plan,
  type PlanSkill,
  type PlanState,
  type Step,
} from './plans.ts';

/** How things stand today. */
export interface PlanFacts {
  levels: Levels;
  /** By role id. */
  needs: ReadonlyMap<number, readonly Requirement[]>;
  retiredIds: ReadonlySet<number>;
}

/**
 * The skills in which someone is below a role's level, with the points that each would add. A step cannot be done while one
 * `isMissing`: those are the required ones, or where the role requires none, the optional ones that count.
 */
export function gapsTo<R extends Requirement>(requirements: readonly R[], levels: Levels) {
  const hasRequired = requirements.some(({ isRequired }) => isRequired);
  return (computeMatch(requirements, levels)?.lines ?? [])
    .filter(({ heldLevel, requirement }) => heldLevel < requirement.level)
    .map(({ requirement, points, maxPoints }) => ({
      ...requirement,
      points: maxPoints - points,
      isMissing: hasRequired ? requirement.isRequired : maxPoints > 0,
    }));
}

/** These levels, with each skill raised to its aim. */
export function withLevels(levels: Levels, aims: readonly { skillId: number; level: number }[]) {
  const raised = new Map(levels);
  for (const { skillId, level } of aims)
    raised.set(skillId, Math.max(level, raised.get(skillId) ?? 0));
  return raised;
}

function weigh(skill: PlanSkill, needs: readonly Requirement[], facts: PlanFacts): PlanSkill {
  if (skill.state === 'done') return skill;
  const need = needs.find(({ skillId }) => skillId === skill.skillId);
  if (facts.retiredIds.has(skill.skillId) || (skill.isForRole && !need))
    return { ...skill, state: 'dropped' };
  const level = Math.max(skill.isForRole ? 0 : skill.level, need?.level ?? 0);
  const isReached = (facts.levels.get(skill.skillId) ?? 0) >= level;
  return { ...skill, level, state: isReached ? 'done' : 'open' };
}

function refresh(step: Step, facts: PlanFacts): Step {
  const needs = facts.needs.get(step.roleId) ?? [];
  return tidy({
    ...step,
    phases: step.phases.map((phase) =>
      phase.status === 'COMPLETED'
        ? phase
        : { ...phase, skills: phase.skills.map((skill) => weigh(skill, needs, facts)) },
    ),
    missingSkills: gapsTo(needs, facts.levels)
      .filter(({ isMissing }) => isMissing)
      .map(({ skillId, level }) => ({ skillId, level, isAlreadyInStep: false })),
  });
}

/** Something is news from when it unlocks until it is seen or done. */
const moved = <Part extends Phase | Step>(part: Part, status: PlanState): Part => ({
  ...part,
  status,
  isNew: status === 'IN_PROGRESS' && (part.isNew || part.status === 'LOCKED'),
});

function unlockPhases(phases: readonly Phase[]): Phase[] {
  let isReached = true;
  return phases.map((phase) => {
    const isOver = phase.skills.every(({ state }) => state !== 'open');
    const status = !isReached ? 'LOCKED' : isOver ? 'COMPLETED' : 'IN_PROGRESS';
    const next = phase.status === 'DRAFT' ? phase : moved(phase, status);
    isReached = next.status === 'COMPLETED';
    return next;
  });
}

const isMet = ({ missingSkills, phases }: Step) =>
  missingSkills.every(({ isAlreadyInStep }) => isAlreadyInStep) &&
  phases.every(({ status }) => status === 'COMPLETED');

/** Whether nothing that is unlocked remains to be done. */
export const passesPlanCheck = (steps: readonly Step[]) =>
  steps.every((step) => step.status === 'LOCKED' || isMet(step));

function unlock(step: Step, isRunning: boolean): Step {
  const next = isRunning ? { ...step, phases: unlockPhases(step.phases) } : step;
  if (!isMet(next)) return moved(next, isRunning ? 'IN_PROGRESS' : 'DRAFT');
  return moved(next, next.phases.length > 0 ? 'COMPLETED' : 'NO_SKILL_GAPS');
}

/**
 * Brings a plan up to date. It works from how things stand and not from what happened, so it can be run at any time and any
 * number of times. Once the plan has started, a skill, phase or step that is done stays done.
 */
export function advance(plan: Plan, facts: PlanFacts): Plan {
  if (isClosed(plan)) return plan;
  const isRunning = plan.status === 'IN_PROGRESS';
  let isReached = true;
  const steps = plan.steps.map((step) => {
    if (isRunning && isStepDone(step)) return step;
    const fresh = refresh(step, facts);
    const next = isReached ? unlock(fresh, isRunning) : moved(fresh, 'LOCKED');
    isReached = isStepDone(next);
    return next;
  });
  return { status: isRunning && passesPlanCheck(steps) ? 'COMPLETED' : plan.status, steps };
}

const mapPhases = (plan: Plan, change: (phase: Phase) => Phase) =>
  plan.steps.map((step) => ({ ...step, phases: step.phases.map(change) }));

export const acknowledge = (plan: Plan): Plan => ({
  ...plan,
  steps: mapPhases(plan, (phase) => ({ ...phase, isNew: false })).map((step) => ({
    ...step,
    isNew: false,
  })),
});

/** Starts a draft, or the phases that were added since the start. */
export function start(plan: Plan, facts: PlanFacts): Plan {
  const steps = mapPhases(plan, (phase) =>
    phase.status === 'DRAFT' ? { ...phase, status: 'LOCKED' } : phase,
  );
  return acknowledge(advance({ status: 'IN_PROGRESS', steps }, facts));
}
