import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listLibraryFiles, removeLibraryFile, saveLibraryFile } from '#contract/media-library.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import {
  downloadDefaultImage,
  downloadFile,
  getFile,
  listDefaultImages,
  picture,
} from '#contract/media.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePdf, samplePng } from '#testing/sample-files.ts';
import { attachFiles, checkPicture, detachFiles, findFiles } from './api.ts';
import { removeExpiredFiles } from './remove-files.ts';

test('a file is open to its uploader, then to whoever its owners or the media hub admit, and expires when unused', async () => {
  const org = await newOrganisation();
  const [author, other, curator] = [
    await org.person('Author'),
    await org.person('Other'),
    await org.person('Curator', 'curator'),
  ];
  const as = ({ id }) => ({ ...org.ctx, actor: { id, permissions: [] } });
  const [members, everyone] = [
    { kind: 'note', id: 1 },
    { kind: 'note', id: 2 },
  ];
  const mayRead = async ({ actor }, ids) => ids.includes(everyone.id) || actor.id !== null;
  const { modules } = org.ctx.services;
  modules.push({ name: 'notes', fileOwners: [{ kind: 'note', mayRead }] });
  onTestFinished(() => void modules.pop());

  const callers = { author, other, admin: org.admin, visitor: org.visitor() };
  async function readers({ id }) {
    const names = [];
    for (const [name, caller] of Object.entries(callers)) {
      const refusal = await caller.refusal(downloadFile, { id });
      expect(await caller.refusal(getFile, { id })).toBe(refusal);
      if (refusal !== 'fileNotAvailable') names.push(name);
    }
    return names.join();
  }

  const file = await author.uploadFile(samplePdf(), 'plan.pdf');
  expect(await readers(file)).toBe('author');
  const proxy = await org.signedIn(org.admin.id);
  await proxy.call(startActing, { personId: author.id, type: 'user_dashboard' });
  expect(await proxy.refusal(downloadFile, file)).toBe('fileNotAvailable');
  const closed = { code: 'fileNotAvailable' };
  await expect(attachFiles(as(other), everyone, [file.id])).rejects.toMatchObject(closed);
  expect(await curator.refusal(saveLibraryFile, { id: file.id, title: 'Mine' })).toBe(closed.code);
  const importId = await org.admin.upload('email\n');
  await expect(attachFiles(as(org.admin), everyone, [importId])).rejects.toMatchObject(closed);
  expect(await readers({ id: importId })).toBe('');

  expect(await attachFiles(as(author), members, [file.id, file.id])).toEqual([file]);
  await attachFiles(as(other), members, [file.id]);
  expect(await readers(file)).toBe('author,other,admin');
  expect(await proxy.refusal(downloadFile, file)).toBe('not refused');
  await attachFiles(as(author), everyone, [file.id]);
  expect(await readers(file)).toBe('author,other,admin,visitor');
  await detachFiles(org.ctx, everyone);

  const logo = await curator.uploadFile(samplePng(), 'logo.png');
  const handbook = await curator.uploadFile(samplePdf(), 'handbook.pdf');
  await curator.call(saveLibraryFile, { id: logo.id, title: 'Logo', alt: 'A green fern' });
  await curator.call(saveLibraryFile, { id: handbook.id, title: 'Staff handbook' });
  expect(await readers(logo)).toBe('author,other,admin');
  await attachFiles(as(other), members, [logo.id]);
  const search = async (input) => (await other.call(listLibraryFiles, input)).items;
  expect(await search({ q: 'fern' })).toMatchObject([
    { title: 'Logo', uses: 1, width: 400, picture: { source: 'library', alt: 'A green fern' } },
  ]);
  expect(await search({ kinds: 'pdf,video' })).toMatchObject([{ file: handbook, picture: null }]);
  await org.set({ fileStackSources: ['local'] });
  expect(await other.refusal(listLibraryFiles)).toBe('uploadSourceOff');
  for (const { id } of [logo, handbook]) await curator.call(removeLibraryFile, { id });
  expect((await curator.call(listLibraryFiles)).total).toBe(0);

  const abandoned = await other.uploadFile('Never used', 'a.txt');
  async function keptAt(instant) {
    org.clock.set(instant);
    await removeExpiredFiles.run(org.ctx);
    const kept = await findFiles(org.ctx, [file.id, logo.id, handbook.id, abandoned.id]);
    return kept.map(({ name }) => name).join();
  }
  expect(await keptAt('2025-03-04T08:59:00Z')).toBe('plan.pdf,logo.png,handbook.pdf,a.txt');
  expect(await keptAt('2025-03-04T09:00:00Z')).toBe('plan.pdf,logo.png');
  await detachFiles(org.ctx, members, [logo.id]);
  expect(await keptAt('2025-03-05T09:00:00Z')).toBe('logo.png');
});

test('downloads come in ranges and under safe names, and pictures resized and without their place', async () => {
  const { admin, ctx, app, visitor } = await newOrganisation();
  const { id, url } = await admin.uploadFile('0123456789', 'Ünï "one"; 報告.txt');
  const get = (headers) => admin.send(downloadFile, { id }, headers);
  const { etag, 'content-disposition': disposition } = (await get()).headers;
  expect(disposition).toBe(
    `attachment; filename="_n_ _one__ __.txt"; filename*=UTF-8''%C3%9Cn%C3%AF%20%22one%22%3B%20%E5%A0%B1%E5%91%8A.txt`,
  );
  for (const [range, expected] of [
    ['2-4', '206 bytes 2-4/10 234'],
    ['7-', '206 bytes 7-9/10 789'],
    ['-2', '206 bytes 8-9/10 89'],
    ['8-99', '206 bytes 8-9/10 89'],
    ['0-1,4-5', '200  0123456789'],
    ['10-', '416 bytes */10 {'],
  ]) {
    const { statusCode, headers, body } = await get({ range: `bytes=${range}`, 'if-range': etag });
    expect([statusCode, headers['content-range'], body].join(' ')).toContain(expected);
  }
  expect((await get({ range: 'bytes=2-4', 'if-range': '"older"' })).statusCode).toBe(200);
  expect(await get({ 'if-none-match': `W/${etag}` })).toMatchObject({ statusCode: 304, body: '' });
  const head = await app.server.inject({ method: 'HEAD', url, headers: admin.headers() });
  expect([head.headers['content-length'], head.body]).toEqual(['10', '']);

  const photo = await sharp(samplePng(900, 600))
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  async function shown(input) {
    const { format, width, height, exif } = await sharp(
      (await admin.send(downloadFile, input)).rawPayload,
    ).metadata();
    return `${format} ${width}x${height}${exif ? ' with metadata' : ''}`;
  }
  const file = await admin.uploadFile(photo, 'site.jpg');
  expect(await shown({ id: file.id })).toBe('jpeg 900x600 with metadata');
  expect(await shown({ id: file.id, width: 300 })).toBe('webp 320x480');
  expect(await shown({ id: file.id, width: 5000 })).toBe('webp 600x900');
  const asCover = { objectType: 'card', uploadType: 'cover', filename: 'site.jpg' };
  const cover = (
    await admin.send(uploadFile, asCover, { 'content-type': 'image/jpeg' }, photo)
  ).json();
  expect(await shown({ id: cover.id })).toBe('jpeg 600x900');

  const check = (fields) => checkPicture(ctx, picture.parse(fields));
  const elsewhere = 'https://example.com/a.png';
  expect(
    await check({ source: 'library', fileId: cover.id, url: elsewhere, alt: 'A site' }),
  ).toEqual({
    source: 'upload',
    fileId: cover.id,
    url: cover.url,
    alt: 'A site',
    blurHash: expect.stringMatching(/^.{28}$/),
    credit: null,
  });
  const credit = { name: 'Pat', url: 'https://unsplash.com/@pat' };
  const stock = { source: 'stock', url: 'https://images.unsplash.com/photo-1?ixid=1', credit };
  expect((await check(stock)).credit.url).toBe(
    `${credit.url}?utm_source=trellis&utm_medium=referral`,
  );
  for (const wrong of [
    { source: 'upload', fileId: id },
    { source: 'library', url: elsewhere },
    { ...stock, url: elsewhere },
    { ...stock, credit: null },
    { ...stock, credit: { ...credit, url: 'javascript:alert(1)' } },
  ])
    await expect(check(wrong)).rejects.toMatchObject({ code: 'pictureInvalid' });

  const { image_links: links } = await admin.call(listDefaultImages);
  expect(await check({ source: 'library', url: links[11] })).toMatchObject({ url: links[11] });
  expect(
    (await visitor().send(downloadDefaultImage, { number: 12, width: 160 })).headers,
  ).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=86400',
  });
});
