import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { getMe } from '#contract/identity.ts';
import { listFailedJobs, retryFailedJob, retryFailedJobs } from '#contract/operations.ts';
import { transaction } from '#platform/context.ts';
import { enqueue } from '#platform/jobs.ts';
import { Problem } from '#platform/problem.ts';
import { startApp } from '#testing/app.ts';
import { newOrganisation } from '#testing/organisation.ts';

const fragile = { name: 'test.fragile', run: vi.fn() };

let app, ours, theirs;
beforeAll(async () => {
  app = await startApp([{ name: 'test', jobs: [fragile] }], {
    METRICS_PORT: '9464',
    TRUSTED_PROXIES: '127.0.0.1',
  });
  [ours, theirs] = [await newOrganisation(app), await newOrganisation(app)];
});
afterAll(() => app.stop());

test('an administrator sees and retries the failed jobs of their own organisation only', async () => {
  fragile.run.mockImplementation(async (_, { isKnown }) => {
    throw isKnown ? new Problem('fileStoreUnavailable') : new Error('A failure in /srv/private');
  });
  const failed = async ({ admin }) => (await admin.call(listFailedJobs)).items;
  async function fail(org, data) {
    const before = (await failed(org)).length;
    await transaction(org.ctx, async (ctx) => {
      await enqueue(ctx, fragile, data);
      await ctx.db
        .withSchema('pgboss')
        .updateTable('job')
        .set({ retryLimit: 0 })
        .where('name', '=', fragile.name)
        .execute();
    });
    await expect.poll(() => failed(org)).toHaveLength(before + 1);
  }
  await fail(ours, { isKnown: false });
  await fail(ours, { isKnown: true });
  await fail(theirs, { isKnown: true });

  const [known, unexpected] = await failed(ours);
  expect(known).toMatchObject({
    name: fragile.name,
    attempts: 1,
    failure: { code: 'fileStoreUnavailable' },
  });
  expect(unexpected).toMatchObject({ failure: { code: 'internal' }, cause: null });
  const operator = { admin: await ours.person('Olga', 'super_admin') };
  expect((await failed(operator))[1].cause).toBe('A failure in /srv/private');
  expect(await theirs.admin.refusal(retryFailedJob, { id: known.id })).toBe('notFound');

  await ours.admin.call(retryFailedJob, { id: known.id });
  await expect.poll(() => failed(ours)).toMatchObject([{ id: known.id, attempts: 2 }, unexpected]);

  fragile.run.mockReset();
  expect(await ours.admin.call(retryFailedJobs)).toEqual({ count: 2 });
  await expect
    .poll(() => fragile.run.mock.calls.map(([ctx]) => ctx.org.id))
    .toEqual([ours.ctx.org.id, ours.ctx.org.id]);
  expect([await failed(ours), (await failed(theirs)).length]).toEqual([[], 1]);
  expect(await app.installation.readMetrics()).toContain('trellis_jobs{state="failed"} 1');
});

test('a response names its request, with the id that a proxy gave if that is fit for a log', async () => {
  const idFor = async (given) =>
    (await ours.visitor().send(getMe, {}, { 'x-request-id': given })).headers['x-request-id'];
  expect(await idFor('from-the-proxy')).toBe('from-the-proxy');
  expect(await idFor('not "fit" for it')).toMatch(/^[\da-f-]{36}$/);
});

test('requests are shed only while a long line has waited long, and health checks never', async () => {
  const { config } = app.installation.services;
  const { line } = app.database;
  const { promise: released, resolve: release } = Promise.withResolvers();
  const hold = (count) =>
    Array.from({ length: count }, () => transaction(ours.ctx, () => released));
  const waiting = [];
  const ask = (sending) => Promise.race([sending, setTimeout(300, 'waits')]);
  const askMe = () => ask(waiting[waiting.push(ours.admin.send(getMe)) - 1]);

  config.shedAfterMs = 1;
  const holders = hold(30);
  await expect.poll(line.longestWaitMs).toBeGreaterThan(1);
  expect(await askMe()).toBe('waits');
  config.shedAfterMs = 60_000;
  holders.push(...hold(100));
  expect(await askMe()).toBe('waits');

  config.shedAfterMs = 1;
  const shed = await ours.admin.send(getMe);
  expect([shed.statusCode, shed.json().code, shed.headers['retry-after']]).toEqual([
    503,
    'overloaded',
    '1',
  ]);
  expect((await app.content.inject('/anything')).statusCode).toBe(503);
  expect((await app.server.inject('/healthz/live')).statusCode).toBe(200);
  waiting.push(app.server.inject('/healthz').then((response) => response));
  expect(await ask(waiting.at(-1))).toBe('waits');

  release();
  await Promise.all(holders);
  waiting.push(ours.admin.send(getMe));
  expect((await Promise.all(waiting)).map(({ statusCode }) => statusCode)).toEqual([
    200, 200, 200, 200,
  ]);
  expect(await app.installation.readMetrics()).toContain('trellis_http_shed_total 2');
});
