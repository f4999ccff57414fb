import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { listFailedJobs } from '#contract/operations.ts';
import { search } from '#contract/search.ts';
import { storeImportFile } from '#modules/files/api.ts';
import { readArchive, startArchive } from '#platform/backup/archive.ts';
import { sessionCookie } from '#platform/http/exchange.ts';
import { startOfTest } from '#testing/app.ts';
import { createClient } from '#testing/client.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { fileHashes } from '#testing/releases.ts';
import { newTarget } from '#testing/restored.ts';
import { scratchFile, scratchFolder } from '#testing/scratch.ts';
import { digestOf, readStructure, readTables } from '#testing/table-contents.ts';
import { installationTables } from '../../migrations/installation.ts';
import { organisationMigrations } from '../../migrations/organisation.ts';
import { backUp } from './back-up.ts';
import { backUpIfDue } from './daily.ts';
import { openBackup } from './restore.ts';

const now = new Date(startOfTest);
const newPath = () => join(scratchFolder(), 'backup.trellis');
const awkward = 'Knots "quoted" \\N \\ {a,b} ’ 安全 😀';

let source, installation, orgs, path, keys;
beforeAll(async () => {
  // It runs no jobs, so it stands still while it is compared.
  source = await newTarget({ now });
  const opened = await source.open();
  ({ installation } = opened);
  const app = { ...opened, database: source.database, clock: { now: () => now, set() {} } };
  orgs = [await newOrganisation(app), await newOrganisation(app)];
  keys = [];
  for (const org of orgs) {
    await org.card({ title: awkward, body: `<p>${'Long.\n'.repeat(5000)}</p>` });
    const rows = Array.from({ length: 130 }, (_, n) => `${n},p${n}@example.com,Pat,${n}`);
    await org.importPeople(['employee_id,email,first_name,last_name', ...rows].join('\n'));
    const content = [randomBytes(2_500_000)];
    keys.push((await storeImportFile(org.ctx, 'large.csv', { content })).key);
    // As if from a server whose transaction ids are far ahead.
    await sql`update search_changes set made_by = '4000000000'`.execute(org.ctx.db);
  }
  await source.database.execute(
    `insert into pgboss.job (name, data, state, start_after, completed_on, retry_count, output) values
      ('files.remove-expired', $1, 'active', '2025-01-01', null, 0, null),
      ('files.remove-expired', $1, 'created', '2099-01-01', null, 0, null),
      ('files.remove-expired', $1, 'failed', '2025-01-01', now(), 5, '{"message": "No"}')`,
    [{ orgId: orgs[0].ctx.org.id }],
  );
  path = newPath();
  await backUp(source, path);
});
afterAll(() => source[Symbol.asyncDispose]());

async function stateOf({ database }) {
  const { rows: jobs } = await database.execute(
    `select id, name, data, output, state = 'failed' as failed, start_after > '2098-01-01' as later from pgboss.job order by id`,
  );
  const [tables, structure] = [await readTables(database), await readStructure(database)];
  return { tables: digestOf(tables), structure, jobs };
}

/** The backup with sound checksums, and other contents. */
async function rewritten(change) {
  const pieces = [];
  const add = await startArchive(async (bytes) => pieces.push(bytes));
  for await (const { entry, body } of readArchive(path)) await add(change(entry), body);
  return scratchFile(Buffer.concat(pieces), 'changed.trellis');
}

test('a restored backup equals its source table by table, on the embedded database and back again', async () => {
  const original = await stateOf(source);
  expect(Object.keys(original.tables).filter((name) => name.startsWith('public.'))).toEqual(
    installationTables.map((name) => `public.${name}`).toSorted(),
  );
  expect(statSync(path).mode & 0o077).toBe(0);

  await using embedded = await newTarget({ isEmbedded: true });
  await embedded.restore(path);
  expect(await stateOf(embedded)).toEqual(original);
  const second = newPath();
  await backUp(embedded, second);

  await using target = await newTarget({ now });
  // A failure half-way leaves the installation empty, and fit for another try.
  const broken = await rewritten((entry) =>
    entry.table === 'organisations' ? { ...entry, table: 'unknown' } : entry,
  );
  await expect(target.restore(broken)).rejects.toThrow('no table unknown');
  expect(Object.keys(await readTables(target.database)).join()).not.toContain('org_');
  const left = readdirSync(join(target.config.dataDir, 'files'), { recursive: true });
  expect(left.filter((name) => name.includes('/'))).toEqual([]);

  await target.restore(second);
  expect(await stateOf(target)).toEqual(original);
  await expect(target.restore(second)).rejects.toThrow('already holds an organisation');
  expect(await stateOf(target)).toEqual(original);

  const { installation: copy, server } = await target.open();
  const hashes = await fileHashes(copy.services, keys);
  expect(hashes).toEqual(await fileHashes(installation.services, keys));
  expect(Object.values(hashes)).not.toContain('missing');
  expect(copy.services.secrets.open(installation.services.secrets.seal('kept'))).toBe('kept');

  const admin = createClient(server, orgs[0].host, orgs[0].admin.cookies.get(sessionCookie));
  const found = async () =>
    (await admin.call(search, { q: 'knots' })).items.map(({ title }) => title);
  expect(await found()).toEqual([awkward]);
  await admin.call(createCard, {
    cardType: 'article',
    title: 'Knots',
    body: 'More.',
    status: 'published',
  });
  expect((await found()).toSorted()).toEqual(['Knots', awkward]);
  expect((await admin.call(listFailedJobs)).items).toMatchObject([{ attempts: 6 }]);
}, 300_000);

test('a file that is damaged, cut off, foreign or too new is refused before anything is opened', async () => {
  const whole = readFileSync(path);
  const refusal = (file, config = source.config, options = {}) =>
    openBackup(file, config, options).then(
      () => 'taken',
      ({ message }) => message,
    );
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);

  for (const at of [16, 40, 9000, whole.length - 1_000_000, whole.length - 1])
    expect(await refusal(scratchFile(flipped(at)))).toContain('damaged');
  for (const length of [15, 2000, whole.length - 1])
    expect(await refusal(scratchFile(whole.subarray(0, length)))).toContain('is cut off');
  expect(await refusal(scratchFile(Buffer.concat([whole, whole])))).toContain('follows its end');
  expect(await refusal(scratchFile('id,name\n1,Ada Lovelace'))).toContain('not a Trellis backup');
  expect(await refusal(scratchFolder())).toContain('not a Trellis backup');
  expect(await refusal(newPath())).toContain('There is no file');

  const withManifest = (changes) =>
    rewritten((entry) => (entry.kind === 'manifest' ? { ...entry, ...changes(entry) } : entry));
  const later = await withManifest(({ migrations }) => ({
    release: '9.0.0',
    migrations: { ...migrations, org_later: ['9999-future'] },
  }));
  expect(await refusal(later)).toContain('newer release of Trellis (9.0.0, migration 9999-future)');
  expect(await refusal(await withManifest(() => ({ format: 2 })))).toContain('format 2');
  const escaping = await rewritten((entry) => (entry.key ? { ...entry, key: 'a/../../b' } : entry));
  expect(await refusal(escaping)).toContain('an entry that Trellis does not write');

  const withKey = { ...source.config, secretKey: 'k'.repeat(32) };
  expect(await refusal(path, withKey)).toContain('Unset SECRET_KEY');
  const keyless = newPath();
  await backUp({ ...source, config: withKey }, keyless);
  expect(readFileSync(keyless).includes(withKey.secretKey)).toBe(false);
  expect(await refusal(keyless)).toContain('Set SECRET_KEY to the same value');
  expect(await refusal(keyless, withKey)).toBe('taken');
  expect(await refusal(keyless, source.config, { otherKey: true })).toBe('taken');
});

test('a later release restores the backup as it was, and then migrates it', async () => {
  await using target = await newTarget({ now });
  organisationMigrations.push({
    name: '9999-later',
    sql: 'alter table cards rename column title to heading',
  });
  try {
    await target.restore(path);
    await target.open();
  } finally {
    organisationMigrations.pop();
  }
  const { rows } = await target.database.execute(
    `select heading from ${orgs[1].ctx.org.schema}.cards`,
  );
  expect(rows).toEqual([{ heading: awkward }]);
}, 300_000);

test('a backup that fails leaves the one before it as it was', async () => {
  const earlier = scratchFile('earlier', 'backup.trellis');
  const stopped = backUp({ ...source, signal: AbortSignal.abort(new Error('stopped')) }, earlier);
  await expect(stopped).rejects.toThrow('stopped');
  expect(readdirSync(join(earlier, '..'))).toEqual(['backup.trellis']);
  expect(readFileSync(earlier, 'utf8')).toBe('earlier');
});

test('there is one daily backup a day, a few are kept, and they can be switched off', async () => {
  const folder = scratchFolder();
  for (const name of ['mine.trellis', 'daily-2025-01-01T0200Z.trellis.1.unfinished'])
    writeFileSync(join(folder, name), '');
  async function at(time, keep = 2) {
    source.config.dailyBackups = { folder, keep, hour: 2 };
    await backUpIfDue({ ...installation, clock: { now: () => new Date(`2025-03-${time}Z`) } });
  }
  for (const time of ['03T09:00', '04T01:59', '04T02:05', '04T23:00', '09T00:30']) await at(time);
  await at('12T03:00', 0);
  expect(readdirSync(folder)).toEqual([
    'daily-2025-03-04T0205Z.trellis',
    'daily-2025-03-09T0030Z.trellis',
    'mine.trellis',
  ]);
});
