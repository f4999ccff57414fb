import { z } from 'zod';
import type { Db } from '../db/kysely.ts';
import { hasTable } from './catalogue.ts';
import { linesOf, unpackRows } from './rows.ts';

const savedJob = z.object({
  id: z.uuid(),
  name: z.string(),
  data: z.record(z.string(), z.unknown()),
  startAfter: z.string(),
  /** Set on one that has run out of attempts. */
  failure: z.object({ at: z.string(), retries: z.int(), output: z.unknown() }).nullable(),
});
export type SavedJob = z.output<typeof savedJob>;

/** Those that wait, run or have failed. They are saved by their meaning, since pg-boss changes its tables by itself. */
export async function* unfinishedJobs(trx: Db) {
  if (!(await hasTable(trx, 'pgboss', 'job'))) return;
  yield* linesOf(
    trx,
    `select jsonb_build_object(
      'id', id, 'name', name, 'data', coalesce(data, '{}'), 'startAfter', start_after,
      'failure', case when state = 'failed' then
        jsonb_build_object('at', coalesce(completed_on, created_on), 'retries', retry_count, 'output', output)
      end
    )::text as line
    from pgboss.job where state not in ('completed', 'cancelled') and not starts_with(name, '__pgboss')
    order by created_on`,
    100,
  );
}

export const unpackJobs = async (body: Buffer) =>
  z.array(savedJob).parse(JSON.parse(await unpackRows(body)));
