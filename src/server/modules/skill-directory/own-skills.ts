import { sql } from 'kysely';
import { defaultLevel, findHeldSkills } from '#modules/skills/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import { neededLevel } from './one-skill.ts';
import { maySeeRoles } from './policy.ts';

const staleAfterDays = 365;

export async function getOwnStanding(ctx: UserContext, { skillId }: { skillId: number }) {
  const { level = 0, evidence = [] } = (await findHeldSkills(ctx, ctx.actor.id)).get(skillId) ?? {};
  const goal = await ctx.db
    .selectFrom('learningGoals')
    .select('level')
    .where((eb) => eb.and({ personId: ctx.actor.id, skillId }))
    .executeTakeFirst();
  return { level, evidence, goal: goal?.level ?? null };
}

export async function listSkillsToReview(ctx: UserContext) {
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const skills = ctx.db
    .selectFrom('skills')
    .select(['skills.id', 'name', 'source'])
    .where('retiredAt', 'is', null)
    .orderBy(byName('name'));
  const withEvidence = <Skill extends { id: number }>(skill: Skill) => {
    const { level = 0, evidence = [] } = held.get(skill.id) ?? {};
    return { ...skill, level, evidence };
  };

  const ofRole = await skills
    .innerJoin('jobRoleSkills as need', 'need.skillId', 'skills.id')
    .select(neededLevel(await defaultLevel(ctx)).as('neededLevel'))
    .where('roleId', '=', sql<number>`(select job_role_id from people where id = ${ctx.actor.id})`)
    .where('isRequired', '=', true)
    .where(sql.val(await maySeeRoles(ctx)))
    .execute();

  const cutOff = fromNow(ctx.clock, -staleAfterDays, 'days');
  const staleIds = [...held]
    .filter(([, { evidence }]) => evidence.every(({ recordedAt }) => recordedAt < cutOff))
    .map(([id]) => id);
  const stale = await skills.where(isAnyOf('skills.id', staleIds)).execute();
  return { ofRole: ofRole.map(withEvidence), stale: stale.map(withEvidence) };
}
