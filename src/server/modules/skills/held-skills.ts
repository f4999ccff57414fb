import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skills.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { levelFromEvidence, type Evidence } from '#rules/skill-level.ts';

export interface HeldSkill {
  level: number;
  /** Newest first. */
  evidence: (Evidence & { origin: { id: number; name: string } | null })[];
}

/** One person's skills by id, each at the level that its evidence supports now. */
export async function findHeldSkills(
  ctx: Context,
  personId: number,
): Promise<Map<number, HeldSkill>> {
  const rows = await ctx.db
    .selectFrom('skillEvidence')
    .selectAll()
    .where('personId', '=', personId)
    .orderBy('recordedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();

  const held = new Map<number, HeldSkill>();
  for (const [skillId, pieces] of Map.groupBy(rows, (row) => row.skillId)) {
    const evidence = pieces.map(
      ({ source, level, recordedAt, expiresAt, confirmedBy, originId, originName }) => ({
        source,
        level,
        recordedAt,
        expiresAt,
        isVerified: confirmedBy !== null,
        origin: originId === null ? null : { id: originId, name: originName ?? '' },
      }),
    );
    held.set(skillId, { level: levelFromEvidence(evidence, ctx.clock.now()), evidence });
  }
  return held;
}

export async function listMySkills(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listMySkills>,
) {
  const latest = ctx.db
    .selectFrom('skillEvidence')
    .select((eb) => ['skillId', eb.fn.max('recordedAt').as('recordedAt')])
    .where('personId', '=', ctx.actor.id)
    .groupBy('skillId')
    .as('latest');
  let query = ctx.db
    .selectFrom('skills')
    .innerJoin(latest, 'latest.skillId', 'skills.id')
    .select(['id', 'name', 'source'])
    .where(matchesSearch('search', input.q));
  if (input.sort === 'recent') query = query.orderBy('latest.recordedAt', 'desc');

  const { items, total } = await pageFrom(query.orderBy(byName('name')).orderBy('id'), input);
  const held = await findHeldSkills(ctx, ctx.actor.id);
  return {
    total,
    items: items.map((skill) => {
      const { level = 0, evidence = [] } = held.get(skill.id) ?? {};
      return {
        ...skill,
        level,
        evidence,
        declaredLevel: evidence.find(({ source }) => source === 'declared')?.level ?? null,
      };
    }),
  };
}
