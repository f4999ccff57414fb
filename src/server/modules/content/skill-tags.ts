import { sql } from 'kysely';
import { skillsMerged } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';

/** A tag that stays as it was keeps its confirmation. */
export async function writeSkillTags(
  { db }: Context,
  cardId: number,
  skills: readonly { id: number; level: number }[],
): Promise<void> {
  const input = inputRows(skills, { id: 'bigint', level: 'smallint' });
  await sql`
    delete from card_skills where card_id = ${cardId} and (skill_id, level) not in (select id, level from ${input})
  `.execute(db);
  await sql`
    insert into card_skills (card_id, skill_id, level) select ${cardId}, id, level from ${input} on conflict do nothing
  `.execute(db);
}

/** Confirms those of a card's tags that are not yet, or with no curator takes every confirmation back. */
export async function setTagsConfirmed(ctx: Context, cardId: number, curatorId: number | null) {
  await ctx.db
    .updateTable('cardSkills')
    .set({ confirmedBy: curatorId, confirmedAt: curatorId ? ctx.clock.now() : null })
    .where('cardId', '=', cardId)
    .where('confirmedBy', curatorId ? 'is' : 'is not', null)
    .execute();
}

/** Of two tags that become one, the higher brings its confirmation, or its lack of one. It must run before the tags move. */
export const carryConfirmations = skillsMerged.subscribe({
  name: 'content.carry-confirmations',
  inTransaction: true,
  async run({ db }, { fromId, intoId }) {
    await sql`
      insert into card_skills as kept (card_id, skill_id, level, confirmed_by, confirmed_at)
      select card_id, ${intoId}, level, confirmed_by, confirmed_at from card_skills where skill_id = ${fromId}
      on conflict (card_id, skill_id) do update set confirmed_by = excluded.confirmed_by, confirmed_at = excluded.confirmed_at
      where (excluded.level, excluded.confirmed_by is not null) > (kept.level, kept.confirmed_by is not null)
    `.execute(db);
  },
});
