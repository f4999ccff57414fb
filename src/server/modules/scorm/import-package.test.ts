import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createCard, getCardDraft } from '#contract/authoring.ts';
import { downloadFile, getFile } from '#contract/media.ts';
import {
  getScormImport,
  getScormPackage,
  importScormPackage,
  launchScorm,
  listScormImports,
  previewScorm,
} from '#contract/scorm.ts';
import { hasClamd, malwareText, prepareClamd } from '#testing/clamd.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { courseZip, importZip, manifest, scormCard, toContent, zipOf } from '#testing/scorm.ts';
import { runWith } from '#testing/settings.ts';
import { scanWaitingFiles } from '../files/scan-file.ts';

test('an import makes a draft under the course’s title, which only its author can reach', async () => {
  const org = await newOrganisation();
  const [ann, bob] = [await org.person('Ann'), await org.person('Bob')];

  const { id, fileId, card, percent } = await importZip(ann, courseZip(), true);

  expect([card.title, percent]).toEqual(['A course', 100]);
  const { fields } = await ann.call(getCardDraft, { id: card.slug });
  expect(fields.scorm).toEqual({
    fileId,
    rule: 'not_failed',
    launch: 'inline',
    mayStartOver: true,
  });
  expect(await ann.call(previewScorm, { fileId })).toMatchObject({ mode: 'preview', writer: null });
  expect((await ann.call(listScormImports)).total).toBe(1);
  expect((await bob.call(listScormImports)).total).toBe(0);
  expect(await bob.refusal(getScormImport, { id })).toBe('notFound');
  for (const endpoint of [previewScorm, getScormPackage, importScormPackage])
    expect(await bob.refusal(endpoint, { fileId })).toBe('fileNotAvailable');
  expect(
    await bob.refusal(createCard, { cardType: 'scorm', title: 'Mine', scorm: { fileId } }),
  ).toBe('fileNotAvailable');
  expect(
    await ann.refusal(createCard, { cardType: 'scorm', title: 'Empty', status: 'published' }),
  ).toBe('invalidInput scorm.fileId required');
});

test('a zip that cannot be played is named for what it lacks, and leaves nothing behind', async () => {
  const org = await newOrganisation();
  const stored = () =>
    readdirSync(join(org.ctx.services.config.dataDir, 'files'), { recursive: true }).filter(
      (name) => name.startsWith(`${org.ctx.org.schema}/`),
    );
  await org.admin.uploadFile('Some text', 'kept.txt');
  const before = stored();
  const good = zipOf({
    'imsmanifest.xml': manifest(),
    'a.html': [Buffer.from('A page'), { level: 0 }],
  });

  const failures = [];
  for (const zip of [
    zipOf({ 'imsmanifest.xml': manifest() }),
    zipOf({ 'a.html': 'x' }),
    Buffer.from(good.toString('latin1').replace('A page', 'A cage'), 'latin1'),
  ])
    failures.push((await importZip(org.admin, zip, true)).failure.detail);
  const { id: fileId } = await org.admin.uploadFile('Some text', 'notes.txt');

  expect(failures).toEqual([
    'The course cannot be played. “Lesson” starts with a.html, which is not in the zip.',
    expect.stringContaining('it has no imsmanifest.xml'),
    expect.stringContaining('does not match its checksum'),
  ]);
  expect(await org.admin.refusal(importScormPackage, { fileId })).toBe('scormNotZip');
  await expect.poll(stored).toEqual(before);
  await expect
    .poll(() => org.ctx.db.selectFrom('files').select('name').execute())
    .toEqual([{ name: 'kept.txt' }]);
  expect(await org.ctx.db.selectFrom('cards').select('id').execute()).toEqual([]);
});

test('the content origin serves a package to the holder of its token, and to nobody else', async () => {
  const org = await newOrganisation();
  const ann = await org.person('Ann');
  const video = Buffer.from(Array.from({ length: 5000 }, (_, index) => index % 251));
  const zip = zipOf({
    'in/imsmanifest.xml': manifest(),
    'in/a.html': '<p>A page',
    'in/Media/A film.mp4': video,
    'in/empty.js': '',
    'beside.txt': 'x',
  });
  const card = await scormCard(org, zip);
  const { filesUrl, playerUrl } = await ann.call(launchScorm, { id: card.id });
  const get = (path, headers = {}, from = filesUrl) =>
    toContent(org, new URL(path, from).href, { headers });

  expect(new URL(playerUrl).origin).toBe(`http://${org.host}:3001`);
  const page = await get('a.html', { 'accept-encoding': 'gzip' });
  expect([page.headers['content-type'], String(gunzipSync(page.rawPayload))]).toEqual([
    'text/html',
    '<p>A page',
  ]);
  expect((await get('A.HTML')).body).toBe('<p>A page');
  expect((await get('empty.js')).statusCode).toBe(200);
  const part = await get('media//a film.mp4', { range: 'bytes=1000-1999' });
  expect([part.statusCode, part.rawPayload]).toEqual([206, video.subarray(1000, 2000)]);
  expect((await get('..%2Fbeside.txt')).statusCode).toBe(404);

  const forged = filesUrl.replace(/\.(\d+)\.(\d+\.[\w-]+\/)$/, `.${org.admin.id}.$2`);
  expect((await get('a.html', org.admin.headers(), forged)).statusCode).toBe(401);
  expect((await get('/api/v1/me', ann.headers())).statusCode).toBe(404);
  const { fileId } = (await org.admin.call(getCardDraft, { id: card.slug })).fields.scorm;
  expect(await ann.refusal(downloadFile, { id: fileId })).toBe('fileNotAvailable');
  expect(await ann.refusal(previewScorm, { fileId })).toBe('fileNotAvailable');
  expect(
    await ann.refusal(createCard, { cardType: 'scorm', title: 'A copy', scorm: { fileId } }),
  ).toBe('fileNotAvailable');
  expect((await org.admin.call(getFile, { id: fileId })).name).toBe('course.zip');

  org.clock.set('2025-03-05T00:00:01Z');
  expect((await get('a.html')).json().code).toBe('scormTokenInvalid');
});

test('with a wildcard in CONTENT_URL, a course is served on its organisation’s host alone', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org);
  const { config } = org.ctx.services;
  onTestFinished(() => void (config.contentUrl = undefined));
  config.contentUrl = 'https://*.courses.test';

  const { filesUrl, writer } = await org.admin.call(launchScorm, { id: card.id });

  const own = `org${org.ctx.org.id}.courses.test`;
  expect([new URL(filesUrl).host, new URL(writer.saveUrl).host]).toEqual([own, own]);
  const statusOn = async (host) =>
    (await toContent(org, `${filesUrl}a.html`, { headers: { host } })).statusCode;
  expect([await statusOn(own), await statusOn('org0.courses.test')]).toEqual([200, 404]);
});

test.skipIf(!hasClamd)('an import waits for its scan, and then goes on or fails', async () => {
  const org = await newOrganisation();
  const clamd = await prepareClamd();
  await runWith(org.app, { CLAMD_URL: clamd.url });
  const imports = [];
  for (const zip of [
    courseZip(),
    zipOf({ 'imsmanifest.xml': manifest(), 'a.html': malwareText }),
  ]) {
    const { id: fileId } = await org.admin.uploadFile(zip, 'course.zip');
    imports.push(await org.admin.call(importScormPackage, { fileId, createsCard: true }));
  }
  const read = () => Promise.all(imports.map(({ id }) => org.admin.call(getScormImport, { id })));
  expect(await read()).toMatchObject([{ state: 'scanning' }, { state: 'scanning' }]);
  expect(await org.admin.refusal(previewScorm, { fileId: imports[0].fileId })).toBeTruthy();

  onTestFinished(await clamd.start());
  await scanWaitingFiles.run(org.ctx);

  await expect.poll(read, { timeout: 60_000 }).toMatchObject([
    { state: 'ready', card: { title: 'A course' } },
    { state: 'failed', card: null, failure: { code: 'MalwareDetected' } },
  ]);
});
