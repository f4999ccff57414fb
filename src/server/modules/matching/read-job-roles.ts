import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/matching.ts';
import { defaultLevel, findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, inputRows, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { matchRules, toScore } from '#rules/match.ts';

function selectRoles(ctx: UserContext) {
  return ctx.db
    .selectFrom('jobRoles as role')
    .select([
      'role.id',
      'title',
      'description',
      'family',
      'source',
      'requiredCount',
      'optionalCount',
      sql<boolean>`role.id is not distinct from (select job_role_id from people where id = ${ctx.actor.id})`.as(
        'isCurrentRole',
      ),
    ]);
}

export const getJobRole = async (ctx: UserContext, id: number) =>
  found(await selectRoles(ctx).where('role.id', '=', id).executeTakeFirst());

/**
 * `computeMatch` again, in SQL, so that ranking comes before paging. A property test holds the two together.
 * It starts from the person's skills, and so visits only the requirements that earn something.
 */
function creditsByRole(levels: { skillId: number; level: number }[], middle: number) {
  return sql<{ roleId: number; required: number; optional: number }>`(
    with held as (select * from ${inputRows(levels, { skillId: 'bigint', level: 'float8' })}),
    reach as (
      select skill_id, max(own) as own, max(related) as related from (
        select skill_id, level as own, 0 as related from held
        union all
        select related_id, 0, level from held join related_skills using (skill_id)
      ) as sources
      group by skill_id
    ),
    credited as (
      select role_id, is_required, greatest(
        least(1, own / coalesce(level, ${middle})),
        least(1, related / coalesce(level, ${middle})) * ${sql.lit(matchRules.relatedFactor)}
      ) as credit
      from reach join job_role_skills using (skill_id)
    )
    select role_id,
      sum(credit) filter (where is_required) as required,
      sum(credit) filter (where not is_required and place <= ${sql.lit(matchRules.optionalCounted)}) as optional
    from (select *, row_number() over (partition by role_id, is_required order by credit desc) as place from credited) as placed
    group by role_id
  )`;
}

const [total, requiredShare, optionalShare, counted] = [
  matchRules.total,
  matchRules.requiredShare,
  matchRules.optionalShare,
  matchRules.optionalCounted,
].map((value) => sql.lit(value));

const scoreSum = sql<number | null>`case when required_count + optional_count > 0 then round((
  coalesce(credits.required / required_count * case when optional_count > 0 then ${requiredShare} else ${total} end, 0) +
  coalesce(credits.optional / least(optional_count, ${counted}) * case when required_count > 0 then ${optionalShare} else ${total} end, 0)
)::numeric, ${sql.lit(matchRules.decimals)})::float8 end`;

export async function listJobRoles(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listJobRoles>,
) {
  const levels = [...(await findHeldSkills(ctx, ctx.actor.id))].map(([skillId, { level }]) => ({
    skillId,
    level,
  }));
  let query = selectRoles(ctx)
    .leftJoin(
      creditsByRole(levels, await defaultLevel(ctx)).as('credits'),
      'credits.roleId',
      'role.id',
    )
    .select(scoreSum.as('sum'))
    .where(matchesSearch('role.search', input.q));

  if (input.sort === 'match') query = query.orderBy('sum', (order) => order.desc().nullsLast());
  if (input.q) query = query.orderBy(matchesTitle('role.search', input.q), 'desc');

  const page = await pageFrom(query.orderBy(byName('title')).orderBy('role.id'), input);
  return {
    ...page,
    items: page.items.map(({ sum, ...role }) => ({
      ...role,
      match: sum === null ? null : toScore(sum),
    })),
  };
}
