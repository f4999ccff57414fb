import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addCompanion,
  addSkills,
  addStep,
  applyChange,
  limitPassed,
  newStep,
  refusalOf,
  removeCompanion,
  removeSkill,
} from './plan-builder.ts';
import { cheapestCover, intoPhases } from './plan-draft.ts';
import { acknowledge, advance, passesPlanCheck, start } from './plan-progress.ts';
import {
  currentStep,
  defaultPhase,
  hasDraftPhases,
  isEditable,
  isStepDone,
  openSkillsOf,
  planStates,
  showsProgress,
  skillsOf,
} from './plans.ts';

const seeded = { seed: 20_261_230, numRuns: 300 };
const [role, skill, level] = [fc.nat(3), fc.nat(5), fc.integer({ min: 1, max: 3 })];
const stated = (...states) => states.map((status) => ({ status }));

const need = (skillId, needed, isRequired = true) => ({
  skillId,
  level: needed,
  isRequired,
  relatedSkillIds: [],
});
const factsOf = (needs, levels = {}, retired = []) => ({
  needs: new Map(needs.entries()),
  levels: new Map(Object.entries(levels).map(([id, held]) => [Number(id), held])),
  retiredIds: new Set(retired),
});

const someNeeds = fc.uniqueArray(
  fc.tuple(skill, level, fc.boolean()).map((one) => need(...one)),
  { selector: ({ skillId }) => skillId, maxLength: 4 },
);
const newSkills = fc.uniqueArray(fc.record({ skillId: skill, level, isForRole: fc.boolean() }), {
  selector: ({ skillId }) => skillId,
  minLength: 1,
  maxLength: 3,
});
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), roleId: role, ...fields });
const addingSkills = of('addSkills', {
  phase: fc.option(fc.integer({ min: 1, max: 3 }), { freq: 2 }),
  skills: newSkills,
});
const learning = of('hold', { skillId: skill, level: fc.constantFrom(0, 1, 2, 3, 3, 3) });
const happening = fc.oneof(
  { weight: 5, arbitrary: addingSkills },
  { weight: 5, arbitrary: learning },
  { weight: 2, arbitrary: of('start') },
  of('addStep'),
  of('removeStep'),
  of('removeSkill', { skillId: skill }),
  of('setContent', { skillId: skill, cardId: fc.nat(2), status: fc.constant('ADDED') }),
  of('require', { needs: someNeeds }),
  of('retire', { skillId: skill }),
  of('see'),
);

/** Every state that a plan for role 3, by way of 0 and 1, goes through while its owner edits it and the world changes. */
const histories = fc
  .tuple(
    fc.array(someNeeds, { minLength: 4, maxLength: 4 }),
    fc.array(happening, { maxLength: 50, size: 'max' }),
  )
  .map(([needs, happenings]) => {
    const [levels, retired] = [{}, []];
    const first = factsOf(needs);
    let plan = advance({ status: 'DRAFT', steps: [0, 1, 3].map(newStep) }, first);
    return happenings.map((event) => {
      const before = plan;
      if (event.type === 'hold') levels[event.skillId] = event.level;
      if (event.type === 'retire') retired.push(event.skillId);
      if (event.type === 'require') needs = needs.with(event.roleId, event.needs);
      const facts = factsOf(needs, levels, retired);
      const isEdit = /^(add|remove|set)/.test(event.type);
      if (event.type === 'see') plan = acknowledge(plan);
      if (event.type === 'start' && plan.status !== 'COMPLETED') plan = start(plan, facts);
      if (isEdit && !refusalOf(plan, event)) plan = applyChange(plan, event);
      plan = advance(plan, facts);
      return { before, plan, facts, isEdit };
    });
  });

const always = (holds) =>
  fc.assert(
    fc.property(histories, (history) => history.forEach(holds)),
    seeded,
  );
const lettersOf = (parts) => parts.map(({ status }) => status[0]).join('');
const doneIn = ({ steps }) =>
  steps.flatMap((step) => [
    ...(isStepDone(step) ? [`step ${step.roleId}`] : []),
    ...step.phases.flatMap(({ phase, status, skills }) => [
      ...(status === 'COMPLETED' ? [`phase ${step.roleId} ${phase}`] : []),
      ...skills.flatMap((one) =>
        one.state === 'done' ? `skill ${step.roleId} ${phase} ${one.skillId} ${one.level}` : [],
      ),
    ]),
  ]);

describe('whatever is done to a plan', () => {
  test('the histories reach every state, so the properties below are put to the test', async () => {
    const plans = (await fc.sample(histories, seeded)).flatMap((all) =>
      all.map(({ plan }) => plan),
    );
    const steps = plans.flatMap((plan) => plan.steps);
    const statesOf = (parts) => [...new Set(parts.map(({ status }) => status))].toSorted();
    expect(statesOf(plans)).toEqual(['COMPLETED', 'DRAFT', 'IN_PROGRESS']);
    expect(statesOf(steps)).toEqual(planStates.filter((one) => one !== 'FINISHED').toSorted());
    expect(statesOf(steps.flatMap(({ phases }) => phases))).toHaveLength(4);
  });

  test('steps and phases unlock in order, and the target stays last', () =>
    always(({ plan: { status, steps } }) => {
      const order = { DRAFT: /^N*(DL*)?$/, IN_PROGRESS: /^[CN]*IL*$/, COMPLETED: /^[CN]+$/ };
      expect(lettersOf(steps)).toMatch(order[status]);
      expect(steps.at(-1).roleId).toBe(3);
      expect(new Set(steps.map(({ roleId }) => roleId)).size).toBe(steps.length);
      const inStep = { DRAFT: /^D*$/, LOCKED: /^[LD]*$/, IN_PROGRESS: /^C*(IL*)?D*$/ };
      for (const step of steps)
        expect(lettersOf(step.phases)).toMatch(inStep[step.status] ?? /^C*$/);
    }));

  test('a missing skill is marked exactly when it is open in a phase, and it is open in only one', () =>
    always(({ plan }) => {
      for (const step of plan.steps) {
        const open = openSkillsOf(step).map(({ skillId }) => skillId);
        expect(new Set(open).size).toBe(open.length);
        for (const { skillId, isAlreadyInStep } of step.missingSkills)
          expect(isAlreadyInStep).toBe(open.includes(skillId));
        const held = skillsOf(step).map(({ skillId }) => skillId);
        expect(step.contents.filter(({ skillId }) => !held.includes(skillId))).toEqual([]);
      }
    }));

  test('an open skill is one whose level has not been reached', () =>
    always(({ plan, facts }) => {
      for (const one of plan.steps.flatMap(openSkillsOf))
        expect(facts.levels.get(one.skillId) ?? 0).toBeLessThan(one.level);
    }));

  test('a step becomes done only when every required skill is held', () =>
    always(({ before, plan, facts }) => {
      const wasDone = before.status === 'DRAFT' ? [] : doneIn(before);
      const lacking = plan.steps
        .filter((step) => isStepDone(step) && !wasDone.includes(`step ${step.roleId}`))
        .flatMap(({ roleId }) => facts.needs.get(roleId))
        .filter((one) => one.isRequired && (facts.levels.get(one.skillId) ?? 0) < one.level);
      expect(lacking).toEqual([]);
    }));

  test('no change in levels or requirements takes back what was earned', () =>
    always(({ before, plan, isEdit }) => {
      const earned = isEdit || before.status === 'DRAFT' ? [] : doneIn(before);
      expect(doneIn(plan)).toEqual(expect.arrayContaining(earned));
    }));

  test('advancing again changes nothing, and the plan-wide check passes only at the end', () =>
    always(({ plan, facts }) => {
      expect(advance(plan, facts)).toEqual(plan);
      expect(passesPlanCheck(plan.steps)).toBe(plan.steps.every(isStepDone));
    }));

  test('someone who reaches every level completes it', () =>
    always(({ plan, facts }) => {
      const levels = new Map([0, 1, 2, 3, 4, 5].map((id) => [id, 3]));
      const ended = plan.status === 'COMPLETED' ? plan : start(plan, { ...facts, levels });
      expect(ended.status).toBe('COMPLETED');
    }));
});

describe('the step builder', () => {
  const ids = fc.uniqueArray(fc.nat(6));

  test('a step replaces the one with its role, and otherwise comes last', () =>
    fc.assert(
      fc.property(ids, fc.nat(6), (roleIds, id) => {
        const step = { ...newStep(id), isNew: true };
        const steps = addStep(roleIds.map(newStep), step);
        expect(steps.map(({ roleId }) => roleId)).toEqual([...new Set([...roleIds, id])]);
        expect(steps.filter(({ isNew }) => isNew)).toEqual([step]);
      }),
      seeded,
    ));

  test('mentors and projects are added once, and removed by id', () =>
    fc.assert(
      fc.property(fc.array(fc.nat(4)), fc.nat(4), fc.boolean(), (added, gone, isMentor) => {
        const [list, other] = isMentor ? ['mentors', 'projects'] : ['projects', 'mentors'];
        const step = added.reduce((one, id) => addCompanion(one, list, id), newStep(1));
        const kept = [...new Set(added)].filter((id) => id !== gone).map((id) => ({ id }));
        expect(removeCompanion(step, list, gone)).toMatchObject({ [list]: kept, [other]: [] });
      }),
      seeded,
    ));

  test('a skill is replaced in its phase, moves to another, and takes an emptied phase with it', () => {
    const aim = (skillId, to) => [{ skillId, level: to, isForRole: false }];
    const shape = ({ phases }) =>
      phases.map(
        ({ phase, skills }) => `${phase}: ${skills.map((s) => `${s.skillId}@${s.level}`)}`,
      );
    const bare = {
      ...newStep(1),
      missingSkills: [{ skillId: 7, level: 2, isAlreadyInStep: false }],
    };
    const two = addSkills(addSkills(bare, null, aim(7, 2)), null, aim(8, 1));
    expect(two.missingSkills[0].isAlreadyInStep).toBe(true);
    expect(shape(addSkills(two, 1, aim(7, 3)))).toEqual(['1: 7@3', '2: 8@1']);
    expect(shape(addSkills(two, 2, aim(7, 2)))).toEqual(['2: 8@1,7@2']);
    expect(shape(removeSkill(two, 7))).toEqual(['2: 8@1']);
    expect(removeSkill(two, 7).missingSkills[0].isAlreadyInStep).toBe(false);
  });

  test('the current step, the phase for a new skill, progress, draft phases and editing', () => {
    const steps = stated('COMPLETED', 'NO_SKILL_GAPS', 'IN_PROGRESS', 'LOCKED');
    expect([currentStep(steps), currentStep(steps.slice(0, 2))]).toEqual([steps[2], steps[1]]);
    const phases = stated('COMPLETED', 'IN_PROGRESS', 'LOCKED', 'COMPLETED');
    expect([defaultPhase(phases), defaultPhase([phases[0]])]).toEqual([phases[2], phases[0]]);

    const plans = stated('DRAFT', 'IN_PROGRESS', 'COMPLETED', 'FINISHED');
    const where = (holds) => plans.filter(holds).map(({ status }) => status);
    const [draft, running] = plans;
    const started = ['IN_PROGRESS', 'COMPLETED', 'FINISHED'];
    expect(where((plan) => showsProgress(plan, running))).toEqual(started);
    expect(where((plan) => showsProgress(plan, draft))).toEqual([]);
    expect(where((plan) => hasDraftPhases({ ...plan, steps: [{ phases: [draft] }] }))).toEqual(
      started,
    );
    expect(where((plan) => hasDraftPhases({ ...plan, steps: [{ phases }] }))).toEqual([]);
    expect(where((plan) => isEditable(plan, running))).toEqual(['DRAFT', 'IN_PROGRESS']);
    expect(where((plan) => isEditable(plan, steps[3]))).toEqual([]);
    expect(where((plan) => isEditable(plan, steps[1]))).toEqual(['DRAFT']);
  });

  test('a role that requires nothing is missing its optional skills', () => {
    const plan = { status: 'DRAFT', steps: [newStep(0)] };
    const missing = (needs) => advance(plan, factsOf([needs])).steps[0].missingSkills;
    expect(missing([need(1, 2, false)])).toMatchObject([{ skillId: 1 }]);
    expect(missing([need(1, 2, false), need(2, 2)])).toMatchObject([{ skillId: 2 }]);
  });

  test('limits are named', () => {
    const steps = [1, 2, 3, 4, 5, 6].map(newStep);
    expect([limitPassed({ steps }), limitPassed({ steps: steps.slice(1) })]).toEqual([
      'steps',
      undefined,
    ]);
  });
});

describe('drafting', () => {
  const offers = fc.array(
    fc.record({
      minutes: fc.nat(90),
      skillIds: fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 4 }),
    }),
    { maxLength: 9 },
  );
  const covered = (some) => [...new Set(some.flatMap(({ skillIds }) => skillIds))].toSorted();
  const minutesOf = (some) => some.reduce((sum, { minutes }) => sum + minutes, 0);

  test('no other choice of content covers the same skills in less time', () =>
    fc.assert(
      fc.property(offers, (all) => {
        const choices = Array.from({ length: 2 ** all.length }, (_, bits) =>
          all.filter((_offer, index) => bits & (1 << index)),
        ).filter((choice) => covered(choice).length === covered(all).length);
        const cover = cheapestCover(all);
        expect(covered(cover)).toEqual(covered(all));
        expect(minutesOf(cover)).toBe(Math.min(...choices.map(minutesOf)));
      }),
      seeded,
    ));

  test('a catalogue too tangled to search through is still covered', () => {
    const tangle = Array.from({ length: 400 }, (_, n) => ({
      minutes: 30 + (n % 7),
      skillIds: [...new Set([n % 60, (n * 7 + 1) % 59, (n * 13 + 5) % 53])],
    }));
    expect(covered(cheapestCover(tangle))).toHaveLength(60);
  });

  test('every gap is in one phase, with those that share its content, and the untaught come last', () =>
    fc.assert(
      fc.property(offers, fc.array(fc.nat(30), { minLength: 10, maxLength: 10 }), (all, worth) => {
        const cover = cheapestCover(all);
        const gaps = worth.map((points, skillId) => ({
          skillId,
          points,
          isCovered: covered(cover).includes(skillId),
        }));
        const phases = intoPhases(gaps, cover);
        expect(phases.flat().toSorted((a, b) => a.skillId - b.skillId)).toEqual(gaps);
        expect(phases.at(-1)).toEqual(gaps.filter(({ isCovered }) => !isCovered));
        const phaseOf = (id) =>
          phases.findIndex((one) => one.some(({ skillId }) => skillId === id));
        for (const { skillIds } of cover) expect(new Set(skillIds.map(phaseOf)).size).toBe(1);
      }),
      seeded,
    ));

  test('what adds most for the time comes first', () => {
    const gaps = [10, 10, 30].map((points, skillId) => ({ skillId, points, isCovered: true }));
    const cover = [600, 10, 60].map((minutes, id) => ({ minutes, skillIds: [id] }));
    expect(intoPhases(gaps, cover)).toEqual([[gaps[1], gaps[2]], [gaps[0]]]);
  });
});
