// Migrating a schema takes longer than most tests do, so the schema of a finished test serves a later one.
// It comes back as it was made, in an organisation with a new id, host and schema name. Jobs find their
// organisation by its id, and caches, locks, signals and files by its schema, so none of them carries over.
import { randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { onTestFinished, TestRunner, vi } from 'vitest';
import { createPerson } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { createOrganisation } from '../app/create-organisation.ts';
import { organisationsCache } from '../app/installation.ts';
import type { App } from './app.ts';
import { scriptToRestore, structureOf } from './schema-snapshot.ts';

const newHost = () => `${randomUUID()}.test`;

const jobsOf = ({ org }: Context) =>
  sql<{ name: string; data: unknown; state: string }>`
    select name, data -> 'data' as data, state from pgboss.job where data ->> 'orgId' = ${org.id}`;

/** Makes an organisation as the product does, and notes how it began. */
export async function create({ installation }: App) {
  const { ctx, result } = await createOrganisation(
    installation,
    { name: 'Test', host: newHost() },
    async (trx) => ({
      adminId: await createPerson(trx, {
        firstName: 'Ada',
        lastName: 'Admin',
        email: 'ada@example.com',
        role: 'org_admin',
      }),
      structure: await structureOf(trx.db),
      restoreScript: await scriptToRestore(trx.db),
      jobs: (await jobsOf(trx).execute(trx.db)).rows,
    }),
  );
  return { ctx, ...result };
}

type Made = Awaited<ReturnType<typeof create>>;

const spares: Made[] = [];

/** Removes the organisation, lets its running jobs end, and keeps its schema under a new name. */
async function retire({ installation }: App, made: Made): Promise<void> {
  const { ctx } = made;
  await transaction(ctx, async (trx) => {
    await trx.db
      .updateTable('organisations')
      .set({ parentId: null })
      .where('parentId', '=', ctx.org.id)
      .execute();
    await trx.db.deleteFrom('organisations').where('id', '=', ctx.org.id).execute();
    await organisationsCache.forget(trx, 'all');
  });
  await vi.waitUntil(
    async () => (await jobsOf(ctx).execute(ctx.db)).rows.every(({ state }) => state !== 'active'),
    { timeout: 60_000, interval: 10 },
  );
  // Some tests add a trigger to make a write fail.
  if ((await structureOf(ctx.db)) !== made.structure) return;

  const schema = `org_${randomBytes(6).toString('hex')}`;
  await sql`alter schema ${sql.id(ctx.org.schema)} rename to ${sql.id(schema)}`.execute(ctx.db);
  spares.push({ ...made, ctx: installation.contextFor({ ...ctx.org, schema }) });
}

async function revive({ installation }: App, spare: Made): Promise<Made> {
  const { id: _, ...before } = spare.ctx.org;
  const draft = { ...before, host: newHost() };
  const org = await transaction(spare.ctx, async (trx) => {
    await sql.raw(spare.restoreScript).execute(trx.db);
    const { id } = await trx.db
      .insertInto('organisations')
      .values({ ...draft, createdAt: trx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await organisationsCache.forget(trx, 'all');
    const ctx = { ...trx, org: { ...draft, id } };
    for (const { name, data } of spare.jobs) await ctx.services.sendJob(ctx, name, data);
    return ctx.org;
  });
  return { ...spare, ctx: installation.contextFor(org) };
}

let bystander: Promise<unknown> | undefined;

/** An organisation in the shared installation. One that is made in a test or in `beforeEach` ends with that test. */
export async function createOrReuse(sharedApp: App): Promise<Made> {
  // A lone organisation answers on every host, so this one sees to it that no test's is ever alone.
  await (bystander ??= create(sharedApp));
  const spare = spares.pop();
  const made = spare ? await revive(sharedApp, spare) : await create(sharedApp);
  if (TestRunner.getCurrentTest()) onTestFinished(() => retire(sharedApp, made));
  return made;
}
