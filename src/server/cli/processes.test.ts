import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { sendsJson, urlOf } from '#contract/endpoint.ts';
import { getMe, signIn, signOut } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import { getStreamingSetup } from '#contract/live.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { downloadFile } from '#contract/media.ts';
import { getUnseenCount, listOutbox, markSeen, sendTestMail } from '#contract/notifications.ts';
import { updateSettings } from '#contract/org.ts';
import { search } from '#contract/search.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import { newInstallation, startServer, startWorker, trellis } from '#testing/process.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { hasSeaweedFs, startSeaweedFs } from '#testing/seaweedfs.ts';
import { freePorts } from '#testing/servers.ts';

const ada = { email: 'ada@example.com', password: 'a long password for Ada' };
const article = (title) => ({ cardType: 'article', title, body: 'Text.', status: 'published' });

/** One browser. It opens a new connection for each request, so that a server's processes take turns. */
function newBrowser() {
  let cookie = '';
  const headers = () => ({
    cookie,
    'x-csrf-token': csrfTokenFor(cookie.split('=')[1] ?? ''),
    connection: 'close',
  });
  async function send({ url }, endpoint, input = {}, extra = {}) {
    const isJson = sendsJson(endpoint);
    const response = await fetch(url + urlOf(endpoint, input), {
      method: endpoint.method,
      headers: { ...headers(), ...(isJson && { 'content-type': 'application/json' }), ...extra },
      ...(isJson && { body: JSON.stringify(input) }),
    });
    if (endpoint === signIn) cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
    return response;
  }
  return { headers, send, call: async (...args) => (await send(...args)).json() };
}

test.skipIf(!process.env.TRELLIS_TEST_DATABASE_URL || !hasSeaweedFs)(
  'on PostgreSQL, servers and workers that share only the database and a bucket act as one',
  async () => {
    const startingS3 = startSeaweedFs();
    onTestFinished(async () => (await startingS3).stop());
    const base = { ...(await newInstallation()), SECRET_KEY: 'a key that every process is given' };
    const setup = ['setup', '--name', 'Acme', '--admin', ada.email];
    await trellis({ ...base, TRELLIS_ADMIN_PASSWORD: ada.password }, ...setup);
    const { settings: bucket } = await startingS3;
    const machine = (extra = {}) => ({ ...base, ...bucket, DATA_DIR: scratchFolder(), ...extra });
    async function kept(starting) {
      const started = await starting;
      onTestFinished(() => started.stop());
      return started;
    }
    const db = new pg.Client(base.DATABASE_URL);
    await db.connect();
    onTestFinished(() => db.end());

    const [metricsPort] = await freePorts(1);
    const monitored = machine({ METRICS_PORT: String(metricsPort), LOG_LEVEL: 'info' });
    const [pair, single] = await Promise.all([
      kept(startServer(monitored, '--processes', '2', '--no-jobs')),
      kept(startServer(machine(), '--no-jobs')),
    ]);
    const everyProcess = [pair, pair, single];
    const browser = newBrowser();
    const fromAll = async (ask) => {
      const answers = [];
      for (const server of everyProcess) answers.push(await ask(server));
      return answers;
    };
    const statuses = () => fromAll(async (server) => (await browser.send(server, getMe)).status);

    // Sessions.
    await browser.send(single, signIn, ada);
    expect(await statuses()).toEqual([200, 200, 200]);
    await browser.send(single, signOut);
    expect(await statuses()).toEqual([401, 401, 401]);
    await browser.send(pair, signIn, ada);

    // A job waits for a worker, and each turn of a schedule is run once, however many workers there are.
    await browser.send(pair, sendTestMail);
    const mailState = async () => (await browser.call(single, listOutbox)).items[0].state;
    expect(await mailState()).toBe('queued');
    const firstMinute = Math.floor(Date.now() / 60_000);
    await Promise.all([kept(startWorker(machine())), kept(startWorker(machine()))]);
    await expect.poll(mailState).toBe('kept');

    // Settings and the search index, which each process keeps in memory.
    const names = () =>
      fromAll(async (server) => (await browser.call(server, getBootstrap)).organisation.name);
    const hits = () =>
      fromAll(async (server) => (await browser.call(server, search, { q: 'knots' })).total);
    expect([await names(), await hits()]).toEqual([
      ['Acme', 'Acme', 'Acme'],
      [0, 0, 0],
    ]);
    const rename = { key: 'orgName', value: 'Apex', version: 1 };
    await browser.send(single, updateSettings, { changes: [rename] });
    await browser.send(single, createCard, article('Knots'));
    await expect.poll(names).toEqual(['Apex', 'Apex', 'Apex']);
    expect(await hits()).toEqual([1, 1, 1]);

    // Live updates.
    const [{ schema }] = (await db.query('select schema from organisations')).rows;
    const { rows: notifications } = await db.query(`
      with notice as (insert into ${schema}.notices (kind, key, params, path) values ('streamStarted', '', '{}', '/') returning id)
      insert into ${schema}.notifications (notice_id, person_id, is_in_inbox, created_at)
      select id, 1, true, now() from notice returning id::int`);
    const streams = await fromAll(async (server) => {
      const { body } = await browser.send(
        server,
        getUnseenCount,
        {},
        { accept: 'text/event-stream' },
      );
      return body.pipeThrough(new TextDecoderStream()).getReader();
    });
    const nextCounts = () =>
      Promise.all(
        streams.map(async (stream) => /Count":(\d+)/.exec((await stream.read()).value)[1]),
      );
    expect(await nextCounts()).toEqual(['1', '1', '1']);
    await browser.send(single, markSeen, notifications[0]);
    expect(await nextCounts()).toEqual(['0', '0', '0']);
    await Promise.all(streams.map((stream) => stream.cancel()));

    // No process starts a media server that the others could not reach.
    expect(await browser.call(pair, getStreamingSetup)).toEqual({ mediaServer: 'missing' });

    // Failed sign-ins add up.
    const guesses = [];
    for (let guess = 0; guess < 12; guess++) {
      const wrong = { email: 'nobody@example.com', password: 'a wrong guess' };
      guesses.push((await newBrowser().send(everyProcess[guess % 3], signIn, wrong)).status);
    }
    expect(guesses.slice(0, 9)).toEqual(Array.from({ length: 9 }, () => 401));
    expect(guesses.slice(10)).toEqual([429, 429]);

    // Metrics are the sum of both processes, on their own port only.
    const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    expect(await metrics()).toMatch(/_count\{[^}]*"\/api\/v1\/me",status="200"\} 2$/m);
    expect(await (await fetch(`${pair.url}/metrics`)).text()).not.toContain('trellis_');

    // A process that is killed is replaced.
    const [victim] = JSON.parse(/"processes":(\[.*?\])/.exec(pair.output.stderr)[1]);
    process.kill(victim, 'SIGKILL');
    await expect.poll(() => pair.output.stderr).toContain('replacing a server process');
    expect(await statuses()).toEqual([200, 200, 200]);
    await expect.poll(metrics).toContain('trellis_processes 2');

    // An upload that is under way at SIGTERM is finished, and another machine has the file.
    const naming = { objectType: 'card', uploadType: 'file', filename: 'notes.txt' };
    const upload = request(pair.url + urlOf(uploadFile, naming), {
      method: 'POST',
      headers: {
        ...browser.headers(),
        'content-type': 'application/octet-stream',
        expect: '100-continue',
      },
    });
    await once(upload, 'continue');
    upload.write('Begun, ');
    const stopped = pair.stop();
    await expect.poll(() => pair.output.stderr.match(/shutting down/g)?.length).toBe(2);
    const [uploaded] = await once(upload.end('and finished.'), 'response');
    const { id } = JSON.parse((await uploaded.toArray()).join(''));
    const download = async (server) => (await browser.send(server, downloadFile, { id })).text();
    expect(await download(single)).toBe('Begun, and finished.');
    expect((await stopped).code).toBe(0);

    // A backup taken during writes is of one moment, so every card in it has its version.
    const path = join(scratchFolder(), 'all.trellis');
    const backingUp = trellis(machine(), 'backup', path);
    do await browser.send(single, createCard, article('Written meanwhile'));
    while (!(await Promise.race([backingUp, setTimeout(20)])));
    const copy = { ...base, DATABASE_URL: (await newInstallation()).DATABASE_URL };
    expect(await trellis(copy, 'restore', path)).toMatchObject({ code: 0, stderr: '' });
    const restored = new pg.Client(copy.DATABASE_URL);
    await restored.connect();
    onTestFinished(() => restored.end());
    const ids = async (column, table) =>
      (await restored.query(`select distinct ${column} as id from ${schema}.${table} order by 1`))
        .rows;
    expect((await ids('id', 'cards')).length).toBeGreaterThan(1);
    expect(await ids('card_id', 'card_versions')).toEqual(await ids('id', 'cards'));
    expect(await download(await kept(startServer(copy)))).toBe('Begun, and finished.');

    const turns = async () =>
      (
        await db.query(
          `select from pgboss.job where name = 'live.tend' and data ? 'orgId' and state = 'completed'`,
        )
      ).rowCount;
    await expect.poll(turns).toBeGreaterThan(0);
    expect(await turns()).toBeLessThanOrEqual(Math.floor(Date.now() / 60_000) - firstMinute + 1);
  },
  400_000,
);
