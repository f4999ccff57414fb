import { createCard } from '#contract/authoring.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { getScormImport, importScormPackage } from '#contract/scorm.ts';
import { manifest, zipOf } from '#testing/scorm.ts';
import { api, button, expect, test } from './support/test.ts';

/** It has the habits of real exports: it needs a named frame, opens its window before it has loaded, and saves only as it closes. */
const launcher = zipOf({
  'imsmanifest.xml': manifest(),
  'a.html': `<script>
    if (window.name) open('b.html', '_blank', 'width=600,height=400');
    parent.onpagehide = () => parent.API.LMSSetValue('cmi.suspend_data', ', after a farewell');
  </script>`,
  'b.html': `<output></output><script>
    const { API } = opener.parent;
    API.LMSInitialize('');
    const visits = Number(API.LMSGetValue('cmi.core.lesson_location')) + 1;
    onbeforeunload = () => { API.LMSSetValue('cmi.core.lesson_location', visits); API.LMSFinish(''); };
    document.querySelector('output').textContent = visits + API.LMSGetValue('cmi.suspend_data');
  </script>`,
});

test('a window that a course opens is saved and closed with it', async ({ asFounder, faults }) => {
  const page = await asFounder();
  const { id: fileId } = await api(page, uploadFile, {
    objectType: 'card',
    uploadType: 'file',
    filename: 'launcher.zip',
    content: launcher,
  });
  const started = await api(page, importScormPackage, { fileId });
  await expect.poll(async () => (await api(page, getScormImport, started)).state).toBe('ready');
  const card = await api(page, createCard, {
    cardType: 'scorm',
    title: 'Launcher',
    status: 'published',
    scorm: { fileId },
  });
  async function openWith(action, visits) {
    const opening = page.context().waitForEvent('page');
    await button(page, action).click();
    const opened = await opening;
    await expect(opened.getByRole('status')).toHaveText(visits);
    return opened;
  }

  await page.goto(`/insights/${card.slug}`);
  const first = await openWith('Start', '1');
  await button(page, 'Save and close').click();
  await expect.poll(() => first.isClosed()).toBe(true);

  const second = await openWith('Continue', '2, after a farewell');
  await page.reload();
  await expect.poll(() => second.isClosed()).toBe(true);
  // The browser reports a save that outlived its page, and looks for the window's icon.
  expect(faults.splice(0).filter((fault) => !/scorm\/save|favicon/.test(fault))).toEqual([]);
});
