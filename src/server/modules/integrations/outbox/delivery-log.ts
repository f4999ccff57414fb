import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { listDeliveries as listEndpoint } from '#contract/webhooks.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { found, Problem } from '#platform/problem.ts';
import { deliverJob, protocols } from './deliver.ts';
import { findDestination } from './destinations.ts';
import { checkMayRead } from './policy.ts';
import { isLrsEnabled } from './settings.ts';

const selectDeliveries = ({ db }: Context) =>
  db
    .selectFrom('deliveries')
    .selectAll()
    .select(sql<number>`cardinality(subject_ids)`.as('itemCount'));

const findDelivery = async (ctx: Context, id: number) =>
  found(await selectDeliveries(ctx).where('id', '=', id).executeTakeFirst());

export async function listDeliveries(
  ctx: Context,
  { id, state, event, ...paging }: CheckedInput<typeof listEndpoint>,
) {
  await findDestination(ctx, id);
  let query = selectDeliveries(ctx).where('destinationId', '=', id).orderBy('id', 'desc');
  if (state) query = query.where('state', '=', state);
  if (event) query = query.where('event', '=', event);
  return pageFrom(query, paging);
}

export async function getDelivery(ctx: Context, { id }: { id: number }) {
  const delivery = await findDelivery(ctx, id);
  checkMayRead(ctx, [delivery.event]);
  const destination = await findDestination(ctx, delivery.destinationId);
  const body = await protocols[destination.kind].bodyOf(ctx, destination, delivery);
  return { ...delivery, body: JSON.stringify(body, null, 2) };
}

/** Someone is waiting to see the result, so a rest is cut short. */
async function wake(ctx: Context, id: number) {
  const destination = await findDestination(ctx, id);
  if (destination.state !== 'active') throw new Problem('destinationStopped');
  if (destination.kind === 'lrs' && !(await readSetting(ctx, isLrsEnabled)))
    throw new Problem('recordStoreOff');
  await ctx.db
    .updateTable('destinations')
    .set({ restingUntil: null })
    .where('id', '=', id)
    .execute();
  await enqueue(ctx, deliverJob, undefined);
  return destination;
}

export const ping = (outer: Context, { id }: { id: number }) =>
  transaction(outer, async (ctx) => {
    await wake(ctx, id);
    const now = ctx.clock.now();
    await ctx.db
      .insertInto('deliveries')
      .values({ destinationId: id, event: 'ping', subjectIds: [], createdAt: now, dueAt: now })
      .execute();
  });

const replay = (
  outer: Context,
  destinationId: number,
  only: { id: number } | { state: 'failed' },
) =>
  transaction(outer, async (ctx) => {
    const { name } = await wake(ctx, destinationId);
    const { numUpdatedRows } = await ctx.db
      .updateTable('deliveries')
      .set({ state: 'pending', failures: 0, dueAt: ctx.clock.now() })
      .where((eb) => eb.and({ destinationId, ...only }))
      .executeTakeFirstOrThrow();
    const count = Number(numUpdatedRows);
    await recordAudit(ctx, 'destination.replayed', {
      details: { destinationId, destination: name, count },
    });
    return { count };
  });

export async function replayDelivery(ctx: Context, { id }: { id: number }): Promise<void> {
  await replay(ctx, (await findDelivery(ctx, id)).destinationId, { id });
}

export const replayFailed = (ctx: Context, { id }: { id: number }) =>
  replay(ctx, id, { state: 'failed' });
