import { expect, onTestFinished, test } from 'vitest';
import { previewLink } from '#contract/authoring.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePng } from '#testing/sample-files.ts';
import { runWith } from '#testing/settings.ts';
import { startWebServer } from '#testing/web-server.ts';

const pages = {
  '/rich': `<html lang="fr-CA"><title>Ignored</title><meta property="og:title" content="Knots &amp; <b>ropes</b>">
    <meta name="Description" content="  Two\nlines "><meta property="og:site_name" content="Sail School">
    <meta property="og:image" content="/cover.png">`,
  '/old': Buffer.from(
    '<meta charset="windows-1252"><title>H\xE9l\xE8ne</title><meta property="og:image" content="/old">',
    'latin1',
  ),
  '/latin': Buffer.from('<meta charset="iso-8859-1"><title>It\x92s</title>', 'latin1'),
  '/new/home': '<meta property="og:image" content="near.png">',
  '/new/near.png': samplePng(),
  '/cover.png': samplePng(),
};

test('a page’s title and picture are read, and only from addresses that the operator allows', async () => {
  const site = await startWebServer(({ url }, response) =>
    url === '/moved'
      ? response.writeHead(302, { location: '/new/home' }).end()
      : response.writeHead(pages[url] ? 200 : 404, { 'content-type': 'text/html' }).end(pages[url]),
  );
  onTestFinished(site.stop);
  const { app, admin } = await newOrganisation();
  const read = (path) => admin.call(previewLink, { url: site.url + path });
  await expect(read('/rich')).rejects.toThrow('"code":"outgoing');
  await runWith(app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });

  expect(await read('/rich')).toMatchObject({
    title: 'Knots & <b>ropes</b>',
    summary: 'Two lines',
    provider: 'Sail School',
    language: 'fr',
    cover: { url: expect.stringMatching(/^\/api\/v1\/files\//), blurHash: expect.any(String) },
  });
  expect(await read('/old')).toMatchObject({ title: 'Hélène', provider: '127.0.0.1', cover: null });
  expect((await read('/latin')).title).toBe('It’s');
  expect((await read('/moved')).cover).not.toBeNull();
  await expect(read('/gone')).rejects.toThrow('status 404');
});
