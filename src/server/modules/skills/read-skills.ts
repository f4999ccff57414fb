import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';

export const firstCategory = sql`(select min(category_id) from skill_category_links where skill_id = skills.id)`;

export async function getSkill(ctx: Context, { id }: { id: number }) {
  const linked = (table: string, from: string, to: string) => sql<{ id: number; name: string }[]>`(
    select coalesce(json_agg(json_build_object('id', other.id, 'name', other.name) order by other.name collate "und-x-icu"), '[]')
    from ${sql.table(table)} link join skills other on other.id = link.${sql.ref(to)}
    where link.${sql.ref(from)} = skills.id and other.retired_at is null
  )`;
  const categoryPath = sql<string[]>`array(
    with recursive path as (
      select parent_id, name, 0 as depth from skill_categories where id = ${firstCategory}
      union all
      select parent.parent_id, parent.name, depth + 1 from skill_categories parent join path on parent.id = path.parent_id where depth < 20
    )
    select name from path order by depth desc
  )`;

  return found(
    await ctx.db
      .selectFrom('skills')
      .select([
        'id',
        'name',
        'description',
        'source',
        'alternativeLabels',
        sql<boolean>`retired_at is not null`.as('isRetired'),
        categoryPath.as('categoryPath'),
        linked('broaderSkills', 'skillId', 'broaderId').as('broader'),
        linked('broaderSkills', 'broaderId', 'skillId').as('narrower'),
        linked('relatedSkills', 'skillId', 'relatedId').as('related'),
      ])
      .where(
        'id',
        '=',
        sql<number>`(select coalesce(merged_into, id) from skills where id = ${id})`,
      )
      .executeTakeFirst(),
  );
}
