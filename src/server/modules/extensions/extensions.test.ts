import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createAccessRole } from '#contract/access-roles.ts';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import * as api from '#contract/extensions.ts';
import { createHomePage } from '#contract/home-pages.ts';
import { signOut } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import { newOrganisation } from '#testing/organisation.ts';

const rota = {
  title: 'Rota',
  name: 'rota',
  manifestUrl: 'https://apps.example.com/rota/manifest.json',
  pageModule: './Page',
  isInMenu: true,
};

const get = ({ app, host }, url) => app.server.inject({ url, headers: { host } });

/** The directives of the page's policy that name this origin. */
const allowing = async (org, origin) =>
  String((await get(org, '/')).headers['content-security-policy'])
    .split(';')
    .filter((directive) => directive.includes(origin))
    .map((directive) => directive.split(' ')[0]);

test('an extension reaches its audience by name and tenant, opens the policy to its origin, and is audited', async () => {
  const org = await newOrganisation();
  const [{ admin }, ann] = [org, await org.person('Ann')];
  const offered = async (who) =>
    (await who.call(getBootstrap)).extensions.items.map(({ tenant }) => tenant);
  const policy = () => allowing(org, 'https://apps.example.com');
  expect(await policy()).toEqual([]);

  const first = await admin.call(api.registerExtension, rota);
  expect(await policy()).toEqual(['script-src', 'connect-src', 'font-src', 'style-src', 'img-src']);
  expect([await offered(admin), await offered(ann)]).toEqual([['default'], []]);
  expect(await ann.refusal(api.getExtensionMetadata, { mfe_name: 'rota' })).toBe(
    'extensionNotAvailable',
  );

  const settings = { site_code: 'N1', nested: { max_hours: 40 } };
  const north = { ...rota, tenant: 'north', audience: 'everyone', settings };
  const second = await admin.call(api.registerExtension, north);
  const metadata = await ann.call(api.getExtensionMetadata, {
    mfe_name: 'rota',
    tms_name: 'north',
  });
  expect(metadata).toMatchObject({ manifestUrl: rota.manifestUrl, settings });
  expect((await org.visitor().call(getBootstrap)).extensions).toBeNull();

  await admin.call(api.removeExtension, first);
  await admin.call(api.updateExtension, { ...second, audience: 'nobody' });
  expect(await admin.refusal(api.updateExtension, second)).toBe('editConflict');
  expect([await offered(admin), await policy()]).toEqual([[], []]);
  const { items } = await admin.call(listAuditEntries);
  expect(items.slice(0, 3)).toMatchObject([
    { action: 'extension.changed', details: { tenant: 'north', extensionAudience: 'nobody' } },
    { action: 'extension.removed', actor: { id: admin.id } },
    { action: 'extension.registered', details: { manifestUrl: rota.manifestUrl } },
  ]);
});

test('only an organisation admin, in person, registers a remote, and only a sound one', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const { id } = await admin.call(api.registerExtension, rota);
  const refusal = (more) => admin.refusal(api.registerExtension, { ...rota, name: 'b', ...more });

  expect(await refusal({ name: 'rota' })).toBe('invalidInput name nameTaken');
  expect(await refusal({ tenant: 'a/b' })).toBe('invalidInput tenant extensionKey');
  expect(await refusal({ pageModule: '' })).toBe('invalidInput pageModule pageOrWidget');
  expect(await refusal({ settings: [] })).toBe('invalidInput settings jsonObject');
  expect(await refusal({ settings: { a: '\0' } })).toBe('invalidCharacters');
  for (const manifestUrl of [
    'http://apps.example.com/manifest.json',
    'https://*.example.com/manifest.json',
    'https://me:secret@apps.example.com/manifest.json',
    '//apps.example.com/manifest.json',
    '/api/v1/files/1/content',
  ])
    expect(await refusal({ manifestUrl })).toBe('invalidInput manifestUrl secureUrl');

  const home = (...ids) =>
    admin.refusal(createHomePage, {
      name: 'Home',
      container: 'simple',
      widgets: ids.map((extensionId) => ({ type: 'extension', extensionId })),
    });
  expect(await home(undefined)).toBe('invalidInput widgets.0.extensionId required');
  expect(await home(id, id)).toBe('invalidInput widgets repeated');
  expect(await home(id, id + 1)).toBe('not refused');

  const lesser = await org.person('Les', 'admin');
  expect(await lesser.refusal(api.registerExtension, rota)).toBe('forbidden');
  expect(
    await admin.refusal(createAccessRole, { name: 'Coders', permissions: ['MANAGE_EXTENSIONS'] }),
  ).toBe('invalidInput permissions notForThisRole');
  const root = await org.person('Root', 'super_admin');
  await root.call(startActing, { personId: admin.id, type: 'impersonation' });
  expect(await root.refusal(api.removeExtension, { id })).toBe('notWhileActing');
  expect((await admin.call(api.listExtensions)).canTestLoader).toBe(false);
});

test('the chatbot may be framed only while it is on', async () => {
  const org = await newOrganisation();
  const state = async () => [
    (await org.admin.call(getBootstrap)).extensions.chatbotUrl,
    await allowing(org, 'https://chat.example.com'),
  ];
  await org.set({ etisalat_chatbot: true });
  expect(await state()).toEqual(['', []]);
  await expect(org.set({ chatbot_config: 'javascript:alert(1)' })).rejects.toMatchObject({
    errors: [{ code: 'secureUrl' }],
  });
  await org.set({ chatbot_config: 'https://chat.example.com/bot' });
  expect(await state()).toEqual(['https://chat.example.com/bot', ['frame-src']]);
  await org.set({ etisalat_chatbot: false });
  expect(await state()).toEqual([null, []]);
});

test('the installed app has the organisation’s name, colour and icon, and signing out empties the cache', async () => {
  const org = await newOrganisation();
  const manifest = async () => (await get(org, '/branding/manifest.webmanifest')).json();
  await org.set({ orgName: 'Acme', orgPrimaryColor: '#aa2200' });
  const { icons, ...rest } = await manifest();
  expect(rest).toMatchObject({ name: 'Acme', theme_color: '#aa2200', display: 'standalone' });
  const sizes = [];
  for (const { src } of icons)
    sizes.push((await sharp((await get(org, src)).rawPayload).metadata()).width);
  expect(sizes).toEqual([192, 512]);

  await org.set({ isWhiteLabel: true });
  expect((await manifest()).icons[0].src).not.toBe(icons[0].src);
  expect((await org.admin.send(signOut)).headers['clear-site-data']).toBe('"cache"');
});
