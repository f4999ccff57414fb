import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { getMe } from '#contract/identity.ts';
import { getBootstrap, loadSample, setUpOrganisation } from '#contract/installation.ts';
import { transaction } from '#platform/context.ts';
import { defineEvent } from '#platform/events.ts';
import { enqueue } from '#platform/jobs.ts';
import { startApp } from '#testing/app.ts';
import { createClient } from '#testing/client.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { createOrganisation } from './create-organisation.ts';
import { migrateOrganisation } from './installation.ts';
import { createWelcomeLink } from './welcome.ts';

const calls = [];
const note = (name) => async (ctx, data) => void calls.push([name, ctx.org.id, data]);
const happened = defineEvent('test.happened');
const flaky = {
  name: 'test.flaky',
  run: vi
    .fn()
    .mockRejectedValueOnce(new Error('A failure that this test asks for'))
    .mockResolvedValue(),
};
const everywhere = { name: 'test.everywhere', run: note('everywhere') };
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

let app;
beforeAll(async () => {
  const subscriptions = [
    happened.subscribe({ name: 'test.at-once', inTransaction: true, run: note('at once') }),
    happened.subscribe({ name: 'test.later', inTransaction: false, run: note('later') }),
  ];
  app = await startApp([{ name: 'test', subscriptions, jobs: [flaky, everywhere] }]);
});
afterAll(() => app.stop());

test('an empty installation is claimed once, with its welcome link', async () => {
  const visitor = createClient(app.server, 'any.test');
  const form = {
    name: 'Acme',
    firstName: 'Ada',
    email: 'Ada@Example.com',
    password: 'a long password',
  };
  expect((await visitor.call(getBootstrap)).isEmptyInstallation).toBe(true);

  const token = new URL(await createWelcomeLink(app.installation)).hash.slice(1);
  expect(await visitor.refusal(setUpOrganisation, { ...form, token: 'guess' })).toBe(
    'welcomeLinkInvalid',
  );
  expect(await visitor.refusal(loadSample, { token: 'guess' })).toBe('welcomeLinkInvalid');

  const outcomes = await Promise.all(
    [1, 2].map(() => visitor.refusal(setUpOrganisation, { ...form, token })),
  );
  expect(outcomes.filter((outcome) => outcome === 'not refused')).toHaveLength(1);
  expect(await visitor.call(getMe)).toMatchObject({
    email: 'ada@example.com',
    roles: ['member', 'super_admin'],
  });
  expect((await visitor.call(getBootstrap)).organisation).toMatchObject({
    name: 'Acme',
    sampleAccounts: [],
  });
  expect(await visitor.refusal(loadSample, { token })).toBe('welcomeLinkInvalid');
});

test('an organisation that fails to fill leaves nothing behind', async () => {
  const schemas = async () =>
    (
      await sql`select count(*) from pg_namespace where nspname like 'org%'`.execute(
        app.installation.db,
      )
    ).rows;
  const before = await schemas();
  await expect(
    createOrganisation(app.installation, { name: 'X', host: 'x.test' }, () =>
      Promise.reject(new Error('no')),
    ),
  ).rejects.toThrow('no');
  expect(await schemas()).toEqual(before);
});

test('a background subscriber runs for its organisation, and only if the transaction commits', async () => {
  const { ctx } = await newOrganisation(app);
  calls.length = 0;
  const undone = transaction(ctx, async (trx) => {
    await happened.publish(trx, 'undone');
    throw new Error('undo');
  });
  await expect(undone).rejects.toThrow('undo');
  await transaction(ctx, (trx) => happened.publish(trx, 'kept'));

  await eventually(() => expect(calls).toHaveLength(3));
  expect(calls).toEqual([
    ['at once', ctx.org.id, 'undone'],
    ['at once', ctx.org.id, 'kept'],
    ['later', ctx.org.id, 'kept'],
  ]);
});

test('a job that fails is tried again', async () => {
  await enqueue((await newOrganisation(app)).ctx, flaky, {});
  await eventually(() => expect(flaky.run).toHaveBeenCalledTimes(2));
});

test('what a schedule sends is run for every organisation', async () => {
  await newOrganisation(app);
  calls.length = 0;
  await app.database.execute("insert into pgboss.job (name, data) values ($1, '{}')", [
    everywhere.name,
  ]);
  const ids = (await app.installation.organisations()).map(({ id }) => id);
  await eventually(() => expect(new Set(calls.map(([, id]) => id))).toEqual(new Set(ids)));
});

test('a signal from another session reaches this process', async () => {
  const listener = vi.fn();
  app.database.signals.on('test', listener);
  await app.database.execute("select pg_notify('trellis', 'test a key')");
  await eventually(() => expect(listener).toHaveBeenCalledWith('a key'));
});

test('queries that fail at the same moment leave the database usable', async () => {
  const { ctx } = await newOrganisation(app);
  const divide = (by) =>
    transaction(ctx, ({ db }) => sql`select 10 / ${by}::int as value`.execute(db));
  const results = await Promise.allSettled(
    Array.from({ length: 30 }, (_, index) => divide(index % 2)),
  );
  expect(results.map((result) => result.value?.rows[0].value ?? result.reason.code)).toEqual(
    results.map((_, index) => (index % 2 ? 10 : '22012')),
  );
});

test('migrating again restores no permission that was taken away, and newer data is refused', async () => {
  const { ctx, admin } = await newOrganisation(app);
  await ctx.db.deleteFrom('rolePermissions').where('permission', '=', 'ADD_SKILLS').execute();
  await migrateOrganisation(ctx);
  expect((await admin.call(getMe)).permissions).not.toContain('ADD_SKILLS');

  await sql`insert into applied_migrations values ('9999-future')`.execute(ctx.db);
  await expect(migrateOrganisation(ctx)).rejects.toThrow('newer release');
});
