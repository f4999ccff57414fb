import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/taxonomy-editing.ts';
import { currentLevels } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, isAnyOf, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { closeness, matchesSearch } from '#platform/text-search.ts';
import { allRequirements } from './requirements.ts';

function isFrom(column: string, source: contract.RoleFilter['source']) {
  if (source === 'own')
    return sql<boolean>`coalesce(${sql.ref(column)}, '') not in ('esco', 'onet')`;
  return source ? sql<boolean>`${sql.ref(column)} = ${source}` : sql<boolean>`true`;
}

export const matchesRoleFilter = ({ q, state, source }: contract.RoleFilter) => sql<boolean>`
  ${matchesSearch('search', q)} and ${isFrom('source', source)} and ${state ? sql`is_adopted = ${state === 'adopted'}` : sql`true`}
`;

export function listManagedRoles(
  ctx: Context,
  input: CheckedInput<typeof contract.listManagedRoles>,
) {
  let query = ctx.db
    .selectFrom('jobRoles')
    .select(['id', 'title', 'family', 'source', 'isAdopted'])
    .select(sql<number>`required_count + optional_count`.as('skills'))
    .select(
      sql<number>`(select count(*) from people where job_role_id = job_roles.id and status <> 'left')`.as(
        'people',
      ),
    )
    .where(matchesRoleFilter(input));
  if (input.q) query = query.orderBy(closeness('search', input.q), 'desc');
  return pageFrom(query.orderBy(byName('title')).orderBy('id'), input);
}

const isInState = {
  active: sql<boolean>`skill.retired_at is null`,
  duplicate: sql<boolean>`skill.retired_at is null and exists (
    select from skills twin where twin.name_key = skill.name_key and twin.id <> skill.id and twin.retired_at is null
  )`,
  retired: sql<boolean>`skill.retired_at is not null and skill.merged_into is null`,
  merged: sql<boolean>`skill.merged_into is not null`,
};

export async function listManagedSkills(
  ctx: Context,
  { q, state, source, categoryId, ...paging }: CheckedInput<typeof contract.listManagedSkills>,
) {
  let query = ctx.db
    .selectFrom('skills as skill')
    .leftJoin('skills as successor', 'successor.id', 'skill.mergedInto')
    .select([
      'skill.id',
      'skill.name',
      'skill.source',
      sql<boolean>`skill.retired_at is not null`.as('isRetired'),
      namedOrNull('successor').as('mergedInto'),
      sql<string | null>`(
        select name from skill_category_links join skill_categories on id = category_id where skill_id = skill.id order by id limit 1
      )`.as('category'),
      sql<number>`(select count(*) from ${allRequirements} where skill_id = skill.id)`.as('roles'),
    ])
    .where(isInState[state])
    .where(isFrom('skill.source', source))
    .where(matchesSearch('skill.search', q));
  if (categoryId)
    query = query.where(
      'skill.id',
      'in',
      ctx.db
        .selectFrom('skillCategoryLinks')
        .select('skillId')
        .where('categoryId', '=', categoryId),
    );
  if (q)
    query = query.orderBy(closeness('skill.search', q), 'desc').orderBy(sql`length(skill.name)`);
  const { items, total } = await pageFrom(
    query.orderBy(byName('skill.name')).orderBy('skill.id'),
    paging,
  );

  const held = currentLevels(
    ctx,
    isAnyOf(
      'skillId',
      items.map(({ id }) => id),
    ),
  );
  const { rows } = await sql<{ skillId: number; people: number }>`
    select skill_id, count(*) as people from ${held} as held join people on id = person_id where status <> 'left' group by skill_id
  `.execute(ctx.db);
  const holders = new Map(rows.map(({ skillId, people }) => [skillId, people]));
  return { total, items: items.map((skill) => ({ ...skill, people: holders.get(skill.id) ?? 0 })) };
}
