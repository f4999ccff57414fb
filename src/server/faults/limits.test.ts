import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { crc32, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { urlOf } from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import * as history from '#contract/history-import.ts';
import { signIn } from '#contract/identity.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import * as people from '#contract/people-import.ts';
import { listPeople } from '#contract/people.ts';
import { launchScorm } from '#contract/scorm.ts';
import { search } from '#contract/search.ts';
import { getTaxonomy, startTaxonomyImport } from '#contract/taxonomy.ts';
import { ada, startTrellis } from '#testing/faults/running.ts';
import { samplePng } from '#testing/sample-files.ts';
import { courseZip, importZip, manifest, zipOf } from '#testing/scorm.ts';

vi.setConfig({ testTimeout: 600_000 });

const megabyte = 1024 * 1024;
const file = (filename) => ({ objectType: 'card', uploadType: 'file', filename });

let trellis, author, stop;
beforeAll(async () => {
  // A server that outgrows this dies, and every later test fails.
  trellis = await startTrellis({ NODE_OPTIONS: '--max-old-space-size=192' }, (end) => (stop = end));
  author = { ...trellis, uploadFile: (bytes, name) => trellis.call(uploadFile, file(name), bytes) };
}, 600_000);
afterAll(() => stop());

const storedFiles = () =>
  readdirSync(trellis.settings.DATA_DIR, { recursive: true, withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() && entry.parentPath.startsWith(join(trellis.settings.DATA_DIR, 'files')),
    )
    .map(({ name }) => name);

/** The answer to a request that is never finished: it has sent only `sent` megabytes of its body. */
async function answerMidway(endpoint, input, { declared, sent }) {
  const call = request(trellis.server().url + urlOf(endpoint, input), {
    method: endpoint.method,
    headers: {
      ...trellis.headers(),
      'content-type': endpoint.isUpload ? 'application/octet-stream' : 'application/json',
      ...(declared && { 'content-length': declared }),
    },
  });
  const answered = once(call, 'response');
  call.on('error', () => {}).flushHeaders();
  const chunk = Buffer.alloc(megabyte, ' ');
  for (let count = 0; count < sent; count++) call.write(chunk);
  if (sent > 0) call.write(' ');
  const { status, detail } = await json((await answered)[0]);
  call.destroy();
  return `${status} ${detail}`;
}

test.each([
  ['a JSON body', 2, createCard, {}],
  ['an import file', 200, uploadImportFile, { name: 'people.csv' }],
])(
  '%s over %i MB is refused by its stated length, or else at the first byte too many',
  async (_, limit, endpoint, input) => {
    const refusal = new RegExp(`^413 .* limit of ${limit} MB`);
    expect(
      await answerMidway(endpoint, input, { declared: limit * megabyte + 1, sent: 0 }),
    ).toMatch(refusal);
    expect(await answerMidway(endpoint, input, { sent: limit })).toMatch(refusal);
    expect(storedFiles()).toEqual([]);
  },
);

test('an upload over 2 GB is refused before its body is sent', async () => {
  expect(
    await answerMidway(uploadFile, file('talk.mp4'), { declared: 2048 * megabyte + 1, sent: 0 }),
  ).toMatch(/^4\d\d .*(2 GB|2,?048 ?MB)/);
});

test('an image over 50 megapixels is refused by its header, which is all that it has', async () => {
  const png = samplePng(1, 1);
  png.writeUInt32BE(10_000, 16);
  png.writeUInt32BE(5001, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  expect(await trellis.outcome(uploadFile, file('a.png'), png)).toBe('413 imageTooLarge');
  expect(storedFiles()).toEqual([]);
});

/** Each entry claims this size in the zip's directory, so a refusal that names the limit cannot have unpacked it. */
function claiming(size, zip) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(size, at + 24);
  return zip;
}
const withManifest = (xml) => zipOf({ 'imsmanifest.xml': xml, 'a.html': 'A page' });
const withDoctype = (entity) =>
  withManifest(
    manifest()
      .replace('?>', `?><!DOCTYPE manifest [<!ENTITY a ${entity}>]>`)
      .replace('A course', '&a;'),
  );

test.each([
  [
    '50,001 entries',
    () =>
      zipOf(
        Object.fromEntries(
          Array.from({ length: 50_001 }, (_, name) => [
            `f${name}`,
            [new Uint8Array(), { level: 0 }],
          ]),
        ),
      ),
    /50,?000 files/,
  ],
  ['over 4 GB unpacked', () => claiming(2049 * megabyte, courseZip()), /4,?096 MB/],
  [
    'a path outside its folder',
    () => zipOf({ 'imsmanifest.xml': manifest(), '../a.html': 'A page' }),
    /\.\.\/a\.html/,
  ],
  ['XML over 20 MB', () => claiming(20 * megabyte + 1, courseZip()), /20 MB/],
  [
    'XML over 100 levels deep',
    () => withManifest(`<manifest>${'<a>'.repeat(1_000_000)}`),
    /100 deep/,
  ],
  ['a custom entity', () => withDoctype('"text"'), /entit/],
  ['an external entity', () => withDoctype('SYSTEM "https://trellis.invalid/a"'), /entit/],
])('a package with %s is refused, and not kept', async (_, make, reason) => {
  expect((await importZip(author, make())).failure.detail).toMatch(reason);
  await expect.poll(storedFiles).toEqual([]);
});

test('suspend data over 1,000,000 characters is refused, also when it comes compressed', async () => {
  const { fileId } = await importZip(author, courseZip());
  const card = { cardType: 'scorm', title: 'A course', scorm: { fileId }, status: 'published' };
  const { id } = await trellis.call(createCard, card);
  const { writer } = await trellis.call(launchScorm, { id });
  const mark = { completion: 'incomplete', success: 'unknown', score: null, percent: 0 };
  const state = { round: 1, values: {}, hasConnected: true, hasEnded: false, mark, seconds: 1 };
  let number = 0;
  async function save(length) {
    const suspendData = { keepStart: 0, keepEnd: 0, middle: 'x'.repeat(length) };
    const items = [{ index: 0, state, answers: {}, suspendData }];
    const body = JSON.stringify({
      token: writer.token,
      number: ++number,
      current: 0,
      outcome: mark,
      seconds: 1,
      items,
      calls: [],
    });
    return (await fetch(writer.saveUrl, { method: 'POST', body: gzipSync(body) })).status;
  }
  expect([await save(1_000_000), await save(1_000_001), await save(100 * megabyte)]).toEqual([
    200, 413, 413,
  ]);
  expect((await trellis.call(launchScorm, { id })).state.items[0].suspendData).toHaveLength(
    1_000_000,
  );
});

const tooManyRows = (header, rowOf) =>
  trellis.uploadTable(
    [header, ...Array.from({ length: 1_000_001 }, (_, row) => rowOf(row))].join('\n'),
  );
const failureOf = (read) =>
  vi.waitUntil(async () => (await read()).failure?.code, { timeout: 500_000, interval: 300 });

test.each([
  [
    'people',
    'id,name',
    (row) => `${row},A`,
    people.createPeopleImport,
    people.previewPeopleImport,
    people.getPeopleImport,
  ],
  [
    'history',
    'email,course,completed',
    (row) => `${row}@a.invalid,A,2020-01-01`,
    history.createHistoryImport,
    history.previewHistoryImport,
    history.getHistoryImport,
  ],
])('a %s file of 1,000,001 rows is refused', async (_, header, rowOf, create, preview, read) => {
  const { id, options } = await trellis.call(create, { fileId: await tooManyRows(header, rowOf) });
  await trellis.call(preview, { id, ...options });
  expect(await failureOf(() => trellis.call(read, { id }))).toBe('tooManyRows');
});

test('a taxonomy file of 1,000,001 rows is refused', async () => {
  await trellis.call(startTaxonomyImport, {
    fileIds: [await tooManyRows('skill,category', (row) => `Skill ${row},A`)],
  });
  expect(await failureOf(async () => (await trellis.call(getTaxonomy)).latestImport)).toBe(
    'tooManyRows',
  );
  expect(await trellis.call(getTaxonomy)).toMatchObject({ skills: 0 });
});

test.each([
  [listPeople, { pageSize: 200 }, { pageSize: 201 }, 200],
  [search, { q: 'a'.repeat(500) }, { q: 'a'.repeat(501) }, 500],
])('$name names the limit on its input', async (endpoint, most, more, max) => {
  expect(await trellis.outcome(endpoint, most)).toBe('200');
  expect((await (await trellis.send(endpoint, more)).json()).errors).toMatchObject([
    { params: { max } },
  ]);
});

test.each([ada.email, 'nobody@example.com'])(
  'of 50 wrong passwords at once for %s, ten are tried',
  async (email) => {
    const outcomes = await Promise.all(
      Array.from({ length: 50 }, () =>
        trellis.outcome(signIn, { email, password: 'not the password' }),
      ),
    );
    expect(outcomes.filter((outcome) => outcome.startsWith('401')).length).toBeLessThanOrEqual(10);
    expect(
      outcomes.filter((outcome) => outcome === '429 accountLocked').length,
    ).toBeGreaterThanOrEqual(40);
  },
);
