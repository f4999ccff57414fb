import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import { numbersOf, pack } from './facts/pack.ts';

/** The people whom a view counts. Each array is indexed by a person's id. */
export interface Population {
  /** 1 for those who are counted. Id 0 is for facts that have no person. */
  isIn: Uint8Array;
  /** The line that each is on in a panel by unit, and by location. */
  unit: Int32Array;
  location: Int32Array;
}

/** Maps each unit to the line that it is counted on: the one just under the lowest unit that holds all of these. */
async function findParts({ db }: Context, unitIds: Set<number>): Promise<Map<number, number>> {
  const units = await db.selectFrom('orgUnits').select(['id', 'parentId']).execute();
  const parents = new Map(units.map(({ id, parentId }) => [id, parentId]));
  const routes = [...unitIds].filter(Boolean).map((id) => {
    const route: number[] = [];
    for (let unit: number | null | undefined = id; unit; unit = parents.get(unit))
      route.unshift(unit);
    return { id, route };
  });

  const first = routes[0]?.route ?? [];
  const shared = first.filter((unit, depth) => routes.every(({ route }) => route[depth] === unit));
  return new Map(routes.map(({ id, route }) => [id, route[shared.length] ?? id]));
}

/** It is read at each request, and not at the refresh, so that who sees whom never lags. `where` is about `people as person`. */
export async function findPopulation(
  ctx: Context,
  where: RawBuilder<unknown>,
): Promise<Population> {
  const { rows } = await sql<{ lastId: number | null; people: Buffer | null }>`
    select max(id) as last_id, string_agg(${pack(sql`id`, sql`unit_id`, sql`location_id`)}, '') as people
    from people person where ${where}
  `.execute(ctx.db);
  const people = numbersOf(rows[0]?.people ?? Buffer.alloc(0));
  const size = (rows[0]?.lastId ?? 0) + 1;

  const isIn = new Uint8Array(size);
  const [unit, location] = [new Int32Array(size), new Int32Array(size)];
  for (let at = 0; at < people.length; at += 3) {
    const id = people[at] ?? 0;
    isIn[id] = 1;
    unit[id] = people[at + 1] ?? 0;
    location[id] = people[at + 2] ?? 0;
  }

  const parts = await findParts(ctx, new Set(unit));
  return { isIn, location, unit: unit.map((id) => parts.get(id) ?? 0) };
}
