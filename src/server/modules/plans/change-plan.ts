import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import { checkSkillLevels } from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { applyChange, refusalOf, type Change } from '#rules/plan-builder.ts';
import { checkCompanion } from './companions.ts';
import { refuseIfClosed, saveEdit, withOwnPlan, type Opened } from './open-plan.ts';
import { readCards, stateOf } from './planned-cards.ts';

type Asked<Type> = Extract<contract.PlanChange, { type: Type }>;
type ContentKey = Record<'roleId' | 'skillId' | 'cardId', number>;

/** A plan can aim at the organisation's own roles, and at one's present role even if that is only in the library. */
export async function checkRoles(ctx: UserContext, field: string, ids: number[]): Promise<void> {
  const own = ctx.db.selectFrom('people').select('jobRoleId').where('id', '=', ctx.actor.id);
  const known = await ctx.db
    .selectFrom('jobRoles')
    .select('id')
    .where(isAnyOf('id', ids))
    .where((eb) => eb.or([eb('isAdopted', '=', true), eb('id', '=', own)]))
    .execute();
  if (known.length < new Set(ids).size) throw invalidField(field, 'unknownItem');
}

export async function checkContent(ctx: Context, { row }: Opened, cardId: number): Promise<void> {
  const card = (await readCards(ctx, row.personId, [cardId])).get(cardId);
  if (!card?.isAvailable || !card.isVisible) throw new Problem('planContentClosed');
}

const findContent = ({ plan }: Opened, { roleId, skillId, cardId }: ContentKey) =>
  plan.steps
    .find((step) => step.roleId === roleId)
    ?.contents.find((one) => one.skillId === skillId && one.cardId === cardId);

/** The state of a card under a skill, if it is there. */
export async function standingOf(ctx: Context, opened: Opened, key: ContentKey) {
  const content = findContent(opened, key);
  const card = content && (await readCards(ctx, opened.row.personId, [key.cardId])).get(key.cardId);
  return card && stateOf(content, card);
}

export async function commit(ctx: Context, opened: Opened, change: Change): Promise<void> {
  const refusal = refusalOf(opened.plan, change);
  if (refusal) throw new Problem(refusal);
  await saveEdit(ctx, opened, applyChange(opened.plan, change));
}

async function checkedSkills(ctx: Context, { facts }: Opened, change: Asked<'addSkills'>) {
  const asked = [...new Map(change.skills.map((one) => [one.id, one])).values()];
  await checkSkillLevels(ctx, 'change.skills', asked);
  const needs = facts.needs.get(change.roleId) ?? [];
  const skills = asked.map(({ id: skillId, level }) => {
    const needed = needs.find((need) => need.skillId === skillId)?.level ?? 0;
    return { skillId, level: Math.max(level, needed), isForRole: needed >= level };
  });
  const reached = skills.find(({ skillId, level }) => (facts.levels.get(skillId) ?? 0) >= level);
  if (!reached) return skills;
  const skill = ctx.db.selectFrom('skills').select('name').where('id', '=', reached.skillId);
  throw new Problem('planSkillReached', await skill.executeTakeFirstOrThrow());
}

/** Checks what the pure rules cannot know. */
async function check(
  ctx: UserContext,
  opened: Opened,
  asked: contract.PlanChange,
): Promise<Change> {
  switch (asked.type) {
    case 'addStep':
      if (opened.row.kind === 'skills') throw new Problem('planRouteFixed');
      await checkRoles(ctx, 'change.roleId', [asked.roleId]);
      return asked;
    case 'addSkills':
      return { ...asked, skills: await checkedSkills(ctx, opened, asked) };
    case 'addCompanion':
      await checkCompanion(ctx, asked.list, asked.id);
      return asked;
    case 'addContent':
    case 'removeContent': {
      const standing = await standingOf(ctx, opened, asked);
      if (standing === 'ASSIGNED') throw new Problem('planContentAssigned');
      if (asked.type === 'addContent') await checkContent(ctx, opened, asked.cardId);
      else if (!standing) throw new Problem('planChanged');
      const status = asked.type === 'addContent' ? 'ADDED' : 'REMOVED';
      const byId = findContent(opened, asked)?.byId ?? null;
      return { ...asked, type: 'setContent', status, byId };
    }
    default:
      return asked;
  }
}

export const changePlan = (
  outer: UserContext,
  { id, change }: CheckedInput<typeof contract.changePlan>,
) =>
  withOwnPlan(outer, id, async (ctx, opened) => {
    refuseIfClosed(opened);
    await commit(ctx, opened, await check(ctx, opened, change));
  });
