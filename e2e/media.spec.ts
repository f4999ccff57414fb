import { createCard } from '#contract/authoring.ts';
import { paths } from '#rules/paths.ts';
import { hasClamd, malwareText, prepareClamd } from '#testing/clamd.ts';
import { samplePdf, samplePng } from '#testing/sample-files.ts';
import { startUnsplash } from '#testing/unsplash.ts';
import { startWebServer } from '#testing/web-server.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

const fileOf = (name, buffer) => ({
  name,
  buffer: Buffer.from(buffer),
  mimeType: 'application/pdf',
});
const isDrawn = (image) =>
  expect(image)
    .toHaveJSProperty('complete', true)
    .then(() => expect(image).not.toHaveJSProperty('naturalWidth', 0));

async function openFileCard(page) {
  await page.goto(
    paths.editCard(await api(page, createCard, { cardType: 'file', title: 'Handout' })),
  );
  return page.getByRole('group', { name: 'File', exact: true });
}

/** Waits for a notice, and dismisses it. */
async function told(page, text) {
  const notice = page.getByRole('alert').filter({ hasText: text });
  await notice.getByRole('button').click();
  await expect(notice).toHaveCount(0);
}

test('a curator fills the media hub, and an author takes files from every source', async ({
  as,
  faults,
}) => {
  const page = await as('leader');
  const dialog = page.getByRole('dialog');
  await page.goto(paths.mediaHub);
  await button(page, 'Add a file').click();
  await dialog
    .getByLabel('File for the media hub')
    .setInputFiles(fileOf('Tiny_badge.png', samplePng(90, 90)));
  await expect(dialog.getByLabel('Title')).toHaveValue('Tiny badge');
  await button(dialog, 'Add to the media hub').click();
  await isDrawn(page.getByRole('article', { name: 'Tiny badge' }).locator('img'));
  await button(page, 'Edit Tiny badge').click();
  await dialog.getByLabel('Alt text').fill('A teal square');
  await button(dialog, 'Save changes').click();
  await page.getByRole('searchbox').fill('teal');
  await expect(page.getByRole('article')).toHaveText([/Tiny badge/]);

  const field = await openFileCard(page);
  const input = field.locator('input[type=file]');
  await input.setInputFiles(fileOf('report.pdf.exe', 'a'));
  await told(page, 'has a double extension');
  await input.setInputFiles(fileOf(`${'a'.repeat(150)}.pdf`, 'a'));
  await told(page, 'at most 150 characters');
  async function drop(...items) {
    const dataTransfer = await page.evaluateHandle((all) => {
      const data = new DataTransfer();
      for (const item of all)
        if (item.startsWith('https:')) data.setData('text/uri-list', item);
        else data.items.add(new File(['Words'], item));
      return data;
    }, items);
    await button(field, 'Choose a file').dispatchEvent('drop', { dataTransfer });
  }
  await drop('https://example.com/a.pdf');
  await told(page, 'This is not a valid file type.');
  await drop('a.txt', 'b.txt');
  await told(page, 'Choose one file at a time.');

  await page.route('**/direct_uploads/**', () => {}, { times: 1 });
  await drop('slow.txt');
  await expect(field.getByRole('progressbar', { name: 'Uploading slow.txt' })).toBeAttached();
  await button(field, 'Cancel upload').click();

  async function has(name) {
    const address = await link(field, name).getAttribute('href');
    await button(field, `Remove ${name}`).click();
    return address;
  }
  await drop('notes.txt');
  await has('notes.txt');
  await button(field, 'Media hub').click();
  await button(field, 'Site visit checklist').click();
  await has('Site visit checklist.txt');
  await button(field, 'Take a photo').click();
  await button(field, 'Take the photo').click();
  await button(field, 'Use this photo').click();
  await has('Photo.jpg');

  for (const [kind, name] of [
    ['video', 'Video recording.webm'],
    ['audio', 'Audio recording.weba'],
  ]) {
    await button(field, `Record ${kind}`).click();
    await button(field, 'Start recording').click();
    await expect(field.getByRole('timer')).not.toHaveText('Recording, 0:00');
    await button(field, 'Stop recording').click();
    await button(field, 'Use this recording').click();
    // Progress through a recording is a share of its length, so the file must state one.
    const seconds = await page.evaluate(
      (address) =>
        new Promise((resolve) => {
          const player = new Audio(address);
          player.addEventListener('loadedmetadata', () => resolve(player.duration));
        }),
      await has(name),
    );
    expect(seconds).toBeLessThan(180);
  }

  await button(field, 'Cloud drive').click();
  await field.getByLabel('Shared link').fill('https://example.com/a.pdf');
  await page.keyboard.press('Enter');
  await expect(field).toContainText('This is not a shared link from one of those drives.');

  await button(page, 'Choose an image').click();
  await expect(button(dialog, 'Add Image')).toHaveCount(0);
  await dialog.getByLabel('Image file').setInputFiles(fileOf('a.gif', 'GIF89a'));
  await told(page, 'Uploaded images must be JPEG or PNG files');
  await dialog.getByLabel('Image file').setInputFiles(fileOf('a.png', samplePng(200, 200)));
  await told(page, 'The image must be at least 266 by 114 pixels.');
  expect(faults.splice(0)).toEqual(['422 /api/v2/lx_media_hub/direct_uploads/card/cover']);
  await dialog.getByLabel('Image file').setInputFiles(fileOf('a.png', samplePng()));
  const preview = dialog.getByRole('figure').locator('img');
  await isDrawn(preview);
  expect(await preview.boundingBox()).toMatchObject({ width: 180, height: 76 });
  await button(dialog, 'Choose another').click();

  await expect(dialog.getByRole('tab')).toHaveText(['Upload', 'Media hub']);
  await dialog.getByRole('tab', { name: 'Media hub' }).click();
  await button(dialog, 'Tiny badge').click();
  await told(page, 'at least 266 by 114 pixels');
  await expect(button(dialog, 'Add Image')).toBeDisabled();
  await button(dialog, 'Pattern 1').click();
  await button(dialog, 'Solar roofs').click();
  await expectAccessible(page);
  await button(dialog, 'Add Image').click();
  await isDrawn(page.getByRole('img', { name: 'A row of three houses' }).first());

  await page.goto(`${paths.mediaHub}?q=teal`);
  await button(page, 'Remove Tiny badge').click();
  await button(dialog, 'Remove').click();
  await expect(page.getByText('Nothing matches')).toBeVisible();
});

test('with a scanner and an Unsplash key, files wait for their scan and photos are credited', async ({
  asFounder,
}) => {
  test.skip(!hasClamd, 'clamd is not on the PATH');
  const [clamd, unsplash] = [await prepareClamd(), await startUnsplash()];
  const site = await startWebServer((_, response) => response.end(samplePdf()));
  const stopClamd = await clamd.start();
  try {
    const page = await asFounder({}, { ...unsplash.settings, CLAMD_URL: clamd.url });
    // Nothing reaches the real image host. One of its photos is broken.
    await page.context().route('https://images.unsplash.com/**', (route) =>
      route.fulfill({
        contentType: 'image/png',
        body: route.request().url().includes('photo-2?') ? 'Broken' : samplePng(),
      }),
    );
    const field = await openFileCard(page);
    await button(field, 'Web address').click();
    await field.getByLabel('Address of the file').fill(`${site.url}/plan.pdf`);
    await button(field, 'Copy the file').click();
    await expect(link(field, 'plan.pdf')).toBeVisible();
    await button(field, 'Remove plan.pdf').click();
    await field.locator('input[type=file]').setInputFiles(fileOf('a.txt', malwareText));
    await expect(field).toContainText('Malware was detected in this file');
    await expect(field.getByRole('link')).toHaveCount(0);
    await button(field, 'Remove a.txt').click();
    await stopClamd();
    await field.locator('input[type=file]').setInputFiles(fileOf('b.txt', 'Words'));
    await expect(field).toContainText('The file is processing. Please wait.');

    const dialog = page.getByRole('dialog');
    await button(page, 'Choose an image').click();
    await dialog.getByRole('searchbox').fill('wind');
    await expect.poll(() => unsplash.requests.at(-1)).toContain('query=wind');
    await expect(button(dialog, 'Turbine 2').getByRole('img')).toHaveAccessibleName(
      'This image could not be loaded',
    );
    await button(dialog, 'Show more').click();
    await button(dialog, 'Turbine 31').click();
    await dialog.getByLabel('Alt text').fill('A turbine at sea');
    await button(dialog, 'Add Image').click();
    const cover = page.getByRole('img', { name: 'A turbine at sea' }).first();
    await expect(cover).toHaveAttribute(
      'src',
      /^https:\/\/images\.unsplash\.com\/photo-31\?ixid=view31&/,
    );
    await isDrawn(cover);
    await expect(link(page, 'Pat <b>Lens</b>').first()).toHaveAttribute(
      'href',
      /@pat\?utm_source=trellis/,
    );
    await expect.poll(() => unsplash.requests.at(-1)).toBe('/photos/photo-31/download?ixid=view31');
    // It keeps asking after the file that waits, and would find the server gone.
    await page.close();
  } finally {
    await stopClamd();
    for (const server of [site, unsplash]) server.stop();
  }
});

test('with no Unsplash key, only an administrator gets its tab, and a group takes another cover', async ({
  as,
}) => {
  const admin = await as('admin');
  await admin.goto(paths.newGroup);
  await button(admin, 'Choose an image').click();
  await admin.getByRole('tab', { name: 'Unsplash' }).click();
  await expect(admin.getByRole('dialog')).toContainText('This server has no Unsplash key.');

  const page = await as('learner', { viewport: { width: 360, height: 740 } });
  await page.goto(paths.newGroup);
  await page.getByLabel('Name').fill('Chess');
  await button(page, 'Choose an image').click();
  await expect(page.getByRole('tab')).toHaveText(['Upload', 'Media hub']);
  await page.getByRole('tab', { name: 'Media hub' }).click();
  await button(page, 'Pattern 1').click();
  await page.getByRole('dialog').getByRole('textbox').last().fill('Squares');
  await button(page, 'Add Image').click();
  await button(page, 'Create a group').click();
  await expect(heading(page, 'Chess')).toBeVisible();
  await isDrawn(page.getByRole('img', { name: 'Squares' }));
  await expectAccessible(page);
  await link(page.getByRole('main'), 'Groups').click();
  await isDrawn(page.getByRole('article').getByRole('img', { name: 'Squares' }));
});
