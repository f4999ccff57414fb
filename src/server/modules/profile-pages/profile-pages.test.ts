import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { createGroup } from '#contract/groups.ts';
import { getMe } from '#contract/identity.ts';
import { completeCard, startCard } from '#contract/learning.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { downloadFile } from '#contract/media.ts';
import { addCredential, addExperience, decideCredential } from '#contract/passports.ts';
import * as profile from '#contract/profile-pages.ts';
import { removePersonPicture, setProfilePictures } from '#contract/profiles.ts';
import { getListing } from '#contract/skill-directory.ts';
import { declareSkill } from '#contract/skills.ts';
import { listActivity, setFollow } from '#contract/social.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith } from '#testing/outlines.ts';
import { samplePng } from '#testing/sample-files.ts';

async function setUp() {
  const org = await newOrganisation();
  const [una, bo] = [await org.person('Una'), await org.person('Bo')];
  const address = { handle: `~${una.id}` };
  const show = (key, isShown = true) => una.call(profile.setProfileSection, { key, isShown });

  /** What a reader gets of a section of Una's. The total must say no more than the items do. */
  async function names(reader, endpoint, input = {}) {
    const { items, total } = await reader.call(endpoint, { ...address, ...input });
    expect(total).toBe(items.length);
    return items.map(({ name, title }) => name ?? title);
  }
  return { org, una, bo, address, show, names };
}

const lists = {
  skills: profile.listProfileSkills,
  experiences: profile.listProfileExperiences,
  certifications: profile.listProfileCertifications,
  badges: profile.listProfileBadges,
  content: profile.listProfileContent,
  groups: profile.listProfileGroups,
  channels: profile.listProfileChannels,
};
const preview = { view: 'colleague' };
const article = { cardType: 'article', body: 'Text.', status: 'published' };

test('a hidden section is refused to colleagues, administrators and the preview, but not to its owner', async () => {
  const { org, una, bo, address, show } = await setUp();
  await una.call(createCard, { ...article, title: 'Notes' });
  await bo.call(setFollow, { personId: una.id, isFollowing: true });
  const activity = async () => [
    (await bo.call(listActivity, { personId: una.id })).total,
    (await bo.call(listActivity)).total,
    (await una.call(listActivity, { personId: una.id, ...preview })).total,
    (await una.call(listActivity, { personId: una.id })).total,
  ];
  expect(await activity()).toEqual([1, 1, 1, 1]);

  for (const [key, endpoint] of Object.entries(lists)) {
    await show(key);
    expect(await bo.refusal(endpoint, address)).toBe('not refused');
    await show(key, false);
    expect([
      await bo.refusal(endpoint, address),
      await org.admin.refusal(endpoint, address),
      await una.refusal(endpoint, { ...address, ...preview }),
      await una.refusal(endpoint, address),
    ]).toEqual([...Array(3).fill('profileSectionHidden'), 'not refused']);
  }
  await show('activity', false);
  expect(await activity()).toEqual([0, 0, 0, 1]);
  expect(await una.call(getListing)).toEqual({ isListed: false });

  const seen = await bo.call(profile.getColleague, address);
  expect(seen.sections).toEqual([]);
  expect(await una.call(profile.getColleague, { ...address, ...preview })).toEqual(seen);
  expect((await una.call(profile.getColleague, address)).sections).toHaveLength(8);

  await show('content');
  await show('skills');
  await org.set({ profileShowUserContent: false, skills_directory_enablement: false });
  expect(await bo.refusal(lists.content, address)).toBe('profileSectionHidden');
  expect(await bo.refusal(lists.skills, address)).toBe('profileSectionHidden');
});

test('what is closed to the reader is in no section or count', async () => {
  const { org, una, bo, show, names } = await setUp();
  await una.call(createGroup, { name: 'Bakers', access: 'open' });
  const carers = await una.call(createGroup, { name: 'Carers', access: 'private' });
  const closed = { audience: 'chosen', groupIds: [carers.id] };
  const step = await una.call(createCard, { ...article, title: 'Bread' });
  await una.call(createCard, { ...article, title: 'Respite', ...closed });
  await una.call(createCard, { ...article, title: 'Draft', status: 'draft' });
  const pathway = { cardType: 'pathways', status: 'published', ...outlineWith([[step]]) };
  const certified = { certificate: { validMonths: 12 } };
  for (const fields of [{ title: 'Baking' }, { title: 'Caring', ...closed }]) {
    const { id } = await org.card({ ...pathway, body: '', ...certified, ...fields });
    await una.call(startCard, { id });
  }
  await una.call(completeCard, step);
  await show('badges');
  await show('certifications');

  for (const isPrivate of [false, true]) {
    const { id } = await org.ctx.db
      .insertInto('channels')
      .values({
        name: isPrivate ? 'Board' : 'News',
        slug: String(isPrivate),
        isPrivate,
        search: '',
        createdAt: org.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await org.ctx.db
      .insertInto('channelMembers')
      .values({ channelId: id, personId: una.id, role: 'follower', joinedAt: org.clock.now() })
      .execute();
  }

  const expected = [
    [lists.groups, 'Bakers', 'Carers'],
    [lists.channels, 'News', 'Board'],
    [lists.content, 'Bread', 'Respite'],
    [lists.badges, 'Baking', 'Caring'],
    [lists.certifications, 'Baking', 'Caring'],
  ];
  for (const [endpoint, open, hidden] of expected) {
    expect(await names(bo, endpoint)).toEqual([open]);
    expect(await names(una, endpoint, preview)).toEqual([open]);
    expect(new Set(await names(una, endpoint))).toEqual(new Set([open, hidden]));
  }
  expect(await names(bo, lists.content, { filter: 'pathways' })).toEqual([]);
  const { items } = await una.call(listActivity, { personId: una.id, ...preview });
  expect(new Set(items.map(({ linkable }) => linkable.title))).toEqual(
    new Set(['Bread', 'Baking']),
  );
});

test('colleagues get levels, months and verified credentials, and nothing behind them', async () => {
  const { org, una, bo, address, show } = await setUp();
  const [skillId] = await org.skills(['SQL']);
  await una.call(declareSkill, { skillId, level: 2 });
  await una.call(addExperience, { title: 'Clerk', employer: 'Mill', startedOn: '2020-05-17' });
  const licence = { kind: 'licence', issuer: 'Guild', issuedOn: '2024-01-01', reference: 'X1' };
  const proof = { ...licence, url: 'https://example.org/x1' };
  await una.call(addCredential, { ...licence, title: 'Unproven' });
  await una.call(addCredential, { ...proof, title: 'Waiting' });
  for (const fields of [{ title: 'Held' }, { title: 'Lapsed', expiresOn: '2025-01-01' }]) {
    const { id, version } = await una.call(addCredential, { ...proof, ...fields });
    await org.admin.call(decideCredential, { id, version, decision: 'verified' });
  }
  await show('experiences');
  await show('certifications');

  const itemsOf = async (endpoint) => (await bo.call(endpoint, address)).items;
  expect(await itemsOf(lists.skills)).toEqual([
    { id: skillId, name: 'SQL', level: 2, isVerified: false, source: null },
  ]);
  expect(await itemsOf(lists.experiences)).toMatchObject([{ startedOn: '2020-05-01' }]);
  expect(await itemsOf(lists.certifications)).toEqual([
    {
      key: expect.any(String),
      title: 'Held',
      issuer: 'Guild',
      issuedOn: '2024-01-01',
      expiresOn: null,
    },
  ]);
});

test('the reporting line passes over leavers, whose own profiles are not found', async () => {
  const org = await newOrganisation();
  await org.importPeople(
    'id,name,manager\n1,Top,\n2,Gone,1\n3,Mid,2\n4,Lea,3\n5,Zed,4\n6,Amy,4\n7,Old,4\n',
  );
  const [gone, lea, old] = await Promise.all(['2', '4', '7'].map((id) => org.employee(id)));
  for (const { id } of [gone, old]) await updatePerson(org.ctx, id, { status: 'left' });

  const handle = `~${lea.id}`;
  const { managers } = await org.admin.call(profile.getColleague, { handle });
  expect(managers.map(({ name }) => name)).toEqual(['Top', 'Mid']);
  expect(
    await org.admin.call(profile.listProfileReports, { handle, page: 2, pageSize: 1 }),
  ).toMatchObject({ total: 2, items: [{ name: 'Zed' }] });
  for (const missing of [`~${gone.id}`, '~0', `~${'9'.repeat(40)}`, 'nobody'])
    for (const endpoint of [profile.getColleague, lists.groups])
      expect(await lea.refusal(endpoint, { handle: missing })).toBe('notFound');
});

test('a picture loses its metadata, and is open to colleagues only while it is in use', async () => {
  const { org, una, bo, address } = await setUp();
  const photo = await sharp(samplePng())
    .withExif({ IFD0: { Make: 'Telltale' } })
    .jpeg()
    .toBuffer();
  const target = { objectType: 'profile', uploadType: 'picture', filename: 'me.jpg' };
  const bytes = { 'content-type': 'application/octet-stream' };
  const { id, url } = (await una.send(uploadFile, target, bytes, photo)).json();
  const text = await una.uploadFile('Words', 'notes.txt');
  expect(await una.refusal(setProfilePictures, { pictureFileId: text.id })).toBe('pictureInvalid');
  expect(await bo.refusal(setProfilePictures, { pictureFileId: id })).toBe('fileNotAvailable');
  expect(await bo.refusal(downloadFile, { id })).toBe('fileNotAvailable');

  await una.call(setProfilePictures, { pictureFileId: id });
  await una.call(setProfilePictures, {
    cover: { source: 'library', url: '/api/v1/default-images/1' },
  });
  expect((await una.call(getMe)).pictureUrl).toBe(url);
  expect(await bo.call(profile.getColleague, address)).toMatchObject({
    pictureUrl: url,
    cover: { url: '/api/v1/default-images/1' },
  });
  const { statusCode, rawPayload } = await bo.send(downloadFile, { id });
  expect([statusCode, photo.includes('Telltale'), rawPayload.includes('Telltale')]).toEqual([
    200,
    true,
    false,
  ]);
  expect(await org.visitor().refusal(downloadFile, { id })).toBe('fileNotAvailable');

  await una.call(setProfilePictures, { pictureFileId: null });
  expect(await bo.refusal(downloadFile, { id })).toBe('fileNotAvailable');

  await una.call(setProfilePictures, { pictureFileId: id });
  const removal = { id: una.id, kind: 'picture' };
  expect(await bo.refusal(removePersonPicture, removal)).toBe('forbidden');
  await org.admin.call(removePersonPicture, removal);
  await org.admin.call(removePersonPicture, removal);
  expect(await bo.refusal(downloadFile, { id })).toBe('fileNotAvailable');
  expect(await bo.call(profile.getColleague, address)).toMatchObject({
    pictureUrl: null,
    cover: { url: '/api/v1/default-images/1' },
  });
  await org.admin.call(removePersonPicture, { ...removal, kind: 'cover' });
  expect((await bo.call(profile.getColleague, address)).cover).toBeNull();
  const entries = org.ctx.db
    .selectFrom('auditEntries')
    .select('details')
    .where('action', '=', 'person.picture_removed');
  expect(await entries.orderBy('id').execute()).toEqual([
    { details: { kind: 'picture' } },
    { details: { kind: 'cover' } },
  ]);
});
