import { sql, type Selectable } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skills.ts';
import type { Context, UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { byName, inputRows, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import {
  countedEvidence,
  isExpired,
  levelFromEvidence,
  peerAverage,
  type Evidence,
} from '#rules/skill-level.ts';

type Piece = Evidence & { origin: { id: number; name: string } | null; isImported?: boolean };

export interface HeldSkill {
  /** 0 once all its evidence has expired. */
  level: number;
  /** Verified evidence supports the whole level. */
  isVerified: boolean;
  /** Newest first. Peers' ratings are one piece, their average. */
  evidence: (Piece & { status: contract.SkillEvidence['status'] })[];
}

/** One person's skills by id, each at the level that its evidence supports now. Too few peer ratings leave no trace in it. */
export async function findHeldSkills(
  ctx: Context,
  personId: number,
): Promise<Map<number, HeldSkill>> {
  return (await findSkillsHeldBy(ctx, [personId])).get(personId) ?? new Map();
}

/** As `findHeldSkills`, for a page of people. */
export async function findSkillsHeldBy(ctx: Context, personIds: readonly number[]) {
  const rows = await ctx.db
    .selectFrom('skillEvidence')
    .selectAll()
    .where(isAnyOf('personId', personIds))
    .orderBy('id', 'desc')
    .execute();
  const byPerson = [...Map.groupBy(rows, (row) => row.personId)];
  return new Map(byPerson.map(([personId, own]) => [personId, skillsIn(own, ctx.clock.now())]));
}

function skillsIn(rows: Selectable<Tables['skillEvidence']>[], now: Date) {
  const held = new Map<number, HeldSkill>();
  for (const [skillId, stored] of Map.groupBy(rows, (row) => row.skillId)) {
    const pieces = stored.map(
      ({ source, level, recordedAt, expiresAt, confirmedBy, originId, originName }) => ({
        source,
        level,
        recordedAt,
        expiresAt,
        isVerified: confirmedBy !== null,
        origin: originId === null ? null : { id: originId, name: originName ?? '' },
        ...(source === 'declared' && originName !== null && { isImported: true }),
      }),
    );
    const skill = weigh(pieces, now);
    if (skill.evidence.length > 0) held.set(skillId, skill);
  }
  return held;
}

function weigh(stored: Piece[], now: Date): HeldSkill {
  const average = peerAverage(stored, now);
  const pieces = [
    ...stored.filter(({ source }) => source !== 'peer'),
    ...(average ? [{ ...average, origin: null }] : []),
  ].toSorted((a, b) => b.recordedAt.getTime() - a.recordedAt.getTime());

  const level = levelFromEvidence(pieces, now);
  const counted = countedEvidence(pieces, now);
  return {
    level,
    isVerified: counted.some((piece) => piece.isVerified && piece.level === level),
    evidence: pieces.map((piece) => ({
      ...piece,
      status: isExpired(piece, now) ? 'expired' : counted.includes(piece) ? 'counts' : 'overruled',
    })),
  };
}

export async function listMySkills(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listMySkills>,
) {
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const latest = inputRows(
    [...held].map(([skillId, { evidence }]) => ({ skillId, at: evidence[0]?.recordedAt })),
    { skillId: 'bigint', at: 'timestamptz' },
  );
  let query = ctx.db
    .selectFrom('skills')
    .innerJoin(
      sql<{ skillId: number; at: Date }>`(select * from ${latest})`.as('latest'),
      'latest.skillId',
      'skills.id',
    )
    .select(['id', 'name', 'source', sql<boolean>`retired_at is not null`.as('isRetired')])
    .where(matchesSearch('search', input.q));
  if (input.sort === 'recent') query = query.orderBy('latest.at', 'desc');

  const { items, total } = await pageFrom(query.orderBy(byName('name')).orderBy('id'), input);
  return {
    total,
    items: items.map((skill) => {
      const { level = 0, isVerified = false, evidence = [] } = held.get(skill.id) ?? {};
      return {
        ...skill,
        level,
        isVerified,
        evidence,
        declaredLevel: evidence.find(({ source }) => source === 'declared')?.level ?? null,
      };
    }),
  };
}

/** The level in each, by skill id, as the match formula takes them. */
export const levelsIn = (held: ReadonlyMap<number, HeldSkill>) =>
  new Map([...held].map(([skillId, { level }]) => [skillId, level]));
