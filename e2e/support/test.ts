import { test as base, expect } from '@playwright/test';
import { sendsJson, urlOf } from '#contract/endpoint.ts';
import { getMe, signIn } from '#contract/identity.ts';
import { setUpOrganisation } from '#contract/installation.ts';
import { personaEmail, samplePassword } from '../../src/server/sample/accounts.ts';
import { startInstallation } from './servers.ts';

export { expect };
export { expectAccessible } from './axe.ts';

export const test = base.extend({
  /** Starts servers that are this test's alone, so that no test sees what another did. */
  async newServer({ browserName: _ }, use) {
    const servers = [];
    await use(async (kind, settings) => {
      const server = await startInstallation(kind, settings);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
  },

  sample: async ({ newServer }, use) =>
    use(await newServer('sample', { OUTGOING_ALLOWED_RANGES: '127.0.0.1' })),

  empty: async ({ newServer }, use) => use(await newServer('empty')),

  /** Console errors and failed requests. Any that a test has not taken out of this list fail it. */
  async faults({ browserName: _ }, use) {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  /** Opens a browser of its own on a server, with nobody signed in. Naming `newServer` makes it close before the servers stop. */
  async newVisitor({ browser, faults, newServer: _ }, use) {
    const contexts = [];
    await use(async (server, options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  /** Opens a browser on the sample organisation, signed in as one of its personas. */
  async as({ newVisitor, sample }, use) {
    await use(async (persona, options) => {
      const page = await newVisitor(sample, options);
      await api(page, signIn, { email: personaEmail(persona), password: samplePassword });
      return page;
    });
  },

  /** Starts an installation, and opens a browser on it as its super admin. */
  async asFounder({ newServer, newVisitor }, use) {
    await use(async (options, settings = {}) => {
      const server = await newServer('empty', settings);
      const page = await newVisitor(server, options);
      const founder = { firstName: 'Ada', email: 'ada@acme.test', password: samplePassword };
      await api(page, setUpOrganisation, {
        ...founder,
        name: 'Acme',
        token: server.welcomeLink.split('#')[1],
      });
      return page;
    });
  },
});

function watch(context, faults) {
  context.on('weberror', (error) => faults.push(`uncaught: ${error.error().message}`));
  context.on('console', (message) => {
    // A refused request is reported below, with its address.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(`console: ${message.text()}`);
  });
  context.on('response', (response) => {
    if (response.status() >= 400)
      faults.push(`${response.status()} ${new URL(response.url()).pathname}`);
  });
  context.on('requestfailed', (request) => {
    // Leaving a page abandons its requests.
    if (request.failure().errorText !== 'net::ERR_ABORTED') faults.push(`failed: ${request.url()}`);
  });
}

/** Calls the API as whoever is signed in on the page. */
export async function api(page, endpoint, input = {}) {
  const needsToken = endpoint.method !== 'GET' && endpoint.access !== 'public';
  const response = await page.request.fetch(urlOf(endpoint, input), {
    method: endpoint.method,
    headers: needsToken ? { 'x-csrf-token': (await api(page, getMe)).csrfToken } : {},
    data: endpoint.isUpload ? input.content : sendsJson(endpoint) ? input : undefined,
  });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const menu = (page, name) => link(page.getByRole('navigation', { name: 'Menu' }), name);

/** Types a name into a search picker, and chooses it. */
export async function pick(scope, label, name) {
  await scope.getByRole('combobox', { name: label, exact: true }).fill(name);
  // The second line of an option can be another one's name.
  await scope.locator(`[role=option] > :first-child:text-is("${name}"):visible`).first().click();
}
