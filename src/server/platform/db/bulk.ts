import { sql } from 'kysely';
import { transaction, type Context } from '../context.ts';

/**
 * For reads about much of the organisation, where the planner cannot tell how many rows a step gives. It is kept from
 * looping over them, and has the memory to hash and sort them. Inside a transaction, that holds until its end.
 */
export const inBulk = <C extends Context, T>(outer: C, work: (ctx: C) => Promise<T>) =>
  transaction(outer, async (ctx) => {
    await sql`select set_config('work_mem', '64MB', true), set_config('enable_nestloop', 'off', true),
      set_config('enable_mergejoin', 'off', true)`.execute(ctx.db);
    return work(ctx);
  });
