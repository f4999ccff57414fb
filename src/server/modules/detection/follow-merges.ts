import { sql } from 'kysely';
import { skillsMerged } from '#modules/skills/api.ts';

export const followMerges = skillsMerged.subscribe({
  name: 'detection.follow-merges',
  inTransaction: true,
  async run({ db }, { fromId, intoId }) {
    await sql`
      with moved as (delete from skill_suggestions where skill_id = ${fromId} returning *)
      insert into skill_suggestions (skill_id, person_id, source, origin_name, excerpt, strength, created_at)
      select ${intoId}, person_id, source, origin_name, excerpt, strength, created_at from moved
      on conflict do nothing
    `.execute(db);
    await sql`
      with moved as (delete from dismissed_skills where skill_id = ${fromId} returning *)
      insert into dismissed_skills (skill_id, subject_type, subject_id, dismissed_at)
      select ${intoId}, subject_type, subject_id, dismissed_at from moved
      on conflict do nothing
    `.execute(db);
  },
});
