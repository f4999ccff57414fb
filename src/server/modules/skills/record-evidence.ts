import { sql, type RawBuilder } from 'kysely';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import type { EvidenceSource } from '#rules/skill-level.ts';
import { evidenceRecorded } from './events.ts';
import { checkSkillLevels } from './levels.ts';

interface NewEvidence {
  personId: number;
  skillId: number;
  level: number;
  source: EvidenceSource;
  originId?: number;
  originName?: string;
  /** Someone else who stands behind it, which makes it verified. */
  confirmedBy?: number | null;
  expiresAt?: Date | null;
  /** When it came about, if that was before now. */
  recordedAt?: Date;
}

/** Adds evidence. A piece from the same source and origin replaces the earlier one. */
export async function recordEvidence(
  outer: Context,
  pieces: readonly NewEvidence[],
): Promise<void> {
  const input = inputRows(pieces, {
    personId: 'bigint',
    skillId: 'bigint',
    level: 'smallint',
    source: 'text',
    originId: 'bigint',
    originName: 'text',
    confirmedBy: 'bigint',
    expiresAt: 'timestamptz',
    recordedAt: 'timestamptz',
  });
  const recording = sql`
    insert into skill_evidence (person_id, skill_id, level, source, origin_id, origin_name, confirmed_by, expires_at, recorded_at)
    select distinct on (person_id, present_id, source, origin_id)
      person_id, present_id, level, source, origin_id, origin_name, confirmed_by, expires_at, coalesce(recorded_at, ${outer.clock.now()})
    from ${input}
    -- The lock waits for a merge that is under way, so that nothing is recorded for a skill that has just gone.
    left join lateral (select coalesce(merged_into, id) as present_id from skills where id = skill_id for key share) skill on true
    order by person_id, present_id, source, origin_id, level desc
    on conflict (person_id, skill_id, source, origin_id)
    do update set level = excluded.level, origin_name = excluded.origin_name, recorded_at = excluded.recorded_at,
      confirmed_by = excluded.confirmed_by, expires_at = excluded.expires_at
  `;
  await transaction(outer, async (ctx) => {
    await recording.execute(ctx.db);
    const personIds = [...new Set(pieces.map(({ personId }) => personId))];
    await evidenceRecorded.publish(ctx, { personIds });
  });
}

/** Changes who stands behind evidence, and keeps its date. The query selects `id` and `confirmed_by`. */
export async function setConfirmers(ctx: Context, pieces: RawBuilder<unknown>): Promise<void> {
  await sql`
    update skill_evidence set confirmed_by = changed.confirmed_by from (${pieces}) as changed
    where skill_evidence.id = changed.id and skill_evidence.confirmed_by is distinct from changed.confirmed_by
  `.execute(ctx.db);
}

export function declareSkill(
  outer: UserContext,
  { skillId, level }: { skillId: number; level: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await checkSkillLevels(ctx, 'level', [{ id: skillId, level }]);
    await recordEvidence(ctx, [{ personId: ctx.actor.id, skillId, level, source: 'declared' }]);
  });
}

export async function undeclareSkill(
  ctx: UserContext,
  { skillId }: { skillId: number },
): Promise<void> {
  await ctx.db
    .deleteFrom('skillEvidence')
    .where('personId', '=', ctx.actor.id)
    .where('skillId', '=', skillId)
    .where('source', '=', 'declared')
    .execute();
}
