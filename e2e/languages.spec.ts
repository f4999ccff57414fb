import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, expect, expectAccessible, heading, link, menu, test } from './support/test.ts';

const textsIn = (language) => JSON.parse(readFileSync(`translations/${language}.json`, 'utf8'));
const [arabic, german, korean] = ['ar', 'de', 'ko'].map(textsIn);

test('a visitor gets their browser’s language, and a choice lasts', async ({
  sample,
  newVisitor,
}) => {
  const page = await newVisitor(sample, { locale: 'de-CH' });
  await page.goto('/');
  await page.getByLabel(german['languages.language']).selectOption('한국어');
  await expect(page.getByLabel(korean['identity.signInName'])).toBeVisible();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
});

test('the home page loads under 320 kB of script and no other language, and a new language applies at once', async ({
  as,
}) => {
  const page = await as('learner', { serviceWorkers: 'block' });
  const [scripts, languages] = [[], []];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.url());
    languages.push(...(/\/texts\/(.*)\.json/.exec(response.url())?.slice(1) ?? []));
  });
  await page.goto('/');
  await expect(heading(page, 'Hello, Maya')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const sizeOf = async (url) => gzipSync(await (await page.request.get(url)).body()).length;
  const sizes = await Promise.all(scripts.map(sizeOf));
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(320_000);
  expect(languages).toEqual([]);

  await page.goto('/settings/triggers');
  await page.getByLabel('Language', { exact: true }).selectOption('العربية');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await link(
    page.getByRole('navigation', { name: arabic['shell.menu'] }),
    arabic['nav.home'],
  ).click();
  // A name is isolated, so that it keeps its own direction.
  const greeting = arabic['home.greeting'].replace('{{name}}', '\u200F\u2068Maya\u2069');
  await expect(heading(page, greeting)).toBeVisible();
  expect(languages).toEqual(['ar']);
  await expectAccessible(page);
});

test('an administrator rewords a text, and takes it back', async ({ as }) => {
  const page = await as('admin');
  await page.goto('/admin/languages');
  await link(page, 'English (UK)').click();
  await page.getByLabel('Search the texts').fill('nav.myLearning');
  await button(page, 'Edit nav.myLearning').click();
  await page.getByLabel('Your wording').fill('Academy');
  await expectAccessible(page);
  await button(page, 'Save changes').click();
  await expect(page.getByRole('cell', { name: /Academy Reworded/ })).toBeVisible();

  const learner = await as('learner');
  await learner.goto('/');
  await expect(menu(learner, 'Academy')).toBeVisible();

  await button(page, 'Edit nav.myLearning').click();
  await button(page, 'Use the usual text again').click();
  await expect(page.getByRole('cell', { name: /Academy/ })).toHaveCount(0);
});
