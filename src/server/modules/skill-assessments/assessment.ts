import { sql } from 'kysely';
import { colleague } from '#modules/people/api.ts';
import { defaultLevel, findHeldSkills } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, isAnyOf, namedOrNull } from '#platform/db/sql.ts';
import { skillTypes, type SkillType } from '#rules/skill-assessments.ts';
import type { EvidenceSource } from '#rules/skill-level.ts';

interface Wanted {
  skillId: number;
  skillType: SkillType;
  requiredLevel: number | null;
  isOptional?: boolean;
}

const findReviews = ({ db }: Context, personId: number) =>
  db
    .selectFrom('skillRatings as rating')
    .innerJoin('people as manager', 'manager.id', 'rating.raterId')
    .distinctOn('skillId')
    .select(['skillId', 'comment', 'ratedAt as at', namedOrNull('manager').$notNull().as('by')])
    .where('personId', '=', personId)
    .where('role', '=', 'manager')
    .orderBy('skillId')
    .orderBy('rating.id', 'desc')
    .execute();

async function findRoleSkills(ctx: Context, roleId: number): Promise<Wanted[]> {
  const middle = await defaultLevel(ctx);
  const rows = await ctx.db
    .selectFrom('jobRoleSkills')
    .select(['skillId', 'level', 'isRequired'])
    .where('roleId', '=', roleId)
    .execute();
  return rows.map(({ skillId, level, isRequired }) => ({
    skillId,
    skillType: 'job_role_skill',
    requiredLevel: level ?? middle,
    isOptional: !isRequired,
  }));
}

/** A person's role skills and own skills, and whichever others the reader may know of, with each one's ratings. */
export async function findAssessment(ctx: Context, personId: number, others: Wanted[]) {
  const { person, role } = await ctx.db
    .selectFrom('people as person')
    .select([
      colleague.as('person'),
      sql<{ id: number; title: string } | null>`(
        select json_build_object('id', id, 'title', title) from job_roles where id = person.job_role_id
      )`.as('role'),
    ])
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();
  const held = await findHeldSkills(ctx, personId);
  const reviews = await findReviews(ctx, personId);

  const rank = ({ skillType }: Wanted) => skillTypes.indexOf(skillType);
  const wanted: Wanted[] = [
    ...(role ? await findRoleSkills(ctx, role.id) : []),
    ...[...held.keys()].map((skillId) => ({
      skillId,
      skillType: 'user_skill' as const,
      requiredLevel: null,
    })),
    ...others,
  ];
  const reasons = new Map(
    wanted.toSorted((a, b) => rank(b) - rank(a)).map((one) => [one.skillId, one]),
  );
  const named = await ctx.db
    .selectFrom('skills')
    .select(['id', 'name', 'source'])
    .where(isAnyOf('id', [...reasons.keys()]))
    .where('retiredAt', 'is', null)
    .orderBy(byName('name'))
    .execute();

  const skills = named.flatMap((skill) => {
    const { id } = skill;
    const reason = reasons.get(id);
    if (!reason) return [];
    const { level = 0, isVerified = false, evidence = [] } = held.get(id) ?? {};
    const from = (source: EvidenceSource) =>
      evidence.find((piece) => piece.source === source && piece.status !== 'expired');
    return {
      isOptional: false,
      ...reason,
      ...skill,
      level,
      isVerified,
      selfLevel: from('declared')?.level ?? null,
      peerLevel: from('peer')?.level ?? null,
      peerCount: from('peer')?.peerCount ?? null,
      managerLevel: from('manager')?.level ?? null,
      review: reviews.find(({ skillId }) => skillId === id) ?? null,
    };
  });
  return {
    person,
    role,
    skills: skills.toSorted(
      (a, b) => rank(a) - rank(b) || Number(a.isOptional) - Number(b.isOptional),
    ),
  };
}
