import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-directory.ts';
import { isVisibleCard } from '#modules/content/api.ts';
import { findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, inputRows, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { closeness, matchesSearch } from '#platform/text-search.ts';
import { countHolders, type HolderCounts } from './count-holders.ts';
import { maySeeRoles } from './policy.ts';

// The subqueries below are about a row of `skills`.

const cards = (ctx: UserContext) => sql`(
  select from card_skills join cards card on card.id = card_id
  where skill_id = skills.id and card.status = 'published' and card.course_id is null and ${isVisibleCard(ctx)}
)`;

const roles = sql`(
  select from job_role_skills join job_roles role on role.id = role_id where skill_id = skills.id and is_adopted
)`;

const countOf = (rows: RawBuilder<unknown>) => sql<number>`(select count(*) from ${rows} counted)`;

const people = sql<number>`coalesce(input.people, 0)`;

/** Whether any card teaches it is answered once for all skills, and spares most of them the closer look. */
const isInUse = (ctx: UserContext) => sql<boolean>`(
  ${people} > 0
  or skills.id in (select skill_id from job_role_skills join job_roles role on role.id = role_id where is_adopted)
  or (skills.id in (select skill_id from card_skills) and exists ${cards(ctx)})
)`;

function selectSkills(ctx: UserContext, show: 'used' | 'all', holders: HolderCounts) {
  const counts = sql<
    HolderCounts[number]
  >`(select * from ${inputRows(holders, { skillId: 'bigint', people: 'int' })})`;
  const live = ctx.db
    .selectFrom('skills')
    .leftJoin(counts.as('input'), 'input.skillId', 'skills.id')
    .where('retiredAt', 'is', null);
  return show === 'used' ? live.where(isInUse(ctx)) : live;
}

/** Each category below `parentId`, however far, with the one directly below `parentId` that it is under. */
const categoriesBelow = (parentId: number | undefined) => sql<{ id: number; topId: number }>`(
  with recursive below (id, top_id) as (
    select id, id from skill_categories where parent_id is not distinct from ${parentId ?? null}::bigint
    union select child.id, top_id from skill_categories child join below on child.parent_id = below.id
  )
  select * from below
)`;

export async function listDirectorySkills(
  ctx: UserContext,
  { q, categoryId, show, sort, ...paging }: CheckedInput<typeof contract.listDirectorySkills>,
) {
  let query = selectSkills(ctx, show, await countHolders(ctx))
    .select(['id', 'name', 'description', 'source', people.as('people')])
    .where(matchesSearch('search', q));
  if (categoryId)
    query = query.where(
      sql<boolean>`skills.id in (
        select skill_id from skill_category_links
        where category_id = ${categoryId} or category_id in (select id from ${categoriesBelow(categoryId)} below)
      )`,
    );
  if (q) query = query.orderBy(closeness('search', q), 'desc');
  if (sort === 'people') query = query.orderBy('people', 'desc');
  const { items, total } = await pageFrom(query.orderBy(byName('name')).orderBy('id'), paging);

  const ids = items.map(({ id }) => id);
  const counts = await ctx.db
    .selectFrom('skills')
    .select(['id', countOf(cards(ctx)).as('cards'), countOf(roles).as('roles')])
    .where(isAnyOf('id', ids))
    .execute();
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const hasRoles = await maySeeRoles(ctx);
  return {
    total,
    items: items.map((skill) => {
      const counted = counts.find(({ id }) => id === skill.id);
      return {
        ...skill,
        ownLevel: held.get(skill.id)?.level ?? 0,
        cards: counted?.cards ?? 0,
        roles: hasRoles ? (counted?.roles ?? 0) : null,
      };
    }),
  };
}

export async function listDirectoryCategories(
  ctx: UserContext,
  { categoryId, show }: CheckedInput<typeof contract.listDirectoryCategories>,
) {
  const path = await sql<{ id: number; name: string }>`
    with recursive path as (
      select id, parent_id, name, 0 as depth from skill_categories where id = ${categoryId ?? null}::bigint
      union all
      select parent.id, parent.parent_id, parent.name, depth + 1
      from skill_categories parent join path on parent.id = path.parent_id where depth < 20
    )
    select id, name from path order by depth desc
  `.execute(ctx.db);

  const items = await ctx.db
    .selectFrom(categoriesBelow(categoryId).as('below'))
    .innerJoin('skillCategories as top', 'top.id', 'below.topId')
    .innerJoin('skillCategoryLinks as link', 'link.categoryId', 'below.id')
    .select(['top.id', 'top.name', sql<number>`count(distinct link.skill_id)`.as('skills')])
    .where('link.skillId', 'in', selectSkills(ctx, show, await countHolders(ctx)).select('id'))
    .groupBy('top.id')
    .orderBy(byName('top.name'))
    .execute();
  return { path: path.rows, items };
}
