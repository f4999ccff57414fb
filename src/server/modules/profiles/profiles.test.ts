import { expect, test } from 'vitest';
import { createGroup, leaveGroup, joinGroup } from '#contract/groups.ts';
import { getMe } from '#contract/identity.ts';
import { getColleague } from '#contract/profile-pages.ts';
import { updateProfile } from '#contract/profiles.ts';
import { updatePerson } from '#modules/people/api.ts';
import { reservedSegments } from '#rules/handles.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { pages, redirects } from '#web/app/pages.ts';
import { modules } from '../../app/modules.ts';

test('every first segment of ours is reserved', () => {
  const served = modules.flatMap(({ protocolRoutes = [] }) => protocolRoutes);
  const segments = [
    ...[...pages, ...served].map(({ path }) => path),
    ...Object.keys(redirects),
  ].map((path) => path.split('/')[1]);
  expect(new Set(segments).difference(reservedSegments)).toEqual(new Set(['', ':handle']));
});

test('a handle is one person’s, is never one of our pages, and shows only what colleagues may see', async () => {
  const org = await newOrganisation();
  const bo = await org.person('Bo');
  await bo.call(updateProfile, { handle: 'Bo.B', bio: 'Hello' });
  const refusals = [];
  for (const handle of ['bo.b', 'admin', 'a/b'])
    refusals.push(await org.admin.refusal(updateProfile, { handle }));
  expect(refusals).toEqual(
    ['nameTaken', 'nameReserved', 'handle'].map((code) => `invalidInput handle ${code}`),
  );

  expect(await org.admin.call(getColleague, { handle: 'BO.B' })).toEqual({
    id: bo.id,
    name: 'Bo',
    bio: 'Hello',
    jobTitle: null,
    department: null,
    location: null,
    joined: null,
    handle: 'bo.b',
    pictureUrl: null,
    cover: null,
    managers: [],
    sections: ['skills', 'content', 'groups', 'channels', 'activity'].map((key) => ({
      key,
      isShown: true,
      mayChange: false,
    })),
  });
  await updatePerson(org.ctx, bo.id, { status: 'left' });
  expect(await org.admin.refusal(getColleague, { handle: 'bo.b' })).toBe('notFound');
});

test('names follow the setting, a start page stays on this site, and a default group is one’s own', async () => {
  const org = await newOrganisation();
  const bo = await org.person('Bo');
  const { id } = await org.admin.call(createGroup, { name: 'Bakers', access: 'open' });
  expect(await bo.refusal(updateProfile, { firstName: 'Ada' })).toBe('nameIsFixed');
  expect(await bo.refusal(updateProfile, { landingPath: '//elsewhere.example' })).toContain(
    'ownPath',
  );
  expect(await bo.refusal(updateProfile, { defaultGroupId: id })).toContain('unknownItem');

  await org.set({ mayEditOwnName: true });
  await bo.call(joinGroup, { id });
  await bo.call(updateProfile, { lastName: 'Berg', landingPath: '/team', defaultGroupId: id });
  await bo.call(updateProfile, { dateFormat: 'MM-DD-YYYY' });
  expect(await bo.call(getMe)).toMatchObject({
    name: 'Bo Berg',
    landingPath: '/team',
    dateFormat: 'MM-DD-YYYY',
    defaultGroup: { id },
  });
  await bo.call(leaveGroup, { id });
  expect((await bo.call(getMe)).defaultGroup).toBeNull();
});
