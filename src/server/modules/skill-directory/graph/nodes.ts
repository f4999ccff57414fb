import { sql } from 'kysely';
import type { UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { closeness, matchesSearch, matchesTitle } from '#platform/text-search.ts';
import type { NodeKind } from '#rules/skills-graph.ts';
import { isListed, maySeePeople, maySeeRoles } from '../policy.ts';

const foundOfEachKind = 5;

export const findVisibleKinds = async (ctx: UserContext): Promise<Record<NodeKind, boolean>> => ({
  skill: true,
  role: await maySeeRoles(ctx),
  person: await maySeePeople(ctx),
});

/** All that the actor may put in the centre, of one kind. Everyone may look at themselves. */
function selectNodes(ctx: UserContext, kind: NodeKind, isVisible: boolean) {
  const nodes = {
    skill: sql`select id, name, description as detail, search from skills where retired_at is null`,
    role: sql`select id, title as name, description as detail, search from job_roles
      where ${isVisible} and (is_adopted or exists (select from people where job_role_id = job_roles.id))`,
    person: sql`select id, name, job_title as detail, search from people person
      where id = ${ctx.actor.id} or (${isVisible} and ${isListed('person.id')})`,
  }[kind];
  return ctx.db
    .selectFrom(sql<{ id: number; name: string; detail: string | null }>`(${nodes})`.as('node'))
    .select(['id', 'name', 'detail', sql.lit(kind).as('kind')]);
}

/** The address of a merged skill leads to the one that took its place. */
export async function findCentre(ctx: UserContext, kind: NodeKind, id: number, isVisible: boolean) {
  const presentId =
    kind === 'skill'
      ? sql<number>`(select coalesce(merged_into, id) from skills where id = ${id})`
      : id;
  return found(
    await selectNodes(ctx, kind, isVisible).where('id', '=', presentId).executeTakeFirst(),
  );
}

export async function findGraphNodes(ctx: UserContext, { q }: { q: string }) {
  if (q === '') return { items: [] };
  const isVisible = await findVisibleKinds(ctx);
  const items = [];
  for (const kind of ['skill', 'role', 'person'] as const) {
    const nodes = await selectNodes(ctx, kind, isVisible[kind])
      .select(closeness('search', q).as('closeness'))
      .where((kind === 'person' ? matchesTitle : matchesSearch)('search', q))
      .orderBy('closeness', 'desc')
      .orderBy(sql`length(name)`)
      .orderBy(byName('name'))
      .orderBy('id')
      .limit(foundOfEachKind)
      .execute();
    items.push(...nodes);
  }
  return { items: items.toSorted((a, b) => b.closeness - a.closeness) };
}
