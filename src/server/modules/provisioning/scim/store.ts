import { sql, type RawBuilder } from 'kysely';
import type { Context, UserContext } from '#platform/context.ts';
import type { Db } from '#platform/db/kysely.ts';
import type { Operation } from './operations.ts';
import type { Filter } from './parse-filter.ts';
import type { ResourceType } from './schema.ts';
import type { Selection } from './selection.ts';
import type { Resource } from './values.ts';

export interface Search {
  filter: Filter | undefined;
  offset: number;
  limit: number;
}

export interface Stored {
  id: number;
  resource: Resource;
  createdAt: Date;
  updatedAt: Date | null;
}

/** One kind of resource, as the routes need it. Each write is given a transaction. */
export interface Store {
  type: ResourceType;
  checkAccess(ctx: Context): Promise<void>;
  search(ctx: Context, search: Search): Promise<{ ids: number[]; total: number }>;
  /** In the order of their ids. */
  load(ctx: Context, ids: number[], selection: Selection): Promise<Stored[]>;
  nameOf(ctx: Context, id: number): Promise<string | undefined>;
  create(ctx: UserContext, resource: Resource): Promise<number>;
  replace(ctx: UserContext, id: number, resource: Resource): Promise<void>;
  patch(ctx: UserContext, id: number, operations: Operation[]): Promise<void>;
  remove(ctx: UserContext, id: number): Promise<void>;
}

/** One page of the `id` that a query selects. The order never changes, so paging skips nobody. */
export async function idsOnPage(
  db: Db,
  rows: RawBuilder<unknown>,
  { offset, limit }: Omit<Search, 'filter'>,
) {
  const page = await sql<{
    id: number;
  }>`${rows} order by 1 limit ${limit} offset ${offset}`.execute(db);
  const ids = page.rows.map(({ id }) => id);
  if (offset === 0 && ids.length < limit) return { ids, total: ids.length };

  const count = await sql<{
    total: number;
  }>`select count(*) as total from (${rows}) as found`.execute(db);
  return { ids, total: count.rows[0]?.total ?? 0 };
}
