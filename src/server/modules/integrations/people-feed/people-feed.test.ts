import { mkdir, symlink, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as contract from '#contract/people-feed.ts';
import { applyPeopleImport } from '#contract/people-import.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { runWith } from '#testing/settings.ts';
import { startWebServer } from '#testing/web-server.ts';
import { startDueFeedJob } from './run-feed.ts';

const fileOf = (count) =>
  ['Badge,Name', ...Array.from({ length: count }, (_, n) => `E${n},Person ${n}`)].join('\n');

const settings = {
  weekdays: [1, 3],
  time: '10:00',
  mapping: [{ column: 'Badge', use: 'employee_id' }],
  absentHaveLeft: true,
  version: 0,
};

const runsOf = async ({ admin }) => (await admin.call(contract.listPeopleFeedRuns)).items;

async function latestRun(org, unless = 'running') {
  await vi.waitUntil(async () => (await runsOf(org))[0].state !== unless, { timeout: 60_000 });
  return (await runsOf(org))[0];
}

async function runNow(org) {
  await org.admin.call(contract.runPeopleFeed);
  return latestRun(org);
}

async function tickAt(org, moment) {
  org.clock.set(moment);
  org.admin = await org.signedIn(org.admin.id);
  await startDueFeedJob.run(org.ctx, undefined);
}

const leavers = ({ ctx }) =>
  ctx.db.selectFrom('people').select('id').where('status', '=', 'left').execute();

test('a feed runs on its days, and a file that is cut off changes nobody until it is confirmed', async () => {
  const org = await newOrganisation();
  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  let serve = (response) => response.end(fileOf(20));
  const server = await startWebServer(({ headers }, response) =>
    headers.authorization === 'Bearer s3cret' ? serve(response) : response.writeHead(401).end(),
  );
  onTestFinished(server.stop);

  await org.set({ orgTimeZone: 'Europe/Paris' });
  const feed = await org.admin.call(contract.savePeopleFeed, {
    ...settings,
    source: 'address',
    location: `${server.url}/people.csv`,
    secret: 's3cret',
  });
  expect(feed).toMatchObject({ hasSecret: true, nextRunAt: '2025-03-05T09:00:00.000Z' });
  await tickAt(org, '2025-03-05T08:59:00Z');
  expect(await runsOf(org)).toEqual([]);
  await tickAt(org, '2025-03-05T09:00:00Z');
  expect(await latestRun(org)).toMatchObject({ state: 'applied', summary: { created: 20 } });
  await tickAt(org, '2025-03-05T09:05:00Z');
  expect(await runsOf(org)).toHaveLength(1);

  serve = (response) => response.end(fileOf(19));
  expect(await runNow(org)).toMatchObject({ state: 'applied', summary: { leavers: 1 } });
  expect(await org.admin.inbox()).toEqual([]);

  serve = (response) =>
    response.writeHead(200, { 'content-length': 9999 }).write(fileOf(18), () => response.destroy());
  expect(await runNow(org)).toMatchObject({ state: 'failed', failure: { code: 'outgoingFailed' } });

  serve = (response) => response.end(fileOf(5));
  const held = await runNow(org);
  expect(held).toMatchObject({ state: 'held', summary: { absent: 14 } });
  expect(await leavers(org)).toHaveLength(1);
  expect(await org.admin.inbox()).toEqual([
    expect.stringMatching(/cut off.*14/),
    expect.stringContaining('failed'),
  ]);
  const id = held.importId;
  expect(await org.admin.refusal(applyPeopleImport, { id })).toBe('leaversNotConfirmed');
  await org.admin.call(applyPeopleImport, { id, confirmLeavers: true });
  expect((await latestRun(org, 'held')).state).toBe('confirmed');
  expect(await leavers(org)).toHaveLength(15);

  const other = await startWebServer(({ headers }, response) =>
    response.writeHead(headers.authorization ? 500 : 401).end(),
  );
  onTestFinished(other.stop);
  await org.admin.call(contract.savePeopleFeed, { ...feed, location: other.url });
  expect((await runNow(org)).failure).toMatchObject({
    code: 'feedRefused',
    params: { status: 401 },
  });
});

test('a folder feed reads the newest file once, and nothing outside its organisation’s folder', async () => {
  const org = await newOrganisation();
  const save = (location) =>
    org.admin.refusal(contract.savePeopleFeed, { ...settings, source: 'folder', location });
  expect(await save('')).toBe('feedFoldersOff');

  const root = scratchFolder();
  await runWith(org.app, { FEED_DIR: root });
  const own = join(root, (await org.admin.call(contract.getPeopleFeed)).folder);
  const [folder, outside] = [join(own, 'hr'), `${own}0`];
  for (const path of [folder, outside]) await mkdir(path, { recursive: true });
  await writeFile(join(outside, 'theirs.csv'), fileOf(9));
  await symlink(outside, join(own, 'link'));
  await symlink(join(outside, 'theirs.csv'), join(folder, 'link.csv'));
  for (const location of ['..', outside, 'link', 'hr/../..', 'absent', 'hr/link.csv'])
    expect(await save(location)).toBe('feedFolderMissing');

  expect(await save('hr')).toBe('not refused');
  expect((await runNow(org)).failure.code).toBe('feedFolderEmpty');

  for (const [name, count] of [
    ['old.csv', 1],
    ['new.csv', 2],
    ['newer.csv.part', 3],
  ]) {
    await writeFile(join(folder, name), fileOf(count));
    await utimes(join(folder, name), count, count);
  }
  await tickAt(org, '2025-03-03T10:00:00Z');
  expect(await latestRun(org)).toMatchObject({ state: 'applied', summary: { created: 2 } });
  await tickAt(org, '2025-03-20T10:00:00Z');
  expect((await latestRun(org)).state).toBe('skipped');

  const plain = await org.person('Plain');
  await org.ctx.db.updateTable('peopleFeeds').set({ savedBy: plain.id }).execute();
  expect((await runNow(org)).failure.code).toBe('feedOwnerLostAccess');
});
