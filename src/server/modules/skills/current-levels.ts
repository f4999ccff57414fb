import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import { peersNeeded } from '#rules/skill-level.ts';

/**
 * A subquery with a row for each skill that someone holds now: `levelFromEvidence` in SQL, and a test holds the two together.
 * A join does not narrow it, so say whose levels or which skills in `among`, a condition on `person_id` and `skill_id` alone.
 * People who have left are included.
 */
export function currentLevels({ clock }: Context, among: RawBuilder<unknown> = sql`true`) {
  const isCurrent = sql`(${among}) and (expires_at is null or expires_at > ${clock.now()})`;
  return sql<{ personId: number; skillId: number; level: number; isVerified: boolean }>`(
    select person_id, skill_id, max(level) as level,
      max(level) = coalesce(max(level) filter (where is_verified), 0) as is_verified
    from (
      select *, max(recorded_at) filter (where source = 'manager') over (partition by person_id, skill_id) as rated_at
      from (
        select person_id, skill_id, source, level::int, confirmed_by is not null as is_verified, recorded_at
        from skill_evidence where source <> 'peer' and ${isCurrent}
        union all
        select person_id, skill_id, 'peer', floor(avg(level))::int, true, max(recorded_at)
        from skill_evidence where source = 'peer' and ${isCurrent}
        group by person_id, skill_id having count(*) >= ${sql.lit(peersNeeded)}
      ) as piece
    ) as dated
    where rated_at is null or (source = 'manager' and recorded_at = rated_at) or (is_verified and recorded_at > rated_at)
    group by person_id, skill_id
  )`;
}

interface OneSkill {
  skillId: RawBuilder<unknown>;
  /** A condition on `person_id`. */
  among?: RawBuilder<unknown>;
  isVerifiedOnly: boolean;
}

/**
 * A subquery with a row for each piece that counts towards one skill: `countedEvidence` in SQL. Someone's level is their highest.
 * It reads indexes in their own order and sorts nothing, so for very many people it is several times as quick as `currentLevels`.
 */
export function countedEvidenceFor(
  { clock }: Context,
  { skillId, among = sql`true`, isVerifiedOnly }: OneSkill,
) {
  const isCurrent = sql`skill_id = ${skillId} and (expires_at is null or expires_at > ${clock.now()})`;
  const current = sql`${isCurrent} and ${among}`;
  return sql<{ personId: number; level: number }>`(
    select person_id, level from skill_evidence left join (
      select person_id, max(recorded_at) as rated_at from skill_evidence where ${current} and source = 'manager' group by person_id
    ) as rated using (person_id)
    where ${current} and source <> 'peer' and ${isVerifiedOnly ? sql`confirmed_by is not null` : sql`true`}
      and (rated_at is null or (source = 'manager' and recorded_at = rated_at) or (confirmed_by is not null and recorded_at > rated_at))
    union all
    select person_id, floor(avg(level))::smallint from skill_evidence peer where ${current} and source = 'peer'
    group by person_id having count(*) >= ${sql.lit(peersNeeded)} and not exists (
      select from skill_evidence
      where ${isCurrent} and person_id = peer.person_id and source = 'manager' and recorded_at >= max(peer.recorded_at)
    )
    offset 0
  )`;
}
