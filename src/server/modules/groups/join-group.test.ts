import { beforeEach, expect, test } from 'vitest';
import * as posts from '#contract/group-posts.ts';
import * as groups from '#contract/groups.ts';
import { getMe } from '#contract/identity.ts';
import { downloadFile } from '#contract/media.ts';
import { search } from '#contract/search.ts';
import { listSharedCards, shareCard, unshareCard } from '#contract/sharing.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePng } from '#testing/sample-files.ts';

let org, owner, bo, cy;
beforeEach(async () => {
  org = await newOrganisation();
  [owner, bo, cy] = [await org.person('Olga'), await org.person('Bo'), await org.person('Cy')];
});

const create = async (access, by = owner) =>
  (await by.call(groups.createGroup, { name: 'Chess', access })).id;
const members = async (id, show?) =>
  (await org.admin.call(groups.listGroupMembers, { id, show })).items.map(
    ({ person, role, endReason }) => `${person.name} ${endReason ?? role}`,
  );

test('anyone can read and join an open group, and each stay keeps its dates', async () => {
  const id = await create('open');
  expect((await bo.call(groups.listGroupMembers, { id })).total).toBe(1);
  await Promise.all([bo.call(groups.joinGroup, { id }), bo.call(groups.joinGroup, { id })]);
  org.clock.set('2025-03-04T09:00:00Z');
  await bo.call(groups.leaveGroup, { id });
  expect(await bo.call(groups.joinGroup, { id })).toMatchObject({
    isMember: true,
    membersCount: 2,
  });

  expect((await owner.call(groups.listGroupMembers, { id, show: 'former' })).items).toMatchObject([
    {
      joinedAt: '2025-03-03T09:00:00.000Z',
      endedAt: '2025-03-04T09:00:00.000Z',
      endReason: 'left',
    },
  ]);
  expect(await bo.refusal(groups.listGroupMembers, { id, show: 'former' })).toBe('forbidden');
});

test('a request to a private group goes to its leaders, and their answer comes back', async () => {
  const id = await create('private');
  for (const person of [bo, bo, cy])
    expect(await person.call(groups.joinGroup, { id, message: 'Please' })).toMatchObject({
      isPending: true,
      isMember: false,
    });
  expect(await owner.inbox()).toEqual(['Cy asked to join Chess', 'Bo asked to join Chess']);
  expect((await owner.call(groups.getGroup, { id })).pendingMembersCount).toBe(2);
  expect(
    await bo.refusal(groups.answerPendingMember, { id, personId: bo.id, isApproved: true }),
  ).toBe('forbidden');

  await owner.call(groups.answerPendingMember, { id, personId: bo.id, isApproved: true });
  await owner.call(groups.answerPendingMember, { id, personId: cy.id, isApproved: false });
  expect(
    await owner.refusal(groups.answerPendingMember, { id, personId: cy.id, isApproved: true }),
  ).toBe('requestAlreadyAnswered');
  expect(await members(id)).toEqual(['Olga owner', 'Bo member']);
  expect([await bo.inbox(), await cy.inbox()]).toEqual([
    ['Your request to join Chess was approved'],
    ['Your request to join Chess was declined'],
  ]);
});

test('an invitation is for its person to accept or decline', async () => {
  const id = await create('private');
  const invitation = { id, personIds: [bo.id, cy.id, owner.id] };
  expect(await owner.call(groups.inviteToGroup, invitation)).toEqual({ invited: 2, added: 0 });
  expect(await owner.call(groups.inviteToGroup, invitation)).toEqual({ invited: 0, added: 0 });
  expect(
    await owner.refusal(groups.answerPendingMember, { id, personId: bo.id, isApproved: true }),
  ).toBe('forbidden');
  expect(await bo.inbox()).toEqual(['Olga invited you to join Chess']);

  await bo.call(groups.joinGroup, { id });
  await cy.call(groups.withdrawFromGroup, { id });
  expect(await members(id)).toEqual(['Olga owner', 'Bo member']);
  expect((await owner.call(groups.listPendingMembers, { id })).total).toBe(0);
  expect(await bo.refusal(groups.inviteToGroup, { id, personIds: [cy.id] })).toBe('forbidden');
});

test('nothing about a private group’s posts or members reaches a stranger, a pending member or a former one', async () => {
  const id = await create('private');
  const [invited, former] = [await org.person('Invited'), await org.person('Former')];
  await owner.call(groups.inviteToGroup, { id, personIds: [invited.id, former.id] });
  await former.call(groups.joinGroup, { id });
  await owner.call(groups.removeGroupMember, { id, personId: former.id });
  await cy.call(groups.joinGroup, { id });
  const post = await owner.call(posts.createGroupPost, { id, body: 'Secret' });
  const { id: cardId } = await org.card();
  await owner.call(shareCard, { cardId, groupIds: [id], message: 'Secret' });

  const harmless = new Set([
    groups.listGroups,
    groups.getGroup,
    groups.createGroup,
    groups.joinGroup,
    groups.leaveGroup,
    groups.withdrawFromGroup,
  ]);
  const others = [
    ...Object.values(groups),
    ...Object.values(posts),
    listSharedCards,
    shareCard,
    unshareCard,
  ].filter((item) => item.path && !harmless.has(item));
  expect(others.length).toBeGreaterThan(15);
  const input = {
    id,
    groupId: id,
    groupIds: [id],
    cardId,
    postId: post.id,
    personId: owner.id,
    personIds: [bo.id],
    version: 1,
    body: 'x',
    name: 'x',
    access: 'open',
    role: 'member',
    isApproved: true,
    isPinned: true,
  };

  for (const outsider of [bo, cy, invited, former]) {
    for (const endpoint of others)
      expect(`${endpoint.name} ${(await outsider.send(endpoint, input)).statusCode}`).toBe(
        `${endpoint.name} 403`,
      );
    // An invitation names its sender, to its own person only.
    const { invitation, ...group } = await outsider.call(groups.getGroup, { id });
    expect(invitation?.from).toBe(outsider === invited ? 'Olga' : undefined);
    const seen = [group, await outsider.call(groups.listGroups)];
    expect(JSON.stringify(seen)).not.toMatch(/Olga|Secret/);
    expect((await outsider.inbox()).join()).not.toMatch(/posted|shared/);
  }

  // Nor by naming the post under a group that one does lead.
  const { id: own } = await bo.call(groups.createGroup, { name: 'Go', access: 'open' });
  expect((await bo.call(posts.listGroupPosts, { id: own, postId: post.id })).total).toBe(0);
  expect(await bo.refusal(posts.deleteGroupPost, { id: own, postId: post.id })).toBe('notFound');
});

test('administrators decide who is in a mandatory group, which others cannot find', async () => {
  expect(await owner.refusal(groups.createGroup, { name: 'x', access: 'mandatory' })).toBe(
    'groupNeedsAdministrator',
  );
  const id = await create('mandatory', org.admin);
  expect(await org.admin.call(groups.inviteToGroup, { id, personIds: [owner.id, bo.id] })).toEqual({
    invited: 0,
    added: 2,
  });
  await org.admin.call(groups.setGroupRole, { id, personId: owner.id, role: 'owner' });

  expect(await bo.refusal(groups.leaveGroup, { id })).toBe('groupIsMandatory');
  expect(await cy.refusal(groups.joinGroup, { id })).toBe('groupNotAvailable');
  expect((await cy.call(groups.listGroups)).total).toBe(0);
  expect(await owner.refusal(groups.removeGroupMember, { id, personId: bo.id })).toBe('forbidden');
  expect(await owner.refusal(groups.deleteGroup, { id })).toBe('forbidden');
  expect(
    await owner.refusal(groups.updateGroup, { id, version: 1, name: 'x', access: 'open' }),
  ).toBe('groupNeedsAdministrator');
  expect(
    (await owner.call(groups.updateGroup, { id, version: 1, name: 'Go', access: 'mandatory' }))
      .name,
  ).toBe('Go');
  expect(
    await owner.refusal(groups.updateGroup, { id, version: 1, name: 'x', access: 'mandatory' }),
  ).toBe('editConflict');
});

test('owners are group leaders, sub-admins do less, and a group keeps an owner', async () => {
  const id = await create('open');
  for (const person of [bo, cy]) await person.call(groups.joinGroup, { id });
  await owner.call(groups.setGroupRole, { id, personId: bo.id, role: 'sub_admin' });
  const leaders = async () => [
    (await owner.call(getMe)).isGroupLeader,
    (await bo.call(getMe)).isGroupLeader,
  ];
  expect(await leaders()).toEqual([true, false]);
  expect((await bo.call(groups.listGroups, { role: 'sub_admin' })).items).toMatchObject([
    { isTeamSubAdmin: true, isTeamAdmin: false },
  ]);

  expect(await bo.refusal(groups.setGroupRole, { id, personId: bo.id, role: 'owner' })).toBe(
    'forbidden',
  );
  expect(await bo.refusal(groups.removeGroupMember, { id, personId: owner.id })).toBe('forbidden');
  await bo.call(groups.removeGroupMember, { id, personId: cy.id });
  expect(await owner.refusal(groups.leaveGroup, { id })).toBe('lastGroupOwner');
  expect(await owner.refusal(groups.setGroupRole, { id, personId: owner.id, role: 'member' })).toBe(
    'lastGroupOwner',
  );

  await owner.call(groups.setGroupRole, { id, personId: bo.id, role: 'owner' });
  await owner.call(groups.leaveGroup, { id });
  expect(await leaders()).toEqual([false, true]);
});

test('when its only leader leaves the organisation, requests go to the administrators', async () => {
  const id = await create('private');
  await org.importPeople('email,status\nolga@example.com,left');
  await bo.call(groups.joinGroup, { id });
  expect(await members(id, 'former')).toEqual(['Olga left_organisation']);
  expect(await org.admin.inbox()).toEqual(['Bo asked to join Chess']);
});

test('opening a group lets in those who had asked, and deleting it takes its posts away', async () => {
  const id = await create('private');
  await bo.call(groups.joinGroup, { id });
  await owner.call(groups.updateGroup, { id, version: 1, name: 'Chess', access: 'open' });
  await owner.call(posts.createGroupPost, { id, body: 'Hello' });
  expect(await bo.inbox()).toEqual([
    'Olga posted in Chess',
    'Your request to join Chess was approved',
  ]);

  await owner.call(groups.deleteGroup, { id });
  expect(await bo.inbox()).toEqual(['Olga deleted the group Chess']);
  expect(await org.admin.refusal(groups.getGroup, { id })).toBe('groupNotAvailable');
  expect((await owner.call(getMe)).isGroupLeader).toBe(false);
});

test('lists have the page sizes of the specification', async () => {
  const sizeOf = (endpoint) => endpoint.input.parse({ id: 1 }).pageSize;
  expect([listSharedCards, groups.listGroupMembers, groups.listPendingMembers].map(sizeOf)).toEqual(
    [12, 15, 15],
  );
  expect(await bo.refusal(groups.listGroups, { pageSize: 101 })).toBe(
    'invalidInput pageSize tooLarge',
  );
});

test('a click on a page that is out of date neither asks to join nor leaves', async () => {
  const id = await create('private');
  await owner.call(groups.inviteToGroup, { id, personIds: [bo.id], message: 'Come' });
  expect((await bo.call(groups.getGroup, { id })).invitation).toEqual({
    from: 'Olga',
    message: 'Come',
  });
  await owner.call(groups.answerPendingMember, { id, personId: bo.id, isApproved: false });
  expect([await bo.refusal(groups.joinGroup, { id, mayAsk: false }), await bo.inbox()]).toEqual([
    'invitationNeeded',
    [],
  ]);

  await cy.call(groups.joinGroup, { id });
  await owner.call(groups.answerPendingMember, { id, personId: cy.id, isApproved: true });
  expect([await cy.refusal(groups.withdrawFromGroup, { id }), await owner.inbox()]).toEqual([
    'requestAlreadyAnswered',
    [],
  ]);
  expect(await members(id)).toEqual(['Olga owner', 'Cy member']);
});

test('someone who is back within 30 days gets their place back, and once only', async () => {
  const id = await create('open');
  for (const person of [bo, cy]) await person.call(groups.joinGroup, { id });
  const setStatus = (status, ...names) =>
    org.importPeople(
      ['email,status', ...names.map((name) => `${name}@example.com,${status}`)].join('\n'),
    );
  await setStatus('left', 'olga', 'bo', 'cy');
  await setStatus('active', 'olga', 'bo');
  expect(await members(id)).toEqual(['Olga owner', 'Bo member']);

  await org.admin.call(groups.removeGroupMember, { id, personId: bo.id });
  await setStatus('on leave', 'bo');
  org.clock.set('2025-04-03T09:00:00Z');
  await setStatus('active', 'cy');
  expect(
    await org.ctx.db
      .selectFrom('groupMemberships')
      .select('personId')
      .where('endedAt', 'is', null)
      .execute(),
  ).toEqual([{ personId: owner.id }]);
});

test('a name is one visible line that no other group has', async () => {
  const id = await create('open');
  const refusal = (name) => bo.refusal(groups.createGroup, { name, access: 'open' });
  expect([await refusal(' CHESS '), await refusal('\u200B')]).toEqual([
    'invalidInput name nameTaken',
    'invalidInput name required',
  ]);
  expect((await bo.call(groups.createGroup, { name: 'Go\nclub', access: 'open' })).name).toBe(
    'Go club',
  );
  await owner.call(groups.deleteGroup, { id });
  expect(await refusal('Chess')).toBe('not refused');
});

test('a member can send only so many invitations in a day', async () => {
  await org.importPeople(
    ['id,name', ...Array.from({ length: 501 }, (_, number) => `${number + 1},Person`)].join('\n'),
  );
  const ids = (
    await org.ctx.db.selectFrom('people').select('id').where('employeeId', 'is not', null).execute()
  ).map((person) => person.id);
  const id = await create('open');
  const invite = (from, to) =>
    owner.refusal(groups.inviteToGroup, { id, personIds: ids.slice(from, to) });
  expect([
    await invite(0, 200),
    await invite(200, 400),
    await invite(400, 501),
    await invite(400, 500),
  ]).toEqual(['not refused', 'not refused', 'tooManyInvitations', 'not refused']);
  org.clock.set('2025-03-04T09:00:01Z');
  expect(await invite(500, 501)).toBe('not refused');
});

test('a cover is seen by whoever can find the group, and stays until it is taken away', async () => {
  const { admin } = org;
  const file = await admin.uploadFile(samplePng(), 'cover.png');
  const cover = { source: 'upload', fileId: file.id, alt: 'A board' };
  const fields = { name: 'Chess', access: 'private' };
  expect(await owner.refusal(groups.createGroup, { ...fields, cover })).toBe('fileNotAvailable');

  const { id } = await admin.call(groups.createGroup, { ...fields, cover });
  async function change(changes) {
    const { version } = await admin.call(groups.getGroup, { id });
    return admin.call(groups.updateGroup, { ...fields, id, version, ...changes });
  }
  const download = async () => (await bo.send(downloadFile, { id: file.id })).statusCode;
  const isKept = async () =>
    (
      await org.ctx.db
        .selectFrom('files')
        .select('expiresAt')
        .where('id', '=', file.id)
        .executeTakeFirstOrThrow()
    ).expiresAt === null;
  expect((await bo.call(groups.listGroups)).items).toMatchObject([{ cover }]);
  expect((await bo.call(search, { q: 'chess' })).items).toMatchObject([{ cover }]);
  expect(await download()).toBe(200);

  expect(await change({ access: 'mandatory' })).toMatchObject({ cover });
  expect([await download(), await isKept()]).toEqual([404, true]);
  expect(await change({ cover: null })).toMatchObject({ cover: null });
  expect([await download(), await isKept()]).toEqual([404, false]);

  await change({ cover });
  expect([await download(), await isKept()]).toEqual([200, true]);
  await admin.call(groups.deleteGroup, { id });
  expect([await download(), await isKept()]).toEqual([404, false]);
});
