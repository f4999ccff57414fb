import { sql } from 'kysely';
import { levelRemoved, skillsMerged } from '#modules/skills/api.ts';

export const followTaxonomy = [
  skillsMerged.subscribe({
    name: 'skill-assessments.follow-merge',
    inTransaction: true,
    async run({ db }, { fromId, intoId }) {
      await db
        .updateTable('skillRatings')
        .set({ skillId: intoId })
        .where('skillId', '=', fromId)
        .execute();
      await sql`
        with moved as (delete from rating_request_skills where skill_id = ${fromId} returning request_id)
        insert into rating_request_skills select request_id, ${intoId} from moved on conflict do nothing
      `.execute(db);
    },
  }),
  levelRemoved.subscribe({
    name: 'skill-assessments.follow-levels',
    inTransaction: true,
    async run({ db }, { level, intoLevel }) {
      await db
        .updateTable('skillRatings')
        .set({ level: intoLevel })
        .where('level', '=', level)
        .execute();
    },
  }),
];
