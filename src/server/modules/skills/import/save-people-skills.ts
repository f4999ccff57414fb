import { sql } from 'kysely';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { analyse, inputRows } from '#platform/db/sql.ts';
import type { EditionMerger } from './editions.ts';

export interface PersonSkill {
  personId: number;
  skillId: number;
  level: number;
  file: string;
}

/**
 * Records levels as people's own declarations, which they can change or remove, and leaves alone those that they have. Such a
 * declaration has its file as `origin_name`, until the person declares the skill themselves. Give each person and skill once.
 */
export async function savePeopleSkills(
  { db, clock }: Context,
  skills: PersonSkill[],
  merger: EditionMerger,
): Promise<void> {
  for (const batch of inBatches(skills, 10_000)) {
    const { rows } = await sql<{ kept: number }>`
      with given as (
        select input.*, declared.level as declared_level,
          case when declared.id is null then earlier.person_id is not null else declared.origin_name is null end as is_edited
        from ${inputRows(batch, { personId: 'bigint', skillId: 'bigint', level: 'smallint', file: 'text' })}
        -- Looked up row by row: with statistics that lag behind the batches, a plain join can take quadratic time.
        left join lateral (
          select person_id from imported_person_skills where person_id = input.person_id and skill_id = input.skill_id limit 1
        ) earlier on true
        left join lateral (
          select id, level, origin_name from skill_evidence
          where person_id = input.person_id and skill_id = input.skill_id and source = 'declared' and origin_id is null limit 1
        ) declared on true
      ),
      noted as (insert into imported_person_skills select person_id, skill_id from given on conflict do nothing),
      saved as (
        insert into skill_evidence as kept (person_id, skill_id, level, source, origin_name, recorded_at)
        select person_id, skill_id, level, 'declared', file, ${clock.now()} from given
        where not is_edited and level is distinct from declared_level
        on conflict (person_id, skill_id, source, origin_id) do update
        set level = excluded.level, origin_name = excluded.origin_name, recorded_at = excluded.recorded_at
        where kept.origin_name is not null
      )
      select count(*) as kept from given where is_edited and level is distinct from declared_level
    `.execute(db);
    merger.keptEdits += rows[0]?.kept ?? 0;
  }
  if (skills.length > 0) await analyse(db, 'skillEvidence', 'importedPersonSkills');
}
