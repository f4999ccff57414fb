import { sql } from 'kysely';
import { levelsRenumbered, skillsMerged } from '#modules/skills/api.ts';
import { jsonb } from '#platform/db/sql.ts';

const eachGain = sql`rows from (jsonb_to_recordset(gains) as (id bigint, name text, "levelBefore" int, "levelAfter" int))
  with ordinality as gain (id, name, before, after, place)`;
const asGains = sql`jsonb_agg(jsonb_build_object('id', id, 'name', name, 'levelBefore', before, 'levelAfter', after) order by place)`;

/** An enrolment remembers which skills its completion raised, and from which level to which. */
export const followSkills = [
  skillsMerged.subscribe({
    name: 'learning.merge-skills',
    inTransaction: true,
    async run({ db }, { fromId, intoId }) {
      await sql`
        update enrolments set gains = (
          select ${asGains} from (
            select skills.id, skills.name, max(before) as before, max(after) as after, min(place) as place
            from ${eachGain} join skills on skills.id = case gain.id when ${fromId} then ${intoId} else gain.id end
            group by skills.id
          ) as joined
        )
        where gains @> ${jsonb([{ id: fromId }])}
      `.execute(db);
    },
  }),
  levelsRenumbered.subscribe({
    name: 'learning.renumber-levels',
    inTransaction: true,
    async run({ db }, { newLevels }) {
      const renumbered = (level: 'before' | 'after') =>
        sql`coalesce((${newLevels}::int[])[${sql.ref(level)}], 0) as ${sql.ref(level)}`;
      await sql`
        update enrolments set gains = (
          select ${asGains} from (select id, name, place, ${renumbered('before')}, ${renumbered('after')} from ${eachGain}) as moved
        )
        where gains <> '[]'
      `.execute(db);
    },
  }),
];
