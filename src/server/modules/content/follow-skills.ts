import { sql, type RawBuilder } from 'kysely';
import { levelRemoved, levelsRenumbered, skillsMerged } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';

type Sql = RawBuilder<unknown>;

/**
 * Rewrites the tags of drafts and versions. `newId` and `newLevel` are expressions of a tag's `id` and `level`. A version is
 * frozen, so its tags are kept beside it from their first change.
 */
async function retag({ db }: Context, newId: Sql, newLevel: Sql): Promise<void> {
  const tagsIn = (tags: Sql) =>
    sql`rows from (jsonb_to_recordset(${tags}) as (id bigint, level int)) with ordinality as tag (id, level, place)`;
  const isTouched = (tags: Sql) =>
    sql`exists (select from ${tagsIn(tags)} where (${newId}, ${newLevel}) <> (tag.id, tag.level))`;
  const rewritten = (tags: Sql) => sql`(
    select jsonb_agg(jsonb_build_object('id', id, 'level', level) order by place)
    from (select ${newId} as id, max(${newLevel}) as level, min(place) as place from ${tagsIn(tags)} group by 1) as joined
  )`;
  const [drafted, frozen] = [sql`fields -> 'skills'`, sql`coalesce(skills, content -> 'skills')`];

  // The card's version goes up, so that an editor who has it open cannot save the old tags back.
  await sql`
    with drafts as (
      update card_drafts set fields = jsonb_set(fields, '{skills}', ${rewritten(drafted)}) where ${isTouched(drafted)} returning card_id
    ),
    versions as (
      insert into card_version_skills
      select card_id, version, ${rewritten(frozen)} from card_versions left join card_version_skills using (card_id, version)
      where ${isTouched(frozen)}
      on conflict (card_id, version) do update set skills = excluded.skills returning card_id
    )
    update cards set version = version + 1 where id in (select card_id from drafts union select card_id from versions)
  `.execute(db);
}

export const followSkills = [
  skillsMerged.subscribe({
    name: 'content.merge-skills',
    inTransaction: true,
    async run(ctx, { fromId, intoId }) {
      await sql`
        with moved as (delete from card_skills where skill_id = ${fromId} returning *)
        insert into card_skills as kept (card_id, skill_id, level) select card_id, ${intoId}, level from moved
        on conflict (card_id, skill_id) do update set level = greatest(kept.level, excluded.level)
      `.execute(ctx.db);
      await retag(
        ctx,
        sql`case tag.id when ${fromId} then ${intoId} else tag.id end`,
        sql`tag.level`,
      );
    },
  }),
  levelRemoved.subscribe({
    name: 'content.move-level',
    inTransaction: true,
    async run({ db }, { level, intoLevel }) {
      await db
        .updateTable('cardSkills')
        .set({ level: intoLevel })
        .where('level', '=', level)
        .execute();
    },
  }),
  levelsRenumbered.subscribe({
    name: 'content.renumber-levels',
    inTransaction: true,
    run: (ctx, { newLevels }) => retag(ctx, sql`tag.id`, sql`(${newLevels}::int[])[tag.level]`),
  }),
];
