import { sql } from 'kysely';
import { z } from 'zod';
import { failure, messageParams } from '#contract/common.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { pageFrom, type Paging } from '#platform/db/sql.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { problems } from '#rules/problems.ts';

interface FailedJob {
  id: string;
  name: string;
  attempts: number;
  failedAt: Date;
  output: unknown;
}

/** The queue is shared by all organisations, so here alone a query has to name one. */
const failedJobs = ({ db, org }: Context) =>
  db.selectFrom(
    sql<FailedJob>`(
      select id, name, retry_count + 1 as attempts, coalesce(completed_on, created_on) as failed_at, output
      from pgboss.job where state = 'failed' and data -> 'orgId' = to_jsonb(${org.id}::bigint)
    )`.as('failed'),
  );

/** As pg-boss stores what a job threw. It wraps its own reasons, such as a time-out, in `value`. */
const thrown = z.object({
  message: z.string().optional(),
  value: z.object({ message: z.string() }).optional(),
});
const refusal = z.object({
  code: failure.shape.code.refine((code) => Object.hasOwn(problems, code)),
  params: messageParams,
  message: z.string(),
});

export async function listFailedJobs(ctx: Context, paging: Paging) {
  const query = failedJobs(ctx).selectAll().orderBy('failedAt', 'desc').orderBy('id');
  const { items, total } = await pageFrom(query, paging);

  function explain(output: unknown) {
    const { data: known } = refusal.safeParse(output);
    if (known) return { failure: { ...known, detail: known.message }, cause: null };
    const { data: error } = thrown.safeParse(output);
    const cause = can(ctx, 'MANAGE_ORGANISATIONS') && (error?.message ?? error?.value?.message);
    return { failure: toFailure(output), cause: cause || null };
  }
  return { total, items: items.map(({ output, ...job }) => ({ ...job, ...explain(output) })) };
}

function retry(outer: Context, id?: string): Promise<number> {
  return transaction(outer, async (ctx) => {
    const jobs = await failedJobs(ctx)
      .select(['id', 'name'])
      .$if(id !== undefined, (query) => query.where('id', '=', id ?? ''))
      .execute();
    for (const [name, named] of Map.groupBy(jobs, (job) => job.name)) {
      await ctx.services.retryJobs(
        ctx,
        name,
        named.map((job) => job.id),
      );
      await recordAudit(ctx, 'job.retried', { details: { title: name, count: named.length } });
    }
    return jobs.length;
  });
}

export async function retryFailedJob(ctx: Context, { id }: { id: string }): Promise<void> {
  if ((await retry(ctx, id)) === 0) throw new Problem('notFound');
}

export const retryFailedJobs = async (ctx: Context) => ({ count: await retry(ctx) });
