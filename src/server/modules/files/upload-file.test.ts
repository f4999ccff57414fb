import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { putSignedUpload, signUpload, uploadFile } from '#contract/media-uploads.ts';
import { downloadFile } from '#contract/media.ts';
import { createApiToken } from '#modules/provisioning/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePdf, samplePng, sampleWav } from '#testing/sample-files.ts';

const target = { objectType: 'card', uploadType: 'file' };
const program = Buffer.concat([Buffer.from('MZ'), Buffer.alloc(100)]);

/** The stored name and type, or the code of the refusal. */
async function outcome(client, filename, content, fields = {}) {
  const claim = { 'content-type': 'application/pdf' };
  const answer = await client.send(
    uploadFile,
    { ...target, filename, ...fields },
    claim,
    Buffer.from(content),
  );
  const { code, name, contentType } = answer.json();
  return code ?? `${name} ${contentType}`;
}

test('a file’s type comes from its bytes, and every rule is the administrator’s to set', async () => {
  const org = await newOrganisation();
  const member = await org.person('Member');
  const send = outcome.bind(null, member);

  expect(await send('photo.jpg', samplePng())).toBe('photo.png image/png');
  expect(await send('tone', sampleWav())).toBe('tone.wav audio/wav');
  expect(await send('cars.csv', 'BMW,Munich\n')).toBe('cars.csv text/csv');
  expect(await send('answer.py', 'print(1)\n')).toBe('answer.py text/plain');
  expect(await send('talk.srt', '1\n00:00:01,000 --> 00:00:02,000\nHi\n')).toBe(
    'talk.vtt text/vtt',
  );
  expect(await send('talk.vtt', 'WEBVTT\n')).toBe('captionsUnreadable');
  expect(await send('report.pdf', program)).toBe('NotAValidFileType');
  expect(await send('report.pdf', 'Only words')).toBe('fileNotAsNamed');
  expect(await send('notes.txt', '<!doctype html><p>A page')).toBe('NotAValidFileType');
  expect(await send('logo.png', '<svg xmlns="http://www.w3.org/2000/svg"/>')).toBe(
    'NotAValidFileType',
  );
  expect(await send('report.pdf.exe', samplePdf())).toBe('FileHasDoubleExtension');
  expect(await send('empty.txt', '')).toBe('fileEmpty');
  expect(await send('cut.png', samplePng().subarray(0, 200))).toBe('pictureUnreadable');
  expect(await send('a.pdf', samplePdf(), { uploadType: 'video' })).toBe('NotAValidFileType');
  expect(await send('a', samplePdf(), { kinds: 'audio,video' })).toBe('NotAValidFileType');

  const word = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
  const early = { 'media.bin': randomBytes(100_000) };
  const types = Buffer.from(`<Types><Override ContentType="${word}.main+xml"/></Types>`);
  expect(await send('late.docx', zipSync({ ...early, '[Content_Types].xml': types }))).toBe(
    `late.docx ${word}`,
  );
  expect(await send('plain.docx', zipSync(early))).toBe('fileNotAsNamed');

  const cover = { uploadType: 'cover' };
  expect(await send('a.png', samplePng(266, 114), cover)).toBe('a.png image/png');
  expect(await send('a.png', samplePng(265, 114), cover)).toBe('pictureTooSmall');
  expect(await send('a.png', samplePng(266, 113), cover)).toBe('pictureTooSmall');
  expect(await send('a.png', samplePdf(), cover)).toBe('pictureNotJpegOrPng');
  expect(await send('a.png', Buffer.alloc(5_000_000), cover)).toBe('pictureTooHeavy');

  await org.set({
    allowedMediaMimeTypes: ['text/*'],
    uploadMaxMegabytes: 1,
    uploadMaxNameLength: 20,
    fileStackSources: ['local'],
  });
  const megabyte = Buffer.alloc(1024 * 1024, 'a');
  expect(await send('a', samplePdf())).toBe('NotAValidFileType');
  expect(await send(`${'a'.repeat(17)}.txt`, 'a')).toBe('FileNameIsTooLong');
  expect(await send('a.txt', `${megabyte}a`)).toBe('fileTooLarge');
  expect(await send('a.txt', 'a', { upload_source: 'webcam' })).toBe('uploadSourceOff');

  // A page can be allowed, and even then is never served as one.
  const page = await member.uploadFile('<html><script>alert(1)</script>', 'page.html');
  expect((await member.send(downloadFile, { id: page.id })).headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(/^attachment/),
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });

  for (let count = 0; count < 5; count++) await member.uploadFile(megabyte, 'a.txt');
  expect(await send('a.txt', 'a')).toBe('uploadsUnused');
  const unfinished = org.ctx.db.selectFrom('files').select('name').where('isComplete', '=', false);
  expect(await unfinished.execute()).toEqual([]);
});

async function asForm(...files) {
  const form = new FormData();
  form.append('note', 'ignored');
  for (const [name, content] of files) form.append('file', new Blob([content]), name);
  const request = new Response(form);
  return [
    { 'content-type': request.headers.get('content-type') },
    Buffer.from(await request.arrayBuffer()),
  ];
}

test('a program uploads with a token: directly, as a form, or to a signed address', async () => {
  const org = await newOrganisation();
  const caller = org.visitor();
  const withScopes = async (...scopes) => ({
    'x-api-token': (
      await createApiToken(org.ctx, org.admin.id, { name: 'A', scopes, expiresOn: null })
    ).token,
  });
  const [writer, reader] = [await withScopes('read', 'write'), await withScopes('read')];
  const direct = async (headers, body) =>
    (await caller.send(uploadFile, target, { ...writer, ...headers }, body)).json();

  const pdf = ['Présentation.pdf', samplePdf()];
  const file = await direct(...(await asForm(pdf)));
  expect(file).toMatchObject({
    filename: 'Présentation.pdf',
    content_type: 'application/pdf',
    size: samplePdf().length,
    signed_id: expect.stringMatching(/^\d+\.\S+$/),
    key: expect.stringMatching(/^[\w-]{36}$/),
    secure_url: `http://${org.host}:3000/api/v1/files/${file.id}/content`,
  });
  expect((await caller.send(downloadFile, { id: file.id }, reader)).rawPayload).toEqual(
    samplePdf(),
  );

  const [formHeaders, form] = await asForm(pdf);
  expect((await direct(...(await asForm(pdf, pdf)))).code).toBe('oneFileAtATime');
  expect((await direct(...(await asForm()))).code).toBe('badRequest');
  expect((await direct(formHeaders, form.subarray(0, -200))).code).toBe('badRequest');
  expect((await direct({ 'content-type': 'multipart/form-data' }, form)).code).toBe('badRequest');
  expect((await direct(reader, form)).code).toBe('tokenLacksScope');

  const asked = { object_type: 'card', upload_type: 'image' };
  const sign = async () => (await caller.send(signUpload, asked, writer)).json();
  const put = async ({ url }, content, to = caller) => {
    const signature = new URL(url).searchParams.get('signature');
    return (
      await to.send(putSignedUpload, { signature }, { 'content-type': 'image/png' }, content)
    ).json();
  };
  expect(await caller.refusal(signUpload, asked, reader)).toBe('tokenLacksScope');
  const [signed, late] = [await sign(), await sign()];
  const elsewhere = (await newOrganisation()).visitor();
  expect((await put(signed, samplePng(), elsewhere)).code).toBe('uploadAddressInvalid');
  expect((await put(signed, samplePdf())).code).toBe('NotAValidFileType');
  const image = await put(signed, samplePng());
  expect(image).toMatchObject({ key: signed.key, filename: 'file.png' });

  expect((await put(signed, samplePng(9, 9))).code).toBe('uploadAddressInvalid');
  expect((await org.admin.send(downloadFile, { id: image.id })).rawPayload).toEqual(samplePng());
  expect((await put({ url: late.url.replace('=', '=x') }, samplePng())).code).toBe(
    'uploadAddressInvalid',
  );
  org.clock.set(late.expires_at);
  expect((await put(late, samplePng())).code).toBe('uploadAddressInvalid');
});
