// `computeMatch` again, in SQL, so that ranking comes before paging. Property tests hold the two together.
import { sql, type RawBuilder } from 'kysely';
import { defaultLevel, findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { inputRows, isAnyOf } from '#platform/db/sql.ts';
import { matchRules } from '#rules/match.ts';

const [total, requiredShare, optionalShare, counted, relatedFactor, decimals] = [
  matchRules.total,
  matchRules.requiredShare,
  matchRules.optionalShare,
  matchRules.optionalCounted,
  matchRules.relatedFactor,
  matchRules.decimals,
].map((value) => sql.lit(value));

type Sql = RawBuilder<unknown>;

/** The credit for one skill, from the level held in it, the best level held in a related one, and the level needed. */
export const creditsOf = (own: Sql, related: Sql, needed: Sql) =>
  sql<number>`greatest(least(1, ${own}::float8 / ${needed}), least(1, ${related}::float8 / ${needed}) * ${relatedFactor})`;

/** `credited` selects `id`, `is_required` and `credit`. This is a subquery with the two sums of each `id`. */
export const sumCredits = (credited: Sql) => sql<{
  id: number;
  required: number | null;
  optional: number | null;
}>`(
  select id,
    sum(credit) filter (where is_required) as required,
    sum(credit) filter (where not is_required and place <= ${counted}) as optional
  from (
    select *, row_number() over (partition by id, is_required order by credit desc) as place from (${credited}) as credited
  ) as placed
  group by id
)`;

/**
 * The actor's credits with many opportunities, as `sumCredits` gives them. `needs` selects `id`, `skill_id`, `is_required` and `level`.
 * It starts from the person's skills, and so visits only the requirements that earn something.
 */
async function ownCredits(ctx: UserContext, needs: Sql) {
  const levels = [...(await findHeldSkills(ctx, ctx.actor.id))]
    .map(([skillId, { level }]) => ({ skillId, level }))
    .filter(({ level }) => level > 0);
  const needed = sql`coalesce(level, ${await defaultLevel(ctx)})`;
  return sumCredits(sql`
    with held as (select * from ${inputRows(levels, { skillId: 'bigint', level: 'float8' })}),
    reach as (
      select skill_id, max(own) as own, max(related) as related from (
        select skill_id, level as own, 0 as related from held
        union all
        select related_id, 0, level from held join related_skills using (skill_id) where ${isAnyOf(
          'skillId',
          levels.map(({ skillId }) => skillId),
        )}
      ) as sources
      group by skill_id
    )
    select id, is_required, ${creditsOf(sql`own`, sql`related`, needed)} as credit from reach join (${needs}) as need using (skill_id)
    -- Implied by the join, but the planner cannot tell how few skills these are, and would read every requirement.
    where need.skill_id = any(array(select skill_id from reach))
  `);
}

/** The unrounded score from `sumCredits` left-joined as `credits`, or null where no skill is needed. */
export const scoreSum = (
  required: Sql = sql`required_count`,
  optional: Sql = sql`optional_count`,
) => sql<number | null>`case when ${required} + ${optional} > 0 then round((
  coalesce(credits.required / nullif(${required}, 0) * case when ${optional} > 0 then ${requiredShare} else ${total} end, 0) +
  coalesce(credits.optional / nullif(least(${optional}, ${counted}), 0) * case when ${required} > 0 then ${optionalShare} else ${total} end, 0)
)::numeric, ${decimals})::float8 end`;

/**
 * The actor's score with a row of this table, as an expression. The scores are worked out first and sent back as a lookup:
 * joined to a list with many filters, they are sometimes planned as a loop over every pair.
 */
export async function ownScore(ctx: UserContext, table: 'jobRoles' | 'opportunities', needs: Sql) {
  const { rows } = await sql<{ scores: string }>`
    select coalesce(json_object_agg(id, ${scoreSum()}), '{}')::text as scores
    from ${await ownCredits(ctx, needs)} as credits join ${sql.table(table)} using (id)
  `.execute(ctx.db);
  return sql<
    number | null
  >`case when required_count + optional_count > 0 then coalesce((${rows[0]?.scores}::jsonb -> id::text)::float8, 0) end`;
}
