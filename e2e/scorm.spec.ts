import { createCard } from '#contract/authoring.ts';
import { getProgress, listCards } from '#contract/learning.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { listScormAttempts } from '#contract/scorm-results.ts';
import { getScormImport, importScormPackage } from '#contract/scorm.ts';
import { manifest, zipOf } from '#testing/scorm.ts';
import { zipSampleCourse } from '../src/server/sample/scorm-courses.ts';
import { expectFinished, publish } from './support/authoring.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

const courseIn = (page) => page.frameLocator('iframe').frameLocator('iframe');
const next = (page) => button(courseIn(page), 'Next').click();
const expectSaved = (page) => expect(page.getByText('Progress saved')).toBeVisible();

async function answer(page, ...choices) {
  for (const name of choices) {
    await courseIn(page).getByRole('radio', { name, exact: true }).check();
    await next(page);
  }
}

const zip = (name, buffer) => ({ name, mimeType: 'application/zip', buffer: Buffer.from(buffer) });

test('courses are imported together, and one is failed, explained, resumed elsewhere and passed', async ({
  as,
  faults,
}) => {
  const author = await as('leader');
  await author.goto('/content/scorm-import');
  await author
    .getByLabel('SCORM package')
    .setInputFiles([
      zip('broken.zip', zipOf({ 'imsmanifest.xml': manifest() })),
      zip('ladders.zip', await zipSampleCourse('ladders')),
    ]);
  const row = (name) => author.getByRole('article', { name });
  await expect(row('broken.zip')).toContainText(
    '“Lesson” starts with a.html, which is not in the zip.',
  );
  await expect(row('ladders.zip')).toContainText('SCORM 1.2');
  await expectAccessible(author);
  await link(row('ladders.zip'), 'Open in the editor').click();
  await button(author, 'Preview').first().click();
  await expect(heading(courseIn(author), 'Is a ladder the right tool?')).toBeVisible();
  await expect(author.getByText('Preview: nothing is recorded')).toBeVisible();
  await button(author, 'Close').click();
  await expect(button(author, 'Close')).toBeHidden();
  await expectAccessible(author);
  const address = await publish(author, 'Using ladders safely');

  const laptop = await as('learner');
  await laptop.goto(address);
  await button(laptop, 'Start').click();
  for (let turn = 0; turn < 3; turn++) await next(laptop);
  await answer(laptop, 'Two metres', 'Two');
  await laptop
    .context()
    .route('**/scorm/save', (route) =>
      route.fulfill({ status: 200, body: 'Sign in to the hotel’s network' }),
    );
  await answer(laptop, 'Take the ladder out of use', 'A tower', 'Climb down and move the ladder');
  await expect(laptop.getByText('Not saved yet')).toBeVisible();
  await laptop.context().unrouteAll();
  await expect(laptop.getByText('Progress saved')).toBeVisible({ timeout: 60_000 });
  await expect(laptop.getByText('Not passed')).toBeVisible();
  await expectAccessible(laptop);

  await link(author, 'See results').click();
  await author.getByRole('button', { name: /^Details of/ }).click();
  await expect(
    author.getByText('The course reported a fail, and the rule needs a pass.'),
  ).toBeVisible();
  await author.getByRole('tab', { name: 'Trace' }).click();
  await expect(author.getByText('The course reported a score of 60.')).toBeVisible();
  await expectAccessible(author);

  const phone = await as('learner', { viewport: { width: 390, height: 800 } });
  await phone.goto(address);
  await button(phone, 'Continue').click();
  await expect(courseIn(phone).getByText('You scored 60%')).toBeVisible();
  await button(courseIn(laptop), 'Try the questions again').click();
  await expect(laptop.getByText('The course has been opened somewhere else')).toBeVisible();
  expect(new Set(faults.splice(0))).toEqual(new Set(['409 /scorm/save']));

  await button(courseIn(phone), 'Try the questions again').click();
  await answer(
    phone,
    'One metre',
    'Two',
    'Take the ladder out of use',
    'A tower',
    'Climb down and move the ladder',
  );
  await button(phone, 'Finish').click();
  await expectFinished(phone);
  await button(phone, 'Review').click();
  await expect(phone.getByText('Review: your result stays as it is')).toBeVisible();
});

test('a sequenced course is taken inside a pathway, left halfway and finished', async ({ as }) => {
  const page = await as('learner');
  const { id } = (await api(page, listCards, { cardType: 'scorm', q: 'Working alone on site' }))
    .items[0];
  const outline = { sections: [{ items: [{ cardId: id }] }] };
  const pathway = await api(page, createCard, {
    cardType: 'pathways',
    title: 'Site basics',
    status: 'published',
    outline,
  });
  await page.goto(`/one-player/${pathway.slug}`);
  await button(page, 'Start').click();
  await button(page, 'Contents').click();
  const contents = page.getByRole('navigation', { name: 'Contents' });
  await expect(contents.getByRole('button', { name: 'Locked Check what you know' })).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Contents').click();
  for (let turn = 0; turn < 3; turn++) await next(page);
  await expect(heading(courseIn(page), 'Keep a way out')).toBeVisible();
  await next(page);
  await button(page, 'Save and close').click();

  await button(page, 'Continue').click();
  await button(page, 'Full screen').click();
  await expect(heading(courseIn(page), 'You may always leave')).toBeVisible();
  await next(page);
  await button(page, 'Contents').click();
  await contents.getByRole('button', { name: 'Not started Check what you know' }).click();
  await answer(
    page,
    'Working on a roof',
    'The dispatcher rings you',
    'As close to the door as you can',
    'Leave, and then call the dispatcher',
  );
  await button(page, 'Finish').click();
  await expect(page.getByText('You completed this on')).toBeVisible();
  expect(await api(page, getProgress, { id })).toMatchObject({ state: 'completed', score: 75 });
  expect((await api(page, getProgress, { id: pathway.id })).state).toBe('completed');
});

/** It never commits, and tries the application when it is asked to. */
const terseCourse = `<button>Answer</button><output></output><script>
  const { API, API_1484_11 } = parent;
  API.LMSInitialize('');
  document.querySelector('output').textContent = [typeof API_1484_11, API.LMSGetValue('cmi.suspend_data').length].join(' ');
  document.querySelector('button').onclick = () => API.LMSSetValue('cmi.suspend_data', window.toStore);
  onbeforeunload = () => { API.LMSSetValue('cmi.core.lesson_status', window.statusAtClose ?? 'incomplete'); API.LMSFinish(''); };
</script>`;

test('a course in its own window cannot reach the application, and loses nothing when the tab is closed', async ({
  as,
  sample,
  faults,
}) => {
  const author = await as('leader');
  const content = zipOf({ 'imsmanifest.xml': manifest(), 'a.html': terseCourse });
  const { id: fileId } = await api(author, uploadFile, {
    objectType: 'card',
    uploadType: 'file',
    filename: 'terse.zip',
    content,
  });
  const started = await api(author, importScormPackage, { fileId });
  await expect.poll(async () => (await api(author, getScormImport, started)).state).toBe('ready');
  const card = await api(author, createCard, {
    cardType: 'scorm',
    title: 'Terse',
    status: 'published',
    scorm: { fileId, launch: 'window' },
  });

  async function openWindow(page, action) {
    await page.goto(`/insights/${card.slug}`);
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: new RegExp(`^${action}`) }).click();
    const opened = await opening;
    await expect(courseIn(opened).getByRole('status')).not.toBeEmpty();
    await expectSaved(opened);
    return opened;
  }
  async function answerAndClose(opened, length, isRandom, statusAtClose) {
    await button(courseIn(opened), 'Answer').evaluate(
      (answerButton, given) => {
        const character = (_, at) =>
          String.fromCodePoint(
            given.isRandom ? 0x4e00 + Math.floor(Math.random() * 20_000) : 97 + (at % 26),
          );
        Object.assign(window, given, { toStore: Array.from(given, character).join('') });
        answerButton.click();
      },
      { length, isRandom, statusAtClose },
    );
    const closed = opened.waitForEvent('close');
    await opened.close({ runBeforeUnload: true });
    await closed;
  }
  const attempt = async () => (await api(author, listScormAttempts, { id: card.id })).items[0];

  const laptop = await as('learner');
  const first = await openWindow(laptop, 'Start');
  await expect(courseIn(first).getByRole('status')).toHaveText('undefined 0');
  const reached = await button(courseIn(first), 'Answer').evaluate(async (_, application) => {
    const tries = [
      async () => top.document.title,
      async () => (await fetch(`${application}/api/v1/me`, { credentials: 'include' })).text(),
      async () => top.location.assign('about:blank'),
    ];
    const results = await Promise.allSettled(tries.map((each) => each()));
    return [...results.map(({ status }) => status), document.cookie];
  }, sample.url);
  expect(reached).toEqual(['rejected', 'rejected', 'rejected', '']);

  // Too much for a closing page to send, even gzipped, so it waits in this browser.
  await answerAndClose(first, 90_000, true, 'failed');
  await expect.poll(async () => (await attempt()).status).toBe('failed');
  const second = await openWindow(laptop, 'Continue');
  await expect(courseIn(second).getByRole('status')).toHaveText('undefined 90000');

  await answerAndClose(second, 80_000, false, 'passed');
  await expect.poll(async () => (await attempt()).status).toBe('passed');
  const elsewhere = await openWindowToReview(await as('learner'), card);
  await expect(courseIn(elsewhere).getByRole('status')).toHaveText('undefined 80000');
  // The browser reports what it blocked, and the saves that outlived their page.
  expect(
    faults.splice(0).filter((fault) => !/api\/v1\/me|navigat|scorm\/save/i.test(fault)),
  ).toEqual([]);
});

async function openWindowToReview(page, { slug }) {
  await page.goto(`/insights/${slug}/scorm/play`);
  await expect(page.getByText('Review: your result stays as it is')).toBeVisible();
  return page;
}
