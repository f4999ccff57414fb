import { sql } from 'kysely';
import {
  defaultLevel,
  levelRemoved,
  levelsRenumbered,
  retirementChanged,
  skillsMerged,
} from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';

export async function recountSkills({ db }: Context, ids: number[]): Promise<void> {
  await sql`
    update opportunities set (required_count, optional_count) = (
      select count(*) filter (where is_required), count(*) filter (where not is_required)
      from opportunity_skills where opportunity_id = opportunities.id and not is_retired
    )
    where ${isAnyOf('id', ids)}
  `.execute(db);
}

/** A new version makes an open form reload, which would otherwise bring back what was there. */
async function afterChange(ctx: Context, skillId: number): Promise<void> {
  const ids = await idsFrom(
    ctx.db,
    sql`
      update opportunity_skills set is_retired = (select retired_at is not null from skills where id = skill_id)
      where skill_id = ${skillId} returning opportunity_id
    `,
  );
  await recountSkills(ctx, ids);
  await sql`update opportunities set version = version + 1 where ${isAnyOf('id', ids)}`.execute(
    ctx.db,
  );
}

export const followSkills = [
  skillsMerged.subscribe({
    name: 'opportunities.merge-skills',
    inTransaction: true,
    async run(ctx, { fromId, intoId }) {
      const middle = await defaultLevel(ctx);
      // Where both were needed, the stricter of the two holds.
      await sql`
        with moved as (delete from opportunity_skills where skill_id = ${fromId} returning *)
        insert into opportunity_skills as kept select opportunity_id, ${intoId}, is_required, level from moved
        on conflict (opportunity_id, skill_id) do update set
          is_required = kept.is_required or excluded.is_required,
          level = case when coalesce(kept.level, ${middle}) >= coalesce(excluded.level, ${middle}) then kept.level else excluded.level end
      `.execute(ctx.db);
      await afterChange(ctx, intoId);
    },
  }),
  retirementChanged.subscribe({
    name: 'opportunities.follow-retirement',
    inTransaction: true,
    run: (ctx, { skillId }) => afterChange(ctx, skillId),
  }),
  levelRemoved.subscribe({
    name: 'opportunities.move-level',
    inTransaction: true,
    async run({ db }, { level, intoLevel }) {
      await db
        .updateTable('opportunitySkills')
        .set({ level: intoLevel })
        .where('level', '=', level)
        .execute();
    },
  }),
  levelsRenumbered.subscribe({
    name: 'opportunities.renumber-levels',
    inTransaction: true,
    async run({ db }) {
      await sql`update opportunities set version = version + 1`.execute(db);
    },
  }),
];
