import { sql } from 'kysely';
import type { OwnSuggestion } from '#contract/detection.ts';
import type { Context } from '#platform/context.ts';
import { findSkills } from './find-skills.ts';
import { roleFinder } from './titles/find-roles.ts';

const mostFromRole = 6;

/** By skill: those that someone's job title names, and then the chief ones of their role, or of the role that the title clearly means. */
export async function suggestFromTitle(ctx: Context, personId: number) {
  const reasons = new Map<number, Omit<OwnSuggestion, 'skill'>>();
  const { jobTitle, jobRoleId } = await ctx.db
    .selectFrom('people')
    .select(['jobTitle', 'jobRoleId'])
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();
  if (!jobTitle) return reasons;

  for (const { skillId, excerpt } of await findSkills(ctx, jobTitle))
    reasons.set(skillId, { source: 'title', originName: null, excerpt });

  const roleId = jobRoleId ?? (await roleFinder(ctx)).clearRole(jobTitle);
  if (roleId === undefined) return reasons;

  const needed = await ctx.db
    .selectFrom('jobRoleSkills as need')
    .innerJoin('jobRoles as role', 'role.id', 'need.roleId')
    .select(['skillId', 'title'])
    .where('roleId', '=', roleId)
    .where('isRequired', '=', true)
    .orderBy('level', (order) => order.desc().nullsLast())
    .orderBy(sql`(select count(*) from job_role_skills where skill_id = need.skill_id)`, 'desc')
    .orderBy('skillId')
    .limit(mostFromRole)
    .execute();
  const excerpt = [{ text: jobTitle, isMarked: true }];
  for (const { skillId, title } of needed)
    if (!reasons.has(skillId)) reasons.set(skillId, { source: 'role', originName: title, excerpt });
  return reasons;
}
