import sharp from 'sharp';
import { expect, test } from 'vitest';
import {
  getMenu,
  removeBrandAsset,
  saveMenu,
  setFeatureAudience,
  uploadBrandAsset,
} from '#contract/appearance.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { getBootstrap } from '#contract/installation.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { newOrganisation } from '#testing/organisation.ts';

const svg = (size, inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"><rect width="9" height="9"/>${inside}</svg>`;

test('a logo is kept as pixels only, and a file that is not one is named as such', async () => {
  const { admin, app, host, visitor, set } = await newOrganisation();
  const upload = async (kind, content) =>
    (
      await admin.send(
        uploadBrandAsset,
        { kind },
        { 'content-type': 'application/octet-stream' },
        Buffer.from(content),
      )
    ).json().code;
  const branding = async () => (await visitor().call(getBootstrap)).organisation.branding;

  expect(await upload('logo', '<html><script>1</script></html>')).toBe('notAnImage');
  expect(await upload('logo', svg(9000))).toBe('imageTooLarge');
  expect(await upload('logo', Buffer.alloc(3_000_000))).toBe('fileTooLarge');
  expect(await upload('font', `wOF2${'x'.repeat(100)}`)).toBe('notAFont');
  await expect(set({ orgFont: 'uploaded' })).rejects.toMatchObject({
    errors: [{ code: 'needsFontFile' }],
  });

  await upload('logo', svg(300, '<script>alert(1)</script>'));
  const { headers, rawPayload } = await app.server.inject({
    url: (await branding()).logoUrl,
    headers: { host },
  });
  expect(headers).toMatchObject({
    'content-type': 'image/png',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'png', height: 120 });
  await admin.call(removeBrandAsset, { kind: 'logo' });
  expect((await branding()).logoUrl).toBeNull();
});

test('unified navigation needs all three of the setting, the menu’s layout and the permission', async () => {
  const { admin, ctx, set } = await newOrganisation();
  const isUnified = async () => (await admin.call(getBootstrap)).navigation.isUnified;
  const layOut = async (layout) => admin.call(saveMenu, { ...(await admin.call(getMenu)), layout });
  expect(await isUnified()).toBe(true);

  await set({ enable_navigation_v2: false });
  expect(await isUnified()).toBe(false);
  await set({ enable_navigation_v2: true });
  await layOut('navigation_v1');
  expect(await isUnified()).toBe(false);
  await layOut('navigation_v2');
  expect(await isUnified()).toBe(true);
  await ctx.db
    .deleteFrom('rolePermissions')
    .where('permission', '=', 'ENABLE_UNIFIED_NAVIGATION')
    .execute();
  expect(await isUnified()).toBe(false);
});

test('the menu is arranged, and an entry is hidden from the members of its groups', async () => {
  const { admin, person } = await newOrganisation();
  const bo = await person('Bo');
  const { id } = await admin.call(createGroup, { name: 'Contractors', access: 'open' });
  const menu = await admin.call(getMenu);
  const link = {
    key: 'link',
    label: 'Pay',
    url: 'https://pay.example',
    isHidden: false,
    hiddenFromGroupIds: [id],
  };
  for (const url of ['javascript:alert(1)', '//pay.example'])
    expect(await admin.refusal(saveMenu, { ...menu, items: [{ ...link, url }] })).toBe(
      'invalidInput items.0.url linkTarget',
    );

  await admin.call(saveMenu, {
    ...menu,
    items: [link, menu.items[2], { ...menu.items[0], isHidden: true }],
  });
  expect(await admin.refusal(saveMenu, menu)).toBe('editConflict');
  const firstTwo = async () =>
    (await bo.call(getBootstrap)).navigation.items.slice(0, 2).map(({ key }) => key);
  expect(await firstTwo()).toEqual(['link', 'library']);
  await bo.call(joinGroup, { id });
  expect(await firstTwo()).toEqual(['library', 'myLearning']);
});

test('a feature that is limited to a group is off for everyone else but administrators', async () => {
  const { admin, person } = await newOrganisation();
  const [pilot, other] = [await person('Pilot'), await person('Other')];
  const { id } = await pilot.call(createGroup, { name: 'Pilots', access: 'private' });
  await admin.call(setFeatureAudience, { feature: 'careerGrowth', groupIds: [id] });

  const has = async (who) => [
    (await who.call(getBootstrap)).organisation.features.includes('careerGrowth'),
    await who.refusal(listJobRoles),
  ];
  expect([await has(pilot), await has(admin), await has(other)]).toEqual([
    [true, 'not refused'],
    [true, 'not refused'],
    [false, 'featureOff'],
  ]);
  await admin.call(setFeatureAudience, { feature: 'careerGrowth', groupIds: [] });
  expect(await has(other)).toEqual([true, 'not refused']);
});
