import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { uploadImportFile } from '#contract/files.ts';
import { getMe } from '#contract/identity.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { downloadFile } from '#contract/media.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import { ageRunningJobs, findDamage } from '#testing/faults/damage.ts';
import { hasPostgres, startPostgres } from '#testing/faults/postgres.ts';
import { startTrellis } from '#testing/faults/running.ts';
import { startWorkload } from '#testing/faults/workload.ts';
import { samplePng } from '#testing/sample-files.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { hasSeaweedFs, startSeaweedFs } from '#testing/seaweedfs.ts';

vi.setConfig({ testTimeout: 600_000 });

const picture = { objectType: 'card', uploadType: 'file', filename: 'a.png' };
const article = { cardType: 'article', title: 'A lesson', body: 'Text.', status: 'published' };
const table = 'id,name\n1,Ann';
const statusOf = async (trellis, path) => (await fetch(trellis.server().url + path)).status;
const others = (seen, expected) => [...seen].filter((one) => !expected.includes(one));

test.skipIf(!hasPostgres)(
  'on PostgreSQL, restarts and crashes under load are answered with 503, and work goes on',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const trellis = await startTrellis({ DATABASE_URL: postgres.url });
    const work = await startWorkload(trellis);

    for (const [moment, mode] of [
      ['completing', 'fast'],
      ['applying', 'immediate'],
      ['assigning', 'immediate'],
      ['previewing', 'fast'],
    ]) {
      await once(work.events, moment);
      await setTimeout(20);
      await postgres.stop(mode);
      expect(await trellis.outcome(getMe)).toBe('503 databaseUnavailable');
      expect(await statusOf(trellis, '/healthz')).toBe(503);
      expect(await statusOf(trellis, '/healthz/live')).toBe(200);
      await postgres.start();
      await ageRunningJobs(postgres.url);
      await expect.poll(() => statusOf(trellis, '/healthz')).toBe(200);
    }
    await work.finish();

    expect(await trellis.server().stop()).toMatchObject({ code: 0 });
    expect([...work.refusals]).toEqual(['503 databaseUnavailable']);
    expect(others(work.importFailures, ['databaseUnavailable'])).toEqual([]);
    expect(await findDamage(trellis.settings, work.acknowledged)).toEqual({});
  },
);

test.skipIf(!process.env.TRELLIS_TEST_DATABASE_URL)(
  'on PostgreSQL, a write that finds its disk full is answered with 507',
  async () => {
    const trellis = await startTrellis();
    const db = new pg.Client(trellis.settings.DATABASE_URL);
    await db.connect();
    onTestFinished(() => db.end());
    const [{ schema }] = (await db.query('select schema from organisations')).rows;
    await db.query(`
      create function fail() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create trigger fail before insert on ${schema}.card_versions execute function fail()`);

    expect(await trellis.outcome(createCard, article)).toBe('507 storageFull');
    expect((await db.query(`select from ${schema}.cards`)).rowCount).toBe(0);
    await db.query('drop function fail cascade');
    expect(await trellis.outcome(createCard, article)).toBe('201');
  },
);

test('a full disk under the files or the embedded database is answered with 507, until there is room', async () => {
  const flag = join(scratchFolder(), 'full');
  const trellis = await startTrellis({
    DATABASE_URL: '',
    FULL_DISK_FLAG: flag,
    NODE_OPTIONS: `--import=${import.meta.resolve('#testing/faults/full-disk.js')}`,
  });

  writeFileSync(flag, '/files/');
  expect(await trellis.outcome(uploadFile, picture, samplePng())).toBe('507 storageFull');
  expect(await trellis.outcome(uploadImportFile, { name: 'a.csv' }, table)).toBe('507 storageFull');
  rmSync(flag);
  expect(await trellis.outcome(uploadFile, picture, samplePng())).toBe('201');

  const work = await startWorkload(trellis);
  for (const moment of ['completing', 'applying', 'assigning']) {
    await once(work.events, moment);
    writeFileSync(flag, '/database/');
    for (let tries = 0; tries < 3; tries++)
      expect(await trellis.outcome(createCard, article)).toBe('507 storageFull');
    expect(await statusOf(trellis, '/healthz/live')).toBe(200);
    rmSync(flag);
    await expect.poll(() => trellis.outcome(createCard, article)).toBe('201');
  }
  await work.finish();

  expect(await trellis.server().stop()).toMatchObject({ code: 0 });
  expect([...work.refusals]).toEqual(['507 storageFull']);
  expect(others(work.importFailures, ['storageFull'])).toEqual([]);
  expect(await findDamage(trellis.settings, work.acknowledged)).toEqual({});
});

/** Passes connections on to a port on loopback. `cutAfter` bytes of an answer, it hangs up. */
async function startRelay(port) {
  const relay = { cutAfter: Infinity, url: '' };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    let sent = 0;
    near.on('data', () => (sent = 0)).pipe(far);
    far.on('data', (chunk) => {
      const room = relay.cutAfter - sent;
      sent += chunk.length;
      if (chunk.length <= room) near.write(chunk);
      else if (room >= 0) near.end(chunk.subarray(0, room));
    });
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}` });
}

test.skipIf(!hasSeaweedFs)(
  'while S3 is down, files are answered with 503 and the rest works',
  async () => {
    const s3 = await startSeaweedFs();
    onTestFinished(() => s3.stop());
    const relay = await startRelay(Number(new URL(s3.settings.S3_ENDPOINT).port));
    const trellis = await startTrellis({ ...s3.settings, S3_ENDPOINT: relay.url });
    const { id } = await trellis.call(uploadFile, picture, samplePng());
    const fileId = await trellis.uploadTable(table + '\n2,Bob'.repeat(10_000));
    const useFiles = async () => [
      await trellis.outcome(uploadFile, picture, samplePng()),
      await trellis.outcome(downloadFile, { id }),
      await trellis.outcome(downloadFile, { id, width: 320 }),
      await trellis.outcome(createPeopleImport, { fileId }),
    ];

    relay.cutAfter = 0;
    expect(new Set(await useFiles())).toEqual(new Set(['503 fileStoreUnavailable']));
    expect(await trellis.outcome(createCard, article)).toBe('201');

    relay.cutAfter = 5000;
    expect(await trellis.outcome(createPeopleImport, { fileId })).toBe('503 fileStoreUnavailable');

    relay.cutAfter = Infinity;
    expect(await useFiles()).toEqual(['201', '200', '200', '201']);
  },
);
