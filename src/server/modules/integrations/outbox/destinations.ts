import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import {
  learningEvents,
  type DeliveryState,
  type saveRecordStore as saveStoreEndpoint,
  type WebhookFields,
} from '#contract/webhooks.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, lock } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { isSameOrigin } from '#platform/outgoing/addresses.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { deliverJob } from './deliver.ts';
import { checkMayRead } from './policy.ts';
import { isLrsEnabled } from './settings.ts';
import { newSecret } from './standard-webhooks.ts';

const mostWebhooks = 20;
const healthy = { failingSince: null, restingUntil: null };

const countOf = (state: DeliveryState) =>
  sql<number>`(select count(*) from deliveries where destination_id = destinations.id and deliveries.state = ${sql.lit(state)})`;

const selectDestinations = ({ db }: Context) =>
  db
    .selectFrom('destinations')
    .selectAll()
    .select([countOf('pending').as('pending'), countOf('failed').as('failed')]);

const selectWebhooks = (ctx: Context) => selectDestinations(ctx).where('kind', '=', 'webhook');

export const findDestination = async (ctx: Context, id: number) =>
  found(await selectDestinations(ctx).where('id', '=', id).executeTakeFirst());

const findWebhook = async (ctx: Context, id: number) =>
  found(await selectWebhooks(ctx).where('id', '=', id).executeTakeFirst());

const findStore = (ctx: Context) =>
  selectDestinations(ctx).where('kind', '=', 'lrs').executeTakeFirst();

/** Changes to destinations take turns. */
const changing = <T>(outer: Context, work: (ctx: Context) => Promise<T>) =>
  transaction(outer, async (ctx) => {
    await lock(ctx.db, 'destinations');
    return work(ctx);
  });

const update = ({ db }: Context, id: number) => db.updateTable('destinations').where('id', '=', id);

/** Only the host is recorded, since the rest of an address can be a secret. */
const audit = (
  ctx: Context,
  change: 'created' | 'changed' | 'removed' | 'paused' | 'resumed' | 'secret_replaced',
  { id, name, url }: { id: number; name: string; url: string },
) =>
  recordAudit(ctx, `destination.${change}`, {
    details: { destinationId: id, destination: name, host: new URL(url).host },
  });

export const listWebhooks = async (ctx: Context) => ({
  items: await selectWebhooks(ctx).orderBy(byName('name')).orderBy('id').execute(),
});

export const createWebhook = (outer: Context, fields: WebhookFields) =>
  changing(outer, async (ctx) => {
    checkMayRead(ctx, fields.events);
    if ((await listWebhooks(ctx)).items.length >= mostWebhooks)
      throw new Problem('tooManyWebhooks', { limit: mostWebhooks });
    const secret = newSecret();
    const { id } = await ctx.db
      .insertInto('destinations')
      .values({ ...fields, kind: 'webhook', sealedSecret: ctx.services.secrets.seal(secret) })
      .returning('id')
      .executeTakeFirstOrThrow();
    await audit(ctx, 'created', { id, ...fields });
    return { ...(await findWebhook(ctx, id)), secret };
  });

export const updateWebhook = (
  outer: Context,
  { id, version, ...fields }: WebhookFields & { id: number; version: number },
) =>
  changing(outer, async (ctx) => {
    if ((await findWebhook(ctx, id)).version !== version) throw new Problem('editConflict');
    // Earlier messages can be replayed to a new address.
    const logged = await ctx.db
      .selectFrom('deliveries')
      .select('event')
      .distinct()
      .where('destinationId', '=', id)
      .execute();
    checkMayRead(ctx, [...fields.events, ...logged.map(({ event }) => event)]);
    await update(ctx, id)
      .set({ ...fields, ...healthy, version: version + 1 })
      .execute();
    await audit(ctx, 'changed', { id, ...fields });
    return findWebhook(ctx, id);
  });

export const deleteWebhook = (outer: Context, { id }: { id: number }) =>
  changing(outer, async (ctx) => {
    const webhook = await findWebhook(ctx, id);
    await ctx.db.deleteFrom('destinations').where('id', '=', id).execute();
    await audit(ctx, 'removed', webhook);
  });

export const rotateSecret = (outer: Context, { id }: { id: number }) =>
  changing(outer, async (ctx) => {
    const webhook = await findWebhook(ctx, id);
    const secret = newSecret();
    await update(ctx, id)
      .set({
        sealedSecret: ctx.services.secrets.seal(secret),
        sealedFormerSecret: webhook.sealedSecret,
        formerSecretUntil: fromNow(ctx.clock, 1, 'days'),
      })
      .execute();
    await audit(ctx, 'secret_replaced', webhook);
    return { secret };
  });

export const setState = (
  outer: Context,
  { id, state }: { id: number; state: 'active' | 'paused' },
) =>
  changing(outer, async (ctx) => {
    const before = await findDestination(ctx, id);
    if (before.state === state) return before;
    await update(ctx, id)
      .set({ state, ...healthy })
      .execute();
    await audit(ctx, state === 'active' ? 'resumed' : 'paused', before);
    if (state === 'active') await enqueue(ctx, deliverJob, undefined);
    return { ...before, state };
  });

export const getRecordStore = async (ctx: Context) => ({
  isLrsEnabled: await readSetting(ctx, isLrsEnabled),
  store: (await findStore(ctx)) ?? null,
});

export const saveRecordStore = (
  outer: Context,
  { password, version, ...fields }: CheckedInput<typeof saveStoreEndpoint>,
) =>
  changing(outer, async (ctx) => {
    const before = await findStore(ctx);
    if ((before?.version ?? 0) !== version) throw new Problem('editConflict');
    const kept = before && isSameOrigin(before.url, fields.url) ? before.sealedSecret : undefined;
    const sealedSecret = password ? ctx.services.secrets.seal(password) : kept;
    if (!sealedSecret) throw invalidField('password', 'required');

    const name = new URL(fields.url).host;
    const values = { ...fields, ...healthy, name, sealedSecret, version: version + 1 };
    if (before) await update(ctx, before.id).set(values).execute();
    else
      await ctx.db
        .insertInto('destinations')
        .values({ ...values, kind: 'lrs', events: [...learningEvents] })
        .execute();
    const store = found(await findStore(ctx));
    await audit(ctx, before ? 'changed' : 'created', store);
    return store;
  });
