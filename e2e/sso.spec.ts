import { getBootstrap, setUpOrganisation } from '#contract/installation.ts';
import { updateSettings } from '#contract/org.ts';
import { paths } from '#rules/paths.ts';
import { startOidcProvider } from '#testing/oidc-provider.ts';
import { startSamlProvider } from '#testing/saml-provider.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

const administrator = { email: 'ada@example.com', password: 'a long enough password' };
const running = [];
test.afterAll(() => Promise.all(running.map((server) => server.stop())));

const field = (page, name) => page.getByLabel(name, { exact: true });
const signedIn = async (page) => (await api(page, getBootstrap)).user?.name;

async function addProvider(page, name, protocol) {
  await page.goto(paths.providers);
  await button(page, 'Add a provider').click();
  await field(page, 'Name').fill(name);
  await page.getByRole('radio', { name: protocol }).check();
  await button(page, 'Continue').click();
}

async function runTest(page) {
  await button(page, 'Test sign-in').click();
  await button(page, 'Sign in at the provider').click();
}

async function switchOn(page) {
  await button(page, 'Switch on').click();
  await expect(button(page, 'Switch off')).toBeVisible();
}

async function finishAtProvider(page) {
  await button(page, 'Sign in at the provider').click();
  await expect(heading(page, 'Welcome, Nia')).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  expect(await signedIn(page)).toBe('Nia van Dam');
}

test('two providers are set up, tested, forced and signed out of, with an emergency way in', async ({
  newServer,
  newVisitor,
}) => {
  const server = await newServer('empty', { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  const [admin, employee] = [await newVisitor(server), await newVisitor(server)];
  const token = new URL(server.welcomeLink).hash.slice(1);
  await api(admin, setUpOrganisation, { token, name: 'Acme', firstName: 'Ada', ...administrator });

  await addProvider(admin, 'Acme ID', 'OpenID Connect');
  const oidc = await startOidcProvider({
    redirect: await field(admin, 'Redirect URI').inputValue(),
    signedOut: await field(admin, 'Sign-out redirect URI').inputValue(),
    backChannelLogout: await field(admin, 'Back-channel logout URI').inputValue(),
  });
  running.push(oidc);
  oidc.user = { sub: 'u-1', email: 'nia@example.com', name: 'Nia van Dam' };
  await button(admin, 'Enter details').click();
  await field(admin, 'Issuer address').fill(oidc.issuer);
  await field(admin, 'Client ID').fill(oidc.connection.clientId);
  await field(admin, 'Client secret').fill(oidc.connection.clientSecret);
  await button(admin, 'Save details').click();
  await runTest(admin);
  await expect(admin.getByText('has not confirmed that this e-mail address')).toBeInViewport();
  await button(admin, 'Change settings').click();
  await admin.getByRole('textbox', { name: 'Allowed mail domains' }).fill('example.com');
  await button(admin, 'Save changes').click();
  await button(admin, 'Test sign-in').click();
  await expect(admin.getByText('Nia van Dam would get a new account')).toBeVisible();
  await expectAccessible(admin);
  await switchOn(admin);
  expect(await signedIn(admin)).toBe('Ada');

  await employee.goto('/?auto_sso=true');
  await finishAtProvider(employee);
  await employee.goto(paths.signOut);
  await button(employee, 'Sign out at the provider').click();
  await expect(heading(employee, 'Sign in')).toBeVisible();

  await api(admin, updateSettings, { changes: [{ key: 'isSsoForced', value: true, version: 0 }] });
  await employee.goto(paths.library);
  // She is taken to the provider, which has forgotten her too, and so asks again.
  await finishAtProvider(employee);
  expect(new URL(employee.url()).searchParams.get('next')).toBe(paths.library);
  await employee.goto(`${oidc.issuer}/session/end`);
  await button(employee, 'Sign out at the provider').click();
  await expect.poll(() => signedIn(employee)).toBeUndefined();

  await addProvider(admin, 'Works SAML', 'SAML 2.0');
  const metadata = await admin.request.get(await field(admin, 'Metadata of Trellis').inputValue());
  const saml = await startSamlProvider(await metadata.text(), 'post');
  running.push(saml);
  saml.user = { nameId: 's-1', email: 'NIA@example.com' };
  await button(admin, 'Enter details').click();
  await admin.getByRole('radio', { name: 'From a file or pasted text' }).check();
  await admin.locator('input[type=file]').setInputFiles({
    name: 'metadata.xml',
    mimeType: 'text/xml',
    buffer: Buffer.from(saml.metadata()),
  });
  await expect(field(admin, 'Metadata XML')).toHaveValue(/EntityDescriptor/);
  await button(admin, 'Save details').click();
  await runTest(admin);
  await expect(admin.getByText('Nia van Dam would be signed in.')).toBeVisible();
  await switchOn(admin);

  await employee.goto(paths.signIn);
  await link(employee, 'Continue with Works SAML').click();
  await finishAtProvider(employee);
  await employee.goto(paths.signOut);
  await expect(heading(employee, 'Sign in')).toBeVisible();
  await link(employee, 'Continue with Works SAML').click();
  await finishAtProvider(employee);
  await employee.goto(saml.logoutRequest('redirect').context);
  expect(saml.logouts).toEqual(['request for s-1', 'response']);
  expect(await signedIn(employee)).toBeUndefined();

  await link(admin, 'Linked accounts').click();
  await button(admin, 'Unlink Nia van Dam').click();
  await button(admin, 'Unlink').click();
  await expect(admin.getByText('Nobody has signed in with this provider yet')).toBeVisible();

  await employee.goto(paths.signIn);
  await link(employee, 'Emergency sign-in for administrators').click();
  await employee.getByRole('textbox').first().fill(administrator.email);
  await field(employee, 'Password').fill(administrator.password);
  await button(employee, 'Sign in').click();
  await expect(heading(employee, 'Hello, Ada')).toBeVisible();
});
