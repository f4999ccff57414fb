import { isDeepStrictEqual } from 'node:util';
import { levelsAfter } from '#modules/matching/api.ts';
import { listGoals } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import type { Levels } from '#rules/match.ts';
import { addCompanion, addSkills, setContent, type NewSkill } from '#rules/plan-builder.ts';
import { cheapestCover, intoPhases } from '#rules/plan-draft.ts';
import { gapsTo, withLevels } from '#rules/plan-progress.ts';
import { idsOf, isStepDone, openSkillsOf, planLimits, skillsOf, type Step } from '#rules/plans.ts';
import { bestMentor, bestProject, describeCompanions, liveCompanions } from './companions.ts';
import { findOffers } from './find-content.ts';
import { refuseIfClosed, saveEdit, withOwnPlan, type Opened } from './open-plan.ts';
import { cardsAhead, readCardsOf } from './planned-cards.ts';

type Gap = NewSkill & { points: number };

/** Someone who has the role already is also offered its optional skills, and their own learning goals. */
async function gapsFor(ctx: UserContext, opened: Opened, step: Step, levels: Levels) {
  const isOwnRole = opened.row.kind === 'skills';
  const gaps: Gap[] = gapsTo(opened.facts.needs.get(step.roleId) ?? [], levels)
    .filter(({ isMissing, points }) => isMissing || (isOwnRole && points > 0))
    .map(({ skillId, level, points }) => ({ skillId, level, points, isForRole: true }));
  if (isOwnRole)
    for (const { id: skillId, level, heldLevel } of (await listGoals(ctx)).items)
      if (heldLevel < level && !idsOf(gaps).includes(skillId))
        gaps.push({ skillId, level, points: 0, isForRole: false });
  const open = idsOf(openSkillsOf(step));
  const room = planLimits.skillsPerStep - skillsOf(step).length;
  return gaps.filter(({ skillId }) => !open.includes(skillId)).slice(0, Math.max(room, 0));
}

/** What the steps so far will have given: with their content alone, and with all their skills reached. */
async function expectedAfter(ctx: UserContext, { row, facts }: Opened, steps: Step[]) {
  const cards = await readCardsOf(ctx, row.personId, steps);
  const ahead = steps.flatMap((step) => cardsAhead(step, idsOf(openSkillsOf(step)), cards));
  const fromContent = levelsAfter(ctx, facts.held, ahead);
  return {
    cardIds: ahead.map(({ card }) => card.id),
    fromContent,
    planned: withLevels(fromContent, steps.flatMap(openSkillsOf)),
  };
}

/** Adds the gaps as new phases, and content for them and for any open skill that lacks it. */
async function addLearning(ctx: UserContext, opened: Opened, earlier: Step[], step: Step) {
  const { planned } = await expectedAfter(ctx, opened, earlier);
  const gaps = await gapsFor(ctx, opened, step, planned);
  const { fromContent, cardIds } = await expectedAfter(ctx, opened, [...earlier, step]);
  const unserved = openSkillsOf(step).filter(
    ({ skillId, level }) => (fromContent.get(skillId) ?? 0) < level,
  );
  const offers = await findOffers(
    [ctx, opened.row.personId, opened.facts.held, [...gaps, ...unserved]],
    {
      free: cardIds,
      // What the owner removed, or has yet to answer, is theirs to decide.
      passedOver: step.contents
        .filter(({ status }) => status === 'REMOVED' || status === 'RECOMMENDED')
        .map(({ cardId }) => cardId),
    },
  );
  const cover = cheapestCover(offers.map((offer) => ({ ...offer, skillIds: idsOf(offer.skills) })));
  const taught = withLevels(
    new Map(),
    cover.flatMap(({ skills }) => skills),
  );

  const weighed = gaps.map((gap) => ({ ...gap, isCovered: taught.get(gap.skillId) === gap.level }));
  let drafted = step;
  for (const phase of intoPhases(weighed, cover)) {
    const skills = phase.map(({ skillId, level, isForRole }) => ({ skillId, level, isForRole }));
    drafted = addSkills(drafted, null, skills);
  }
  for (const { cardId, skillIds } of cover)
    for (const skillId of skillIds)
      if (!step.contents.some((one) => one.cardId === cardId && one.skillId === skillId))
        drafted = setContent(drafted, { skillId, cardId, status: 'ADDED', byId: null });
  return drafted;
}

/** A step that has no mentor or project to go on with gets the best one, if any suits. */
async function addCompanions(ctx: UserContext, earlier: Step[], step: Step) {
  const live = liveCompanions(step, await describeCompanions(ctx, ctx.actor.id, [step]));
  const skillIds = idsOf(openSkillsOf(step));
  let drafted = step;
  for (const [list, findBest, used] of [
    ['mentors', bestMentor, step.mentors],
    ['projects', bestProject, [...earlier, step].flatMap(({ projects }) => projects)],
  ] as const) {
    if (live[list].length > 0 || step[list].length >= planLimits.companions) continue;
    const passedOver = used.map(({ id }) => id);
    const id = await findBest(ctx, skillIds, passedOver);
    if (id) drafted = addCompanion(drafted, list, id);
  }
  return drafted;
}

export const draftPlan = (outer: UserContext, { id }: { id: number }) =>
  withOwnPlan(outer, id, async (ctx, opened) => {
    refuseIfClosed(opened);
    const { plan } = opened;
    const steps: Step[] = [];
    for (const step of plan.steps)
      steps.push(
        plan.status !== 'DRAFT' && isStepDone(step)
          ? step
          : await addCompanions(ctx, steps, await addLearning(ctx, opened, steps, step)),
      );
    await saveEdit(ctx, opened, { ...plan, steps });
    return { isChanged: !isDeepStrictEqual(steps, plan.steps) };
  });
