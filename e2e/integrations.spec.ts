import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { paths } from '#rules/paths.ts';
import { test } from './support/local-site.ts';
import { button, expect, expectAccessible, heading, link } from './support/test.ts';

const loopback = { OUTGOING_ALLOWED_RANGES: '127.0.0.1' };
const fileOf = (count) =>
  ['Badge,Name', ...Array.from({ length: count }, (_, n) => `E${n},Person ${n}`)].join('\n');

test('an administrator connects other systems, and looks up the API', async ({
  asFounder,
  newSite,
}) => {
  test.slow();
  const received = [];
  let people = 20;
  const site = await newSite(async (request, response) => {
    if (request.method === 'GET') return response.end(fileOf(people));
    received.push({ headers: request.headers, body: await text(request) });
    return response.writeHead(received.length === 1 ? 500 : 204).end();
  });
  const page = await asFounder({}, loopback);
  const dialog = page.getByRole('dialog');
  const row = (content) => page.getByRole('row').filter({ hasText: content });

  await test.step('a webhook fails, and is replayed', async () => {
    await page.goto(paths.webhooks);
    await button(page, 'Add a webhook').click();
    await dialog.getByLabel('Name').fill('Payroll');
    await dialog.getByLabel('Address').fill(`${site}/hook`);
    await dialog.getByLabel('Learning completed').check();
    await button(dialog, 'Add webhook').click();
    const secret = await dialog.getByRole('textbox', { name: 'Signing secret' }).inputValue();
    await button(dialog, 'Close').click();

    await link(page, 'Delivery log').click();
    await button(page, 'Send a test').click();
    await expect(row('answered with status 500')).toContainText('Failed');
    await expectAccessible(page);
    await button(page, 'Details').click();
    await expect(dialog).toContainText('"type": "ping"');
    await button(dialog, 'Send again').click();
    await expect(row('status 204')).toContainText('Delivered');
    expect(new Webhook(secret).verify(received[1].body, received[1].headers).type).toBe('ping');
  });

  await test.step('a record store waits for its setting', async () => {
    await page.goto(paths.recordStore);
    await button(page, 'Connect a record store').click();
    await dialog.getByLabel('xAPI endpoint').fill(`${site}/xapi`);
    await dialog.getByLabel('Key or user name').fill('key');
    await dialog.getByLabel('Secret or password').fill('secret');
    await button(dialog, 'Save changes').click();
    await expect(link(page, 'Delivery log')).toBeVisible();
    await link(page, 'Open the setting').click();
    await expect(page.getByText('go to your record store as xAPI statements')).toBeVisible();
  });

  await test.step('a feed is held when its file is cut off', async () => {
    await page.goto(paths.peopleFeed);
    await button(page, 'Set up the feed').click();
    await dialog.getByLabel('Address of the file').fill(`${site}/people.csv`);
    await dialog.getByRole('checkbox', { name: /everyone/ }).check();
    // With no days, the schedule cannot start a run of its own.
    for (const day of await dialog.getByRole('checkbox', { name: /day$/ }).all())
      await day.uncheck();
    await button(dialog, 'Add a column').click();
    await dialog.getByRole('textbox', { name: 'Column' }).fill('Badge');
    await dialog.getByRole('combobox', { name: /Badge/ }).selectOption('employee_id');
    await expectAccessible(page);
    await button(dialog, 'Save changes').click();
    await button(page, 'Run now').click();
    await expect(row('20 added')).toContainText('Imported');

    people = 3;
    await button(page, 'Run now').click();
    await expect(row('17 people are missing')).toContainText('Held');
    await link(page, 'Review').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('people.csv');
  });

  await test.step('the API is searched', async () => {
    await page.goto(paths.adminApiDocs);
    await expect(heading(page, 'Import a people file')).toBeVisible();
    await expectAccessible(page);
    await link(page, 'Reference').click();
    await page.getByRole('searchbox', { name: 'Search operations' }).fill('post webhooks');
    await expect(page.getByText('2 results')).toBeVisible();
    await page.getByRole('link', { name: /^Add a webhook/ }).click();
    await expect(heading(page, 'createWebhook')).toBeVisible();
    await expect(page.getByText('MANAGE_INTEGRATIONS')).toBeVisible();
    await expectAccessible(page);
    await link(page, 'All operations').click();
    await expect(page.getByText('2 results')).toBeVisible();
  });
});
