import { sql } from 'kysely';
import { defaultLevel, findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { computeMatch } from '#rules/match.ts';
import { getJobRole } from './read-job-roles.ts';
import { suggestContent } from './suggest-content.ts';

const suggestionsPerSkill = 3;

export async function explainRoleMatch(ctx: UserContext, roleId: number) {
  await getJobRole(ctx, roleId);
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const rows = await ctx.db
    .selectFrom('jobRoleSkills as needed')
    .innerJoin('skills', 'skills.id', 'needed.skillId')
    .select([
      'skillId',
      'name',
      'isRequired',
      sql<number>`coalesce(level, ${await defaultLevel(ctx)})`.as('level'),
      sql<{ id: number; name: string }[]>`(
        select coalesce(json_agg(json_build_object('id', other.id, 'name', other.name) order by other.name), '[]')
        from related_skills join skills other on other.id = related_id where related_skills.skill_id = needed.skill_id
      )`.as('relatedSkills'),
    ])
    .where('roleId', '=', roleId)
    .orderBy(byName('name'))
    .execute();

  const requirements = rows.map((row) => ({
    ...row,
    relatedSkillIds: row.relatedSkills.map(({ id }) => id),
  }));
  const match = computeMatch(
    requirements,
    new Map([...held].map(([skillId, { level }]) => [skillId, level])),
  );
  if (!match) return { score: null, exactScore: null, level: null, skills: [], bestNextStep: null };

  const suggestions = await suggestContent(ctx, requirements, held, match.exactScore);
  const skills = match.lines.map(
    ({ requirement, heldLevel, related, credit, points, maxPoints }) => ({
      id: requirement.skillId,
      name: requirement.name,
      isRequired: requirement.isRequired,
      neededLevel: requirement.level,
      heldLevel,
      related: related && {
        id: related.skillId,
        level: related.level,
        name: requirement.relatedSkills.find(({ id }) => id === related.skillId)?.name ?? '',
      },
      evidence: held.get(requirement.skillId)?.evidence ?? [],
      points,
      maxPoints,
      suggestions: suggestions
        .filter(({ credits }) => (credits.get(requirement.skillId) ?? 0) > credit)
        .slice(0, suggestionsPerSkill),
    }),
  );
  return { ...match, skills, bestNextStep: suggestions[0] ?? null };
}
