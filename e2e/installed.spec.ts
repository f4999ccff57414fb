import { request as forward } from 'node:http';
import { text } from 'node:stream/consumers';
import { signIn } from '#contract/identity.ts';
import { personaEmail, samplePassword } from '../src/server/sample/accounts.ts';
import { withSettings } from './support/admin.ts';
import { test } from './support/local-site.ts';
import { api, button, expect, expectAccessible, heading, link, menu } from './support/test.ts';

const stored = (page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const entries = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return {
      cached: entries.flat().map(({ url }) => new URL(url).pathname),
      databases: (await indexedDB.databases()).map(({ name }) => name),
      notes: [localStorage, sessionStorage].flatMap((store) => store.getItem('note') ?? []),
    };
  });

test('the service worker shows an offline page, offers a new version, and keeps nothing personal', async ({
  faults,
  newSite,
  newVisitor,
  sample,
}) => {
  // Playwright cannot intercept a worker's own script, so a proxy stands in for the network and for an upgrade.
  const network = { isDown: false, changeWorker: (script) => script };
  const url = await newSite((request, response) => {
    if (network.isDown) return response.destroy();
    const { method, headers } = request;
    const onward = forward(new URL(request.url, sample.url), { method, headers, agent: false });
    response.on('close', () => onward.destroy());
    request.pipe(onward).on('error', () => response.destroy());
    onward.on('response', (answer) => {
      if (request.url !== '/i/sw-lxp.js')
        return void answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      for (const name of ['content-length', 'etag', 'last-modified']) delete answer.headers[name];
      response.writeHead(answer.statusCode, answer.headers);
      void text(answer).then((script) => response.end(network.changeWorker(script)));
    });
  });
  const page = await newVisitor({ url }, { serviceWorkers: 'allow' });
  await api(page, signIn, { email: personaEmail('admin'), password: samplePassword });
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    `${url}/`,
  );

  // The first worker belongs to this very page, and so offers nothing. The next one does.
  await menu(page, 'Library').click();
  await expect(heading(page, 'Library')).toBeVisible();
  const offer = page.getByRole('alert').filter({ hasText: 'A new version of Trellis is ready.' });
  await expect(offer).toBeHidden();
  network.changeWorker = (script) => script.replace('/assets/index-', '/assets/index-next');
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(offer).toBeVisible({ timeout: 2000 });
  }).toPass();
  await Promise.all([
    page.waitForEvent('load'),
    offer.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await expect(heading(page, 'Library')).toBeVisible();

  await withSettings(page, { chatbot_config: 'https://chat.example.com' }, async () => {
    const answer = await page.reload();
    expect(answer.fromServiceWorker()).toBe(true);
    expect(answer.headers()['content-security-policy']).toContain('https://chat.example.com');
  });

  await page.goto('about:blank');
  network.isDown = true;
  await page.goto('/content?q=sql');
  await expect(heading(page, 'You are offline')).toBeVisible();
  await expect(page.getByText('Fernhill Energy')).toBeVisible();
  network.isDown = false;
  await link(page, 'Try again').click();
  await expect(heading(page, 'Library')).toBeVisible();
  await expect(page.getByRole('article').first()).toBeVisible();
  await expect(page).toHaveURL('/content?q=sql');
  await expectAccessible(page);
  expect(faults.splice(0).filter((fault) => !fault.startsWith('failed: '))).toEqual([]);
  const clean = { cached: ['/i/offline'], databases: [], notes: [] };
  expect(await stored(page)).toEqual(clean);

  // As an extension might.
  await page.evaluate(async () => {
    for (const store of [localStorage, sessionStorage]) store.setItem('note', 'mine');
    await (await caches.open('notes')).put('/note', new Response('mine'));
    await new Promise((resolve) => indexedDB.open('notes').addEventListener('success', resolve));
  });
  await page.getByRole('button', { name: /account/i }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(button(page, 'Sign in')).toBeVisible();
  await expect.poll(() => stored(page)).toEqual(clean);
});
