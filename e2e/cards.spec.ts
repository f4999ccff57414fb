import { createCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { getPlayback, reportPlayback } from '#contract/learning.ts';
import { samplePdf, samplePng, sampleVtt, sampleWav } from '#testing/sample-files.ts';
import { scratchFile } from '#testing/scratch.ts';
import { startWebServer } from '#testing/web-server.ts';
import { activityEvent } from '#web/lib/activity.ts';
import { createCardOf, expectFinished, openFromLibrary, publish } from './support/authoring.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  menu,
  test,
} from './support/test.ts';

const sites = [];
test.afterAll(() => sites.map((site) => site.stop()));

const upload = (scope, content, name) =>
  scope.locator('input[type=file]').last().setInputFiles(scratchFile(content, name));

async function markCompleted(page) {
  await button(page, 'Mark as completed').click();
  await expectFinished(page);
}

test('an article is written, changed behind its readers, and taken again after retraining', async ({
  as,
}) => {
  const [author, learner] = [await as('leader'), await as('learner')];
  for (const page of [author, learner])
    await page.route('https://www.youtube-nocookie.com/**', (route) =>
      route.fulfill({ body: 'A film' }),
    );
  await author.goto('/');
  await createCardOf(author, 'Article', 'Safe ladders');
  const text = author.getByRole('textbox', { name: 'Text' });
  await text.fill('Keep three points of contact.');
  await button(author, 'Add a picture').click();
  await author.getByRole('tab', { name: 'Upload' }).click();
  await upload(author.getByRole('dialog'), samplePng(), 'ladder.png');
  await author.getByLabel('Alt text').fill('A ladder');
  await button(author, 'Add Image').click();
  await button(author, 'Embed a video or slides').click();
  await author.getByLabel('Web address').fill('https://youtu.be/abcdefghijk');
  await author.getByLabel('What does it show?').fill('Climbing');
  await button(author, 'Embed').click();
  await button(author, 'Table').click();
  await author.getByRole('menuitem', { name: 'Insert a table' }).click();
  await expect(text).toBeFocused();
  for (const name of ['Height', 'Angle', 'Tie']) {
    await author.keyboard.type(name);
    await author.keyboard.press('Tab');
  }
  await expect(author.getByText('Draft saved')).toBeVisible();
  await expectAccessible(author);
  await publish(author, 'Safe ladders');

  await learner.clock.install();
  await learner.goto('/content?view=listview&q=Safe+ladders');
  await button(learner, 'Quick view: Safe ladders').click();
  const modal = learner.getByRole('dialog', { name: 'Safe ladders' });
  await expect(modal.getByRole('columnheader', { name: 'Angle' })).toBeVisible();
  await expect(modal.getByAltText('A ladder')).toHaveJSProperty('naturalWidth', 400);
  // Watching it puts off the idle timeout, though its frame keeps every event to itself.
  await modal.frameLocator('[title=Climbing]').getByText('A film').click();
  await learner.evaluate(
    (name) => addEventListener(name, () => (document.body.dataset.watched = 'yes')),
    activityEvent,
  );
  await learner.clock.fastForward('00:20');
  await expect(learner.locator('body')).toHaveAttribute('data-watched', 'yes');
  await expectAccessible(learner);
  await markCompleted(learner);
  await learner.goBack();
  await expect(modal).toHaveCount(0);
  await expect(learner.getByRole('article').filter({ hasText: 'Safe ladders' })).toContainText(
    'Completed',
  );

  await link(author, 'Edit').click();
  await text.fill('Use a tower instead.');
  await expect(author.getByText('Learners still see the published version.')).toBeVisible();
  const id = author.url().split('/').at(-2);
  expect((await api(learner, getCard, { id })).body).toContain('three points');
  await button(author, 'Publish changes').click();
  await author.getByRole('radio', { name: 'Needs retraining' }).check();
  await publish(author, 'Safe ladders');

  await learner.goto(`/insights/${id}`);
  await expect(learner.getByText('and now need to take it again')).toBeVisible();
  await expect(learner.getByText('Use a tower instead.')).toBeVisible();
  await markCompleted(learner);
});

test('a link, a PDF, a video and a sound recording are made and completed', async ({ as }) => {
  const site = await startWebServer(({ url }, response) =>
    response.end(
      url === '/a.png'
        ? samplePng()
        : '<title>Tide tables</title><meta property="og:image" content="/a.png">',
    ),
  );
  sites.push(site);
  const page = await as('learner');
  await page.goto('/');

  await createCardOf(page, 'Link', '');
  await page.getByLabel('Web address').fill(site.url);
  await expect(page.getByLabel('Title')).toHaveValue('Tide tables');
  await publish(page, 'Tide tables');
  await expect(page.locator('main img[src*="/files/"]')).toHaveJSProperty('naturalWidth', 400);
  await expect(link(page, 'Open the link')).toHaveAttribute('href', site.url);
  await markCompleted(page);

  await createCardOf(page, 'File', 'Handbook');
  await upload(page, samplePdf('Welcome aboard', 'Fire exits'), 'handbook.pdf');
  await expect(link(page, 'handbook.pdf')).toBeVisible();
  await publish(page, 'Handbook');
  await expect(page.getByText('Welcome aboard')).toBeAttached();
  await button(page, 'Next page').click();
  await expect(page.getByText('Fire exits')).toBeAttached();
  await expectAccessible(page);
  await markCompleted(page);

  await createCardOf(page, 'Video', 'A short film');
  await page.locator('input[type=file]').setInputFiles('sample-media/heat-pump.webm');
  await expect(page.locator('video')).toHaveJSProperty('duration', 24);
  await page.getByLabel('Share to play').fill('25');
  const { id } = await api(page, getCard, {
    id: (await publish(page, 'A short film')).split('/').at(-1),
  });
  await expect(page.locator('video')).toHaveJSProperty('duration', 24);
  await page.locator('video').evaluate((video) => Object.assign(video, { currentTime: 23 }).play());
  await expect(page.getByText(/You have played [1-9]%/)).toBeVisible();
  await expect(page.locator('video')).toHaveJSProperty('ended', true);
  await expect.poll(async () => (await api(page, getPlayback, { id })).position).toBe(24);
  await openFromLibrary(page, 'Handbook');
  await api(page, reportPlayback, { id, position: 19, played: [{ from: 15, to: 19 }] });
  await openFromLibrary(page, 'A short film');
  await expect(page.locator('video')).toHaveJSProperty('currentTime', 19);
  await page.locator('video').evaluate((video) => Object.assign(video, { playbackRate: 2 }).play());
  await expectFinished(page);

  await createCardOf(page, 'Audio', 'A short talk');
  await upload(page, sampleWav(2), 'talk.wav');
  await expect(page.locator('audio')).toHaveJSProperty('duration', 2);
  await button(page, 'Add captions').click();
  await upload(page, sampleVtt('Good morning'), 'talk.vtt');
  await expect(page.getByLabel('Language of the captions')).toHaveValue('en');
  await publish(page, 'A short talk');
  await expect(page.locator('audio')).toHaveJSProperty('duration', 2);
  await page.locator('audio').evaluate((audio) => void (audio.currentTime = 0.05));
  await expect(page.getByText('Good morning')).toBeVisible();
  await page.locator('audio').evaluate((audio) => audio.play());
  await expectFinished(page);
});

test('a catalogue is imported, and a course’s progress is fetched when its tab is seen again', async ({
  as,
}) => {
  let report = { percent: 40 };
  const site = await startWebServer(({ url }, response) =>
    response.end(url.startsWith('/progress') ? JSON.stringify(report) : 'The course'),
  );
  sites.push(site);
  const page = await as('admin');
  await page.goto('/admin/course-sources');
  await button(page, 'Add a source').click();
  await page.getByLabel('Name').fill('Sail School');
  await page.getByRole('radio', { name: 'Trellis asks the source' }).check();
  await page.getByLabel('Address to ask').fill(`${site.url}/progress/{course}/{email}`);
  await button(page, 'Add source').click();
  const source = page.getByRole('region', { name: 'Sail School' });
  await button(source, 'Import catalogue').click();
  await upload(page, `id,title,url\n1,Night sailing,${site.url}\n2,No address,\n`, 'courses.csv');
  await expect(page.getByRole('row', { name: 'This is empty.' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import').click();
  await expect(source).toContainText('Last import');

  await menu(page, 'Leave administration').click();
  await openFromLibrary(page, 'Night sailing');
  const opened = page.context().waitForEvent('page');
  await link(page, 'Launch the course').click();
  await (await opened).close();
  // A browser with no window never hides a tab.
  const comeBack = () =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(link(page, 'Continue the course')).toBeVisible();
  await comeBack();
  await expect(page.getByText('40% done')).toBeVisible();
  await expect(button(page, 'Check my progress')).toBeEnabled();
  report = { completed: true };
  await comeBack();
  await expectFinished(page);
});

test('a public card opens with no account, and a limited one says whom to ask', async ({
  as,
  newVisitor,
  sample,
  faults,
}) => {
  const admin = await as('admin');
  const article = { cardType: 'article', body: 'Sign in at reception.', status: 'published' };
  const open = await api(admin, createCard, { ...article, title: 'Visitors', audience: 'public' });
  const visitor = await newVisitor(sample);
  await visitor.goto(`/mobile-insights/${open.slug}`);
  await expect(heading(visitor, 'Visitors')).toBeVisible();
  await expect(visitor.getByRole('navigation')).toHaveCount(0);

  const limited = { ...article, title: 'Board', audience: 'chosen', personIds: [open.author.id] };
  const { slug } = await api(admin, createCard, limited);
  const learner = await as('learner');
  await learner.goto(`/insights/${slug}`);
  await expect(
    learner.getByText('Please reach out to the user who has shared this Content'),
  ).toBeVisible();
  expect(faults.splice(0)).toEqual([`403 /api/v1/cards/${slug}`]);
});
