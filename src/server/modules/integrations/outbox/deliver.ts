import { sql } from 'kysely';
import type { DeliveryAttempt } from '#contract/webhooks.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { isLrsEnabled } from './settings.ts';
import { standardWebhooks } from './standard-webhooks.ts';
import type { StoredDelivery, StoredDestination } from './tables.ts';
import { xapi } from './xapi.ts';

export const protocols = { webhook: standardWebhooks, lrs: xapi };

/** The waits between the ten attempts, which add up to a little over three days. */
const waitMinutes = [1, 5, 30, 120, 300, 600, 840, 1200, 1440];
const failingDays = 3;
const keptDays = 30;
const keptAttempts = 20;
/** After this many to one destination, other organisations get their turn. */
const sentInTurn = 20;
/** If a process dies while it is sending, another takes the delivery after this long. */
const claimMinutes = 5;
const busyStatuses = [429, 502, 503, 504];

export const destinationStopped: NotificationKind<{ name: string; variant: 'gone' | 'failing' }> = {
  key: 'destinationStopped',
  mail: 'immediate',
  access: ['MANAGE_INTEGRATIONS'],
};

const selectReady = ({ db, clock }: Context) =>
  db
    .selectFrom('destinations')
    .selectAll()
    .where('state', '=', 'active')
    .where((eb) => eb('restingUntil', 'is', null).or('restingUntil', '<=', clock.now()));

/** Sends what is due. Events queue it, and the schedule finds the retries. */
export const deliverJob: Job<undefined> = {
  name: 'integrations.deliver',
  schedule: '* * * * *',
  async run(queued) {
    // A quiet import may have queued it, and a stopped address is still news.
    const ctx = { ...queued, isSilent: false };
    const isStoreOn = await readSetting(ctx, isLrsEnabled);
    const ready = await selectReady(ctx).execute();
    const haveMore = await Promise.all(
      ready
        .filter(({ kind }) => kind === 'webhook' || isStoreOn)
        .map(({ id }) => takeTurn(ctx, id)),
    );
    if (haveMore.includes(true)) await enqueue(ctx, deliverJob, undefined);
  },
};

async function takeTurn(ctx: Context, id: number): Promise<boolean> {
  for (let sent = 0; sent < sentInTurn; sent++) {
    // Read each time, so that a pause or a new secret counts at once.
    const destination = await selectReady(ctx).where('id', '=', id).executeTakeFirst();
    const delivery = destination && (await claimNext(ctx, id));
    if (!destination || !delivery) return false;
    await settle(ctx, destination, delivery, await attempt(ctx, destination, delivery));
  }
  return true;
}

function claimNext({ db, clock }: Context, destinationId: number) {
  const next = db
    .selectFrom('deliveries')
    .select('id')
    .where('destinationId', '=', destinationId)
    .where('state', '=', 'pending')
    .where('dueAt', '<=', clock.now())
    .orderBy('dueAt')
    .orderBy('id')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('deliveries')
    .set({ dueAt: fromNow(clock, claimMinutes, 'minutes') })
    .where('id', '=', next)
    .returningAll()
    .executeTakeFirst();
}

async function attempt(
  ctx: Context,
  destination: StoredDestination,
  delivery: StoredDelivery,
): Promise<DeliveryAttempt> {
  const at = ctx.clock.now().toISOString();
  try {
    const { status, isTaken } = await protocols[destination.kind].send(ctx, destination, delivery);
    const { host } = new URL(destination.url);
    const failure = isTaken ? null : toFailure(new Problem('deliveryRefused', { host, status }));
    return { at, status, failure };
  } catch (err) {
    if (!(err instanceof Problem)) ctx.log.error({ err }, 'delivery failed');
    return { at, status: null, failure: toFailure(err) };
  }
}

function settle(
  outer: Context,
  destination: StoredDestination,
  delivery: StoredDelivery,
  outcome: DeliveryAttempt,
) {
  return transaction(outer, async (ctx) => {
    // The destination's row comes first, as it does when it is removed or replayed.
    await noteHealth(ctx, destination, outcome);
    // A ping is for whoever is watching now.
    const wait = delivery.event === 'ping' ? undefined : waitMinutes[delivery.failures];
    await ctx.db
      .updateTable('deliveries')
      .set({
        attempts: jsonb([...delivery.attempts, outcome].slice(-keptAttempts)),
        ...(outcome.failure
          ? {
              state: wait === undefined ? 'failed' : 'pending',
              failures: delivery.failures + 1,
              dueAt: fromNow(ctx.clock, wait ?? 0, 'minutes'),
            }
          : { state: 'delivered' }),
      })
      .where('id', '=', delivery.id)
      .execute();
  });
}

async function noteHealth(
  ctx: Context,
  { id, name, version, failingSince }: StoredDestination,
  { status, failure }: DeliveryAttempt,
): Promise<void> {
  // What an address did says nothing of one that has since replaced it.
  const update = ctx.db
    .updateTable('destinations')
    .where((eb) => eb.and({ id, version }))
    .where('state', '=', 'active');
  if (!failure) {
    if (failingSince) await update.set({ failingSince: null }).execute();
    return;
  }

  const now = ctx.clock.now();
  const hasFailedLong = failingSince && failingSince <= fromNow(ctx.clock, -failingDays, 'days');
  const stopped = status === 410 ? 'gone' : hasFailedLong ? 'failing' : undefined;
  const isDown = status === null || busyStatuses.includes(status);
  const changed = await update
    .set({
      state: stopped ?? 'active',
      failingSince: sql<Date>`coalesce(failing_since, ${now})`,
      // Otherwise every waiting message would take its own timeout.
      restingUntil: isDown ? fromNow(ctx.clock, 1, 'minutes') : null,
    })
    .returning('id')
    .executeTakeFirst();
  if (!stopped || !changed) return;

  await recordAudit(ctx, 'destination.stopped', {
    details: { destinationId: id, destination: name },
  });
  await notify(ctx, destinationStopped, {
    key: `${id} ${now.toISOString()}`,
    to: holdersOf('MANAGE_INTEGRATIONS'),
    params: { name, variant: stopped },
    path: paths.deliveries(id),
  });
}

export const pruneDeliveriesJob: Job<undefined> = {
  name: 'integrations.prune-deliveries',
  schedule: '41 3 * * *',
  async run({ db, clock }) {
    await db
      .deleteFrom('deliveries')
      .where('createdAt', '<', fromNow(clock, -keptDays, 'days'))
      .execute();
  },
};
