import { sql, type RawBuilder } from 'kysely';
import {
  defaultLevel,
  findHeldSkills,
  levelsIn,
  listLevels,
  type HeldSkill,
} from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { computeMatch, type Requirement } from '#rules/match.ts';
import { suggestContent } from './suggest-content.ts';

const suggestionsPerSkill = 3;

interface NamedRequirement extends Requirement {
  name: string;
  relatedSkills: { id: number; name: string }[];
}

/** `needed` selects `skill_id`, `is_required` and `level`, which may be null. */
export async function readRequirements(
  ctx: Context,
  needed: RawBuilder<unknown>,
): Promise<NamedRequirement[]> {
  const { rows } = await sql<Omit<NamedRequirement, 'relatedSkillIds'>>`
    select skill_id, name, is_required, coalesce(level, ${await defaultLevel(ctx)}) as level, (
      select coalesce(json_agg(json_build_object('id', other.id, 'name', other.name) order by other.name), '[]')
      from related_skills join skills other on other.id = related_id where related_skills.skill_id = needed.skill_id
    ) as related_skills
    from (${needed}) as needed join skills on id = skill_id order by ${byName('name')}
  `.execute(ctx.db);
  return rows.map((row) => ({ ...row, relatedSkillIds: row.relatedSkills.map(({ id }) => id) }));
}

export const roleRequirements = (ctx: Context, roleId: number) =>
  readRequirements(ctx, sql`select * from job_role_skills where role_id = ${roleId}`);

/** One person's match, skill by skill. It names its skills and levels, so it can be stored and read after they change. */
export async function explainMatch(
  ctx: Context,
  requirements: readonly NamedRequirement[],
  held: ReadonlyMap<number, HeldSkill>,
) {
  const match = computeMatch(requirements, levelsIn(held));
  const skills = (match?.lines ?? []).map(({ requirement, related, ...line }) => ({
    ...line,
    id: requirement.skillId,
    name: requirement.name,
    isRequired: requirement.isRequired,
    neededLevel: requirement.level,
    related: related && {
      id: related.skillId,
      level: related.level,
      name: requirement.relatedSkills.find(({ id }) => id === related.skillId)?.name ?? '',
    },
    relatedIds: [...requirement.relatedSkillIds],
    evidence: held.get(requirement.skillId)?.evidence ?? [],
  }));
  return {
    score: match?.score ?? null,
    exactScore: match?.exactScore ?? null,
    level: match?.level ?? null,
    levelNames: (await listLevels(ctx)).map(({ name }) => name),
    skills,
  };
}

/** The actor's own match, with the content that would close each gap. */
export async function adviseOnMatch(ctx: UserContext, requirements: readonly NamedRequirement[]) {
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const match = await explainMatch(ctx, requirements, held);
  const suggestions =
    match.exactScore === null
      ? []
      : await suggestContent(ctx, requirements, held, match.exactScore);
  const skills = match.skills.map((line) => ({
    ...line,
    suggestions: suggestions
      .filter(({ credits }) => (credits.get(line.id) ?? 0) > line.credit)
      .slice(0, suggestionsPerSkill),
  }));
  return { ...match, skills, bestNextStep: suggestions[0] ?? null };
}
