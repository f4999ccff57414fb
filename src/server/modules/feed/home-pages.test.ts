import { expect, test } from 'vitest';
import { createGroup } from '#contract/groups.ts';
import * as homes from '#contract/home-pages.ts';
import { newOrganisation } from '#testing/organisation.ts';

const designed = (name, more = {}) => ({
  name,
  container: 'simple',
  widgets: [{ type: 'announcement', title: name }],
  isPublished: true,
  ...more,
});

test('people get the first published page for their groups, then the one for everyone, then the built-in one', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const [ann, bob] = [await org.person('Ann'), await org.person('Bob')];
  const groupIds = [(await ann.call(createGroup, { name: 'Readers', access: 'open' })).id];
  const seen = () =>
    Promise.all(
      [ann, bob].map(async (one) => (await one.call(homes.getHome)).widgets[0].title || 'built-in'),
    );

  const all = await admin.call(homes.createHomePage, designed('All', { isPublished: false }));
  expect(await seen()).toEqual(['built-in', 'built-in']);
  await admin.call(homes.updateHomePage, { ...designed('All'), ...all, version: 1 });
  const first = await admin.call(homes.createHomePage, designed('First', { groupIds }));
  const second = await admin.call(homes.createHomePage, designed('Second', { groupIds }));
  expect(await seen()).toEqual(['First', 'All']);
  expect(await ann.call(homes.getHome)).not.toHaveProperty('groupIds');
  await admin.call(homes.orderHomePages, { ids: [second.id] });
  expect(await seen()).toEqual(['Second', 'All']);

  // A draft changes nothing, not even whom the page is for.
  const draft = { ...designed('Changed', { isPublished: false }), ...second, version: 1 };
  await admin.call(homes.updateHomePage, draft);
  expect(await seen()).toEqual(['Second', 'All']);
  expect((await admin.call(homes.listHomePages)).items).toMatchObject([
    { name: 'Changed', hasUnpublishedChanges: true },
    { name: 'All', hasUnpublishedChanges: false },
    { name: 'First', groups: [{ name: 'Readers' }] },
  ]);
  expect(await admin.refusal(homes.updateHomePage, draft)).toBe('editConflict');

  await admin.call(homes.unpublishHomePage, second);
  await admin.call(homes.deleteHomePage, all);
  expect(await seen()).toEqual(['First', 'built-in']);

  const refusal = (more) =>
    admin.refusal(homes.updateHomePage, { ...designed('X', more), ...first, version: 1 });
  expect(await refusal({ widgets: [] })).toBe('layoutEmpty');
  expect(await refusal({ groupIds: [999] })).toBe('invalidInput groupIds unknownItem');
  expect(await refusal({ widgets: [{ type: 'announcement' }] })).toBe(
    'invalidInput widgets.0.title required',
  );
  expect(await refusal({ widgets: [{ type: 'plans' }, { type: 'plans' }] })).toBe(
    'invalidInput widgets repeated',
  );
});
