import { sql } from 'kysely';
import { isInReach } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, contains } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { checkAnalyst, isKnownGroup } from './policy.ts';

type Filter = 'unit' | 'location' | 'group';

interface Choice {
  id: number;
  name: string;
  parent: string | null;
}

const withParents = (table: string) => sql`
  select place.id, place.name, above.name as parent
  from ${sql.table(table)} place left join ${sql.table(table)} above on above.id = place.parent_id
`;

function choicesOf(ctx: UserContext, filter: Filter) {
  if (filter === 'group')
    return sql`(select id, name, null as parent from groups where ${isKnownGroup(ctx)})`;
  return sql`(${withParents(filter === 'unit' ? 'orgUnits' : 'locations')})`;
}

/** The reader's own units come first. */
export async function listChoices(ctx: UserContext, { of, q }: { of: Filter; q: string }) {
  checkAnalyst(ctx);
  const ownFirst =
    of === 'unit' ? sql`(${isInReach(ctx, 'MANAGE_ANALYTICS', 'id')})::int desc,` : sql``;
  const { rows } = await sql<Choice>`
    select * from ${choicesOf(ctx, of)} as choice where ${contains('name', q)}
    order by ${ownFirst} parent is not null, ${byName('name')}, id limit 30
  `.execute(ctx.db);
  return { items: rows };
}

export async function findChoice(ctx: UserContext, filter: Filter, id: number | undefined) {
  if (id === undefined) return null;
  const { rows } =
    await sql<Choice>`select * from ${choicesOf(ctx, filter)} as choice where id = ${id}`.execute(
      ctx.db,
    );
  if (!rows[0]) throw invalidField(`${filter}Id`, 'notInList');
  return rows[0];
}
