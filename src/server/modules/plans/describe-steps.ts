import type { PlanStep } from '#contract/plans.ts';
import { levelsAfter } from '#modules/matching/api.ts';
import { findNames } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { computeMatch, type Levels } from '#rules/match.ts';
import { gapsTo, withLevels } from '#rules/plan-progress.ts';
import {
  idsOf,
  isClosed,
  isStepDone,
  openSkillsOf,
  skillsOf,
  type Coverage,
  type PlanSkill,
  type Step,
} from '#rules/plans.ts';
import { describeCompanions } from './companions.ts';
import { findReach } from './find-content.ts';
import type { Opened } from './open-plan.ts';
import {
  cardsAhead,
  minutesLeftIn,
  readCardsOf,
  stateOf,
  type PlannedCard,
} from './planned-cards.ts';

const openIn = (skills: PlanSkill[]) => skills.filter(({ state }) => state === 'open');

/** `reach` is how far the catalogue goes. Null means that a rating outweighs it. */
function coverageOf(needed: number, planned: number, reach: number | null | undefined): Coverage {
  if (planned >= needed) return 'planned';
  if (reach === undefined) return 'untaught';
  if (reach === null) return 'rated';
  return reach > planned ? 'available' : 'partial';
}

async function readNames({ db }: UserContext, steps: Step[]) {
  const roleIds = steps.map(({ roleId }) => roleId);
  const roles = db.selectFrom('jobRoles').select(['id', 'title']).where(isAnyOf('id', roleIds));
  const skills = db
    .selectFrom('skills')
    .select(['id', 'name'])
    .where(isAnyOf('id', idsOf(steps.flatMap(skillsOf))));
  return {
    titles: new Map((await roles.execute()).map(({ id, title }) => [id, title])),
    names: new Map((await skills.execute()).map(({ id, name }) => [id, name])),
  };
}

/**
 * The steps for the actor to read. Each prediction adds the evidence that the content would add and runs the whole formula again,
 * so it is exactly what will happen.
 */
export async function describeSteps(ctx: UserContext, { row, plan, facts }: Opened) {
  const { steps } = plan;
  const { held, levels, needs } = facts;
  const { titles, names } = await readNames(ctx, steps);
  const cards = await readCardsOf(ctx, row.personId, steps);
  const companions = await describeCompanions(ctx, row.personId, steps);
  const givers = await findNames(
    ctx,
    steps.flatMap(({ contents }) => contents.flatMap(({ byId }) => byId ?? [])),
  );
  const highest = withLevels(new Map(), steps.flatMap(openSkillsOf));
  const wanted = [...highest].map(([skillId, level]) => ({ skillId, level }));
  const reach = await findReach(ctx, row.personId, held, wanted);
  const aheadFor = (step: Step, skills: PlanSkill[]) =>
    isClosed(plan) ? [] : cardsAhead(step, idsOf(openIn(skills)), cards);

  function contentsOf(step: Step, skillId: number) {
    return step.contents.flatMap((content) => {
      const card = cards.get(content.cardId);
      if (!card || content.skillId !== skillId) return [];
      const { cardId, byId } = content;
      const by = byId === null ? null : { id: byId, name: givers.get(byId) ?? '' };
      const shown = card.isVisible ? card.card : null;
      return [{ ...card, cardId, by, card: shown, status: stateOf(content, card) }];
    });
  }

  function describeSkill(step: Step, skill: PlanSkill, fromContent: Levels) {
    const { skillId: id, level, state } = skill;
    return {
      ...skill,
      skill: { id, name: names.get(id) ?? '' },
      heldLevel: levels.get(id) ?? 0,
      coverage:
        state === 'open' ? coverageOf(level, fromContent.get(id) ?? 0, reach.get(id)) : null,
      contents: contentsOf(step, id),
    };
  }

  function gapsOf(step: Step, plannedEarlier: Levels) {
    const open = idsOf(openSkillsOf(step));
    const gaps = isStepDone(step) && plan.status !== 'DRAFT' ? [] : (needs.get(step.roleId) ?? []);
    return gapsTo(gaps, levels).map((gap) => ({
      ...gap,
      skill: { id: gap.skillId, name: gap.name },
      heldLevel: levels.get(gap.skillId) ?? 0,
      isAlreadyInStep: open.includes(gap.skillId),
      isPlannedEarlier: (plannedEarlier.get(gap.skillId) ?? 0) >= gap.level,
    }));
  }

  const ahead: PlannedCard[] = [];
  const aims: PlanSkill[] = [];
  let planned = levels;
  const described = steps.map((step): PlanStep => {
    const gaps = gapsOf(step, planned);
    ahead.push(...aheadFor(step, skillsOf(step)));
    const fromContent = levelsAfter(ctx, held, ahead);
    if (!isClosed(plan)) aims.push(...openSkillsOf(step));
    planned = withLevels(fromContent, aims);
    const [now, withContent, atEnd] = [levels, fromContent, planned].map((each) =>
      computeMatch(needs.get(step.roleId) ?? [], each),
    );
    const inStep = <Item extends { id: number }>(list: 'mentors' | 'projects', all: Item[]) =>
      step[list].flatMap(({ id }) => all.filter((one) => one.id === id));
    return {
      ...step,
      role: { id: step.roleId, title: titles.get(step.roleId) ?? '' },
      match: now && withContent && atEnd ? { now, fromContent: withContent, planned: atEnd } : null,
      phases: step.phases.map((phase) => ({
        ...phase,
        minutesLeft: minutesLeftIn(aheadFor(step, phase.skills)),
        skills: phase.skills.map((skill) => describeSkill(step, skill, fromContent)),
      })),
      missingSkills: gaps.filter(({ isMissing }) => isMissing),
      optionalSkills: gaps.filter(({ isMissing }) => !isMissing),
      mentors: inStep('mentors', companions.mentors),
      projects: inStep('projects', companions.projects),
    };
  });
  return { steps: described, minutesLeft: minutesLeftIn(ahead) };
}
