import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import type { EvidenceSource } from '#rules/skill-level.ts';

/**
 * Adds evidence that has its own date, and keeps any later piece from the same origin. The query selects `person_id, skill_id, level,
 * origin_id, origin_name, recorded_at, expires_at`, with one row for each person, skill and origin.
 */
export async function recordPastEvidence(
  ctx: Context,
  source: EvidenceSource,
  pieces: RawBuilder<unknown>,
): Promise<void> {
  await sql`
    insert into skill_evidence as kept (source, person_id, skill_id, level, origin_id, origin_name, recorded_at, expires_at)
    select ${source}, piece.* from (${pieces}) piece
    on conflict (person_id, skill_id, source, origin_id) do update
    set level = excluded.level, origin_name = excluded.origin_name, recorded_at = excluded.recorded_at, expires_at = excluded.expires_at,
      confirmed_by = excluded.confirmed_by
    where kept.recorded_at < excluded.recorded_at
  `.execute(ctx.db);
}

interface Origin {
  personId: number;
  source: EvidenceSource;
  originId: number;
}

export async function withdrawEvidence(ctx: Context, origin: Origin): Promise<void> {
  await ctx.db
    .deleteFrom('skillEvidence')
    .where((eb) => eb.and(origin))
    .execute();
}

export async function redateEvidence(
  ctx: Context,
  origin: Origin,
  dates: { recordedAt: Date; expiresAt: Date | null },
): Promise<void> {
  await ctx.db
    .updateTable('skillEvidence')
    .set(dates)
    .where((eb) => eb.and(origin))
    .execute();
}
