import { readFile } from 'node:fs/promises';
import { registerExtension } from '#contract/extensions.ts';
import { createHomePage } from '#contract/home-pages.ts';
import { paths } from '#rules/paths.ts';
import { withSettings } from './support/admin.ts';
import { test } from './support/local-site.ts';
import { api, button, expect, expectAccessible, heading, link, menu } from './support/test.ts';

const section = (page, title) => page.locator('section', { has: heading(page, title) }).last();

const manifest = (remote, more = {}) =>
  JSON.stringify({ serviceKey: 'own', version: '1', remote, remoteModules: ['./Widget'], ...more });
const container = (component) =>
  `{ init() {}, get: async () => () => ({ default: ${component} }) }`;

const files = {
  '/throws.json': manifest('throws.js'),
  '/throws.js': `export const { init, get } = ${container('() => { throw new Error("No rota."); }')};`,
  '/lost.json': manifest('lost.js'),
  '/global.json': manifest('global.js', { remoteType: 'global' }),
  '/global.js': `var own = ${container('({ user, tenant }) => `${user.name} at ${tenant}`')};`,
  '/chat.html': '<label>Question <input></label>',
};

/** Someone else's host, with a copy of the built example and some remotes of its own. */
async function serveRemotes({ url }, response) {
  const path = url.split('?')[0];
  const body = files[path] ?? (await readFile(`dist/web/i/study-planner${path}`).catch(() => ''));
  const type = path.endsWith('.html') ? 'text/html' : 'text/javascript';
  response.writeHead(body ? 200 : 404, {
    'content-type': type,
    'access-control-allow-origin': '*',
  });
  response.end(body);
}

test('the example loads as a page and a widget, and broken remotes leave the page working', async ({
  as,
  faults,
  newSite,
}) => {
  const [learner, admin] = [await as('learner'), await as('admin')];
  const scripts = [];
  learner.on('request', (request) => scripts.push(request.url()));
  const hasRuntime = () => scripts.some((url) => url.includes('/assets/federation-'));
  await learner.goto('/');
  await expect(heading(learner, 'Continue learning')).toBeVisible();
  expect(hasRuntime()).toBe(false);

  await menu(learner, 'Study planner').click();
  await learner.getByLabel('Minutes a day: 15').fill('60');
  await expect(learner.getByLabel('Minutes a day: 60')).toBeVisible();
  expect(hasRuntime()).toBe(true);
  await expectAccessible(learner);
  await learner.locator('main').getByRole('link').first().click();
  await expect(heading(learner, 'Study planner')).toBeHidden();

  // The same remote from another origin, for a second tenant, while the learner's page is open.
  const site = await newSite(serveRemotes);
  await admin.goto(paths.extensions);
  await button(admin, 'Register an extension').click();
  const dialog = admin.getByRole('dialog');
  for (const [label, value] of Object.entries({
    Title: 'Northern planner',
    Name: 'study-planner',
    Tenant: 'north',
    'Address of the manifest': `${site}/manifest.json`,
    'Module for its page': './Page',
    Settings: '{ minutesPerDay: 40 }',
  }))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByLabel('Everyone').check();
  await button(dialog, 'Register').click();
  await expect(dialog.getByText('Enter a JSON object')).toBeVisible();
  await dialog.getByLabel('Settings').fill('{ "minutesPerDay": 40 }');
  await expectAccessible(admin);
  await button(dialog, 'Register').click();
  await link(admin, 'Northern planner').click();
  await expect(admin.getByLabel('Minutes a day: 40')).toBeVisible();
  await learner.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await menu(learner, 'Northern planner').click();
  await expect(learner.getByLabel('Minutes a day: 40')).toBeVisible();
  expect(faults).toEqual([]);

  const widgets = [{ type: 'assignments' }];
  for (const name of ['throws', 'lost', 'missing', 'global']) {
    const fields = { name, title: name, widgetModule: './Widget', audience: 'everyone' };
    const manifestUrl = `${site}/${name}.json`;
    const { id } = await api(admin, registerExtension, { ...fields, manifestUrl });
    widgets.push({ type: 'extension', extensionId: id });
  }
  const home = await api(admin, createHomePage, { name: 'All', container: 'simple', widgets });
  await admin.goto(`${paths.homePages}/${home.id}`);
  await button(admin, 'Add a widget').click();
  await admin.getByRole('menuitem', { name: 'Study planner' }).click();
  await button(admin, 'Publish').click();
  await expect(admin.getByText('The home page is published.')).toBeVisible();
  await button(admin, 'Preview').click();
  await expect(section(admin, 'throws')).toContainText('No rota.');
  await expect(section(admin, 'missing')).toContainText('HTTP 404');

  await learner.goto('/');
  await expect(section(learner, 'Study planner')).toContainText('At 15 minutes a day');
  await expect(section(learner, 'global')).toContainText(/\w+ at default/);
  await expect(section(learner, 'missing')).toContainText(
    'Could not get requested remote details for mfe',
  );
  for (const name of ['throws', 'lost'])
    await expect(section(learner, name)).toContainText('Its code failed.');
  await expect(learner.getByText('No rota.')).toBeHidden();
  await expect(heading(learner, 'Up next')).toBeVisible();
  await menu(learner, 'Study planner').click();
  await expect(learner.getByLabel('Minutes a day: 15')).toBeVisible();

  await learner.goto('/apps/study-planner/south');
  await expect(learner.getByText('Could not get requested txp meta for mfe')).toBeVisible();
  await admin.goto(paths.loaderTesting);
  await expect(admin.getByText('only in staging and qa')).toBeVisible();
  const expected = /No rota|lost\.js|missing\.json|^404 \/api\/v1\/extension-metadata$/;
  expect(faults.splice(0).filter((fault) => !expected.test(fault))).toEqual([]);
});

test('in qa the loader can be tested, and the chatbot warns until it has an address', async ({
  asFounder,
  newSite,
}) => {
  const page = await asFounder({}, { TRELLIS_ENVIRONMENT: 'qa' });
  await page.goto(paths.extensions);
  await button(page, 'Add the example').click();
  await expect(link(page, 'Study planner')).toBeVisible();
  await link(page, 'Test the loader').click();
  await button(page, 'Load').click();
  await expect(section(page, 'Result')).toContainText('You have nothing assigned.');

  const site = await newSite(serveRemotes);
  await page.getByLabel('Remote entry').check();
  const entry = page.getByLabel('Address of the remote entry');
  await entry.fill(`${site}/global.js`);
  await button(page, 'Load').click();
  await expect(page.getByText('only from the host of a registered extension')).toBeVisible();
  await button(page, 'Restore defaults').click();
  await expect(heading(page, 'Result')).toBeHidden();

  const fields = { name: 'own', title: 'Own', widgetModule: './Widget' };
  await api(page, registerExtension, { ...fields, manifestUrl: `${site}/global.json` });
  await page.reload();
  await page.getByLabel('Remote entry').check();
  await entry.fill(`${site}/global.js`);
  await page.getByLabel('It is a script').check();
  await page.getByLabel('Exposed module').fill('./Widget');
  await page.getByLabel('Component props').fill('{ "tenant": "sea" }');
  await expectAccessible(page);
  await button(page, 'Load').click();
  await button(page, 'Hide the form').click();
  await expect(entry).toBeHidden();
  await expect(section(page, 'Result')).toContainText('Ada at sea');

  await withSettings(page, { etisalat_chatbot: true }, async () => {
    const warned = page.waitForEvent('console', (line) => line.text().includes('not configured'));
    await page.goto(paths.extensions);
    expect((await warned).type()).toBe('warning');
    await expect(page.getByText('The chatbot is on but has no address')).toBeVisible();
    await expect(button(page, 'Chat')).toBeHidden();

    await withSettings(page, { chatbot_config: `${site}/chat.html` }, async () => {
      await page.reload();
      await expect(button(page, 'Chat')).toBeVisible();
      await expect(page.locator('iframe')).toHaveCount(0);
      await button(page, 'Chat').click();
      const question = page.frameLocator('iframe').getByLabel('Question');
      await question.fill('When is payday?');
      await expectAccessible(page);
      await button(page, 'Close').click();
      await expect(page.locator('iframe')).toBeHidden();
      await page.keyboard.press('Enter');
      await expect(question).toHaveValue('When is payday?');
    });
  });
});
