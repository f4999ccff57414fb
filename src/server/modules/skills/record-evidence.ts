import { sql } from 'kysely';
import type { Context, UserContext } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import type { EvidenceSource } from '#rules/skill-level.ts';
import { checkSkillLevels } from './levels.ts';

interface NewEvidence {
  personId: number;
  skillId: number;
  level: number;
  source: EvidenceSource;
  originId?: number;
  originName?: string;
}

/** Adds evidence. A piece from the same source and origin replaces the earlier one. */
export async function recordEvidence(ctx: Context, pieces: readonly NewEvidence[]): Promise<void> {
  const input = inputRows(pieces, {
    personId: 'bigint',
    skillId: 'bigint',
    level: 'smallint',
    source: 'text',
    originId: 'bigint',
    originName: 'text',
  });
  await sql`
    insert into skill_evidence (person_id, skill_id, level, source, origin_id, origin_name, recorded_at)
    select input.*, ${ctx.clock.now()} from ${input}
    on conflict (person_id, skill_id, source, origin_id)
    do update set level = excluded.level, origin_name = excluded.origin_name, recorded_at = excluded.recorded_at
  `.execute(ctx.db);
}

export async function declareSkill(
  ctx: UserContext,
  { skillId, level }: { skillId: number; level: number },
): Promise<void> {
  await checkSkillLevels(ctx, 'level', [{ id: skillId, level }]);
  await recordEvidence(ctx, [{ personId: ctx.actor.id, skillId, level, source: 'declared' }]);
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
