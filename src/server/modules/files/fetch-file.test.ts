import { expect, onTestFinished, test } from 'vitest';
import { chooseStockPhoto, searchStockPhotos } from '#contract/media-library.ts';
import { fetchFile } from '#contract/media-uploads.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePdf } from '#testing/sample-files.ts';
import { runWith } from '#testing/settings.ts';
import { startUnsplash } from '#testing/unsplash.ts';
import { startWebServer } from '#testing/web-server.ts';

test('a file is copied from an address under the rules of any upload', async () => {
  const org = await newOrganisation();
  const named = { 'content-disposition': "attachment; filename*=UTF-8''caf%C3%A9.pdf" };
  const answers = {
    '/moved': (response) => response.writeHead(302, { location: '/Annual%20plan.pdf' }).end(),
    '/Annual%20plan.pdf': (response) => response.end(samplePdf()),
    '/get.php': (response) => response.end(samplePdf()),
    '/named': (response) => response.writeHead(200, named).end(samplePdf()),
    '/page': (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('Hello'),
    '/endless.txt': (response) => response.write(Buffer.alloc(2_000_000, 'a')),
    '/cut.pdf': (response) => response.write(samplePdf(), () => response.destroy()),
    '/gone': (response) => response.writeHead(404).end(),
  };
  const site = await startWebServer((request, response) => answers[request.url](response));
  onTestFinished(site.stop);
  async function copy(path) {
    const input = { url: site.url + path, objectType: 'card' };
    const { code, name } = (await org.admin.send(fetchFile, input)).json();
    return code ?? name;
  }

  expect(await copy('/moved')).toBe('outgoingPrivate');
  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  await org.set({ uploadMaxMegabytes: 1 });
  const outcomes = [];
  for (const path of Object.keys(answers)) outcomes.push(await copy(path));
  expect(outcomes).toEqual([
    'Annual plan.pdf',
    'Annual plan.pdf',
    'get.pdf',
    'café.pdf',
    'addressIsPage',
    'fileTooLarge',
    'outgoingFailed',
    'addressRefused',
  ]);
  expect(await org.ctx.db.selectFrom('files').select('id').execute()).toHaveLength(4);
  await org.set({ fileStackSources: ['cloud_drives'] });
  expect(await copy('/moved')).toBe('uploadSourceOff');
});

test('photos are searched and chosen on Unsplash’s terms', async () => {
  const { admin, app, set } = await newOrganisation();
  expect(await admin.refusal(searchStockPhotos)).toBe('stockNotSetUp');
  const unsplash = await startUnsplash();
  onTestFinished(unsplash.stop);
  await runWith(app, { ...unsplash.settings, UNSPLASH_ACCESS_KEY: 'wrong' });
  expect(await admin.refusal(searchStockPhotos)).toBe('stockKeyRefused');
  await runWith(app, unsplash.settings);

  const search = (q, page) => admin.call(searchStockPhotos, { q, page });
  const { items, hasMore } = await search('wind & sun');
  expect([items.length, hasMore]).toEqual([30, true]);
  expect(items[0].picture).toMatchObject({
    url: 'https://images.unsplash.com/photo-1?ixid=view1',
    alt: 'Turbine 1',
    credit: { url: 'https://unsplash.com/@pat?utm_source=trellis&utm_medium=referral' },
  });
  await search('wind & sun');
  await admin.call(chooseStockPhoto, items[0]);
  expect(unsplash.requests.slice(1)).toEqual([
    '/search/photos?query=wind+%26+sun&content_filter=high&page=1&per_page=30',
    '/photos/photo-1/download?ixid=view1',
  ]);

  for (const q of ['wind', ''])
    expect(await search(q, 2)).toMatchObject({ items: [{}], hasMore: false });
  expect((await search('410')).items).toEqual([]);
  expect(await admin.refusal(searchStockPhotos, { q: '403' })).toBe('stockLimitReached');
  expect(await admin.refusal(searchStockPhotos, { q: '500' })).toBe('stockUnavailable');
  expect(await admin.refusal(chooseStockPhoto, { downloadPath: '/me' })).toMatch(/^invalidInput/);
  await set({ fileStackSources: ['local'] });
  expect(await admin.refusal(searchStockPhotos)).toBe('uploadSourceOff');
});
