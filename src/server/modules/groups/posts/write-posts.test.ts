import { expect, test } from 'vitest';
import * as posts from '#contract/group-posts.ts';
import { createGroup, joinGroup, removeGroupMember } from '#contract/groups.ts';
import { listNotifications } from '#contract/notifications.ts';
import { listSharedCards, shareCard, unshareCard } from '#contract/sharing.ts';
import { newOrganisation } from '#testing/organisation.ts';

async function newGroup(posting) {
  const org = await newOrganisation();
  const [owner, bo, cy] = [
    await org.person('Olga'),
    await org.person('Bo'),
    await org.person('Cy'),
  ];
  const { id } = await owner.call(createGroup, { name: 'Chess', access: 'open', posting });
  for (const person of [bo, cy]) await person.call(joinGroup, { id });
  const bodies = async (reader) =>
    (await reader.call(posts.listGroupPosts, { id })).items.map(({ body }) => body);
  return { org, id, owner, bo, cy, bodies };
}

test('a post tells the other members, and its notification follows its edit and its deletion', async () => {
  const { org, id, owner, bo, cy, bodies } = await newGroup('members');
  expect(
    await (await org.person('Stranger')).refusal(posts.createGroupPost, { id, body: 'Hi' }),
  ).toBe('forbidden');
  const { id: postId } = await bo.call(posts.createGroupPost, { id, body: 'My pin is 1234' });
  const edit = { id, postId, version: 1, body: 'Hello' };
  expect(await owner.refusal(posts.editGroupPost, edit)).toBe('forbidden');
  await bo.call(posts.editGroupPost, edit);
  expect(await bo.refusal(posts.editGroupPost, edit)).toBe('editConflict');
  expect((await cy.call(listNotifications)).items).toMatchObject([
    {
      message: 'Bo posted in Chess',
      quote: 'Hello',
      path: expect.stringMatching(`/posts/${postId}$`),
    },
  ]);

  await cy.call(posts.createGroupPost, { id, body: 'Later' });
  expect(await bodies(bo)).toEqual(['Later', 'Hello']);
  await owner.call(posts.pinGroupPost, { id, postId, isPinned: true });
  expect(await bodies(bo)).toEqual(['Hello', 'Later']);

  expect(await cy.refusal(posts.deleteGroupPost, { id, postId })).toBe('forbidden');
  await owner.call(posts.deleteGroupPost, { id, postId });
  expect([await cy.inbox(), await bo.inbox()]).toEqual([
    [],
    ['Your post in Chess was removed', 'Cy posted in Chess'],
  ]);
});

test('where posts need approval, members see only words that a leader has read', async () => {
  const { id, owner, bo, cy, bodies } = await newGroup('moderated');
  const { id: postId } = await bo.call(posts.createGroupPost, { id, body: 'First' });
  expect([await bodies(bo), await bodies(cy), await cy.inbox()]).toEqual([['First'], [], []]);
  expect(await owner.inbox()).toEqual(['A post by Bo in Chess needs approval']);

  await bo.call(posts.editGroupPost, { id, postId, version: 1, body: 'Second' });
  expect(await owner.refusal(posts.approveGroupPost, { id, postId, version: 1 })).toBe(
    'editConflict',
  );
  await owner.call(posts.approveGroupPost, { id, postId, version: 2 });
  expect([await bodies(cy), await owner.inbox(), await bo.inbox()]).toEqual([
    ['Second'],
    [],
    ['Your post in Chess was approved'],
  ]);

  await bo.call(posts.editGroupPost, { id, postId, version: 2, body: 'Third' });
  expect(await bodies(cy)).toEqual([]);
  expect(await cy.inbox()).toEqual([]);
});

test('where only leaders post, members neither post nor share, and only a mandatory group has announcements', async () => {
  const { org, id, owner, bo } = await newGroup('leaders');
  expect(await bo.refusal(posts.createGroupPost, { id, body: 'Hi' })).toBe('forbidden');
  expect(await bo.refusal(shareCard, { cardId: (await org.card()).id, groupIds: [id] })).toBe(
    'forbidden',
  );
  expect(await owner.refusal(posts.createGroupPost, { id, body: 'Hi', isAnnouncement: true })).toBe(
    'forbidden',
  );
});

test('a published card is shared once, and taken back by its sharer or a leader', async () => {
  const { org, id, owner, bo, cy } = await newGroup('members');
  const { id: cardId } = await org.card({ title: 'Openings' });
  expect(
    await org.admin.refusal(shareCard, {
      cardId: (await org.card({ status: 'draft' })).id,
      groupIds: [id],
    }),
  ).toBe('cardNotPublished');
  expect(await bo.call(shareCard, { cardId, groupIds: [id], message: 'Good' })).toEqual({
    shared: 1,
    alreadyShared: 0,
    people: 0,
  });
  expect(await cy.call(shareCard, { cardId, groupIds: [id] })).toEqual({
    shared: 0,
    alreadyShared: 1,
    people: 0,
  });
  expect(await owner.inbox()).toEqual(['Bo shared “Openings” with you']);
  expect((await cy.call(listSharedCards, { id })).items).toMatchObject([
    {
      title: 'Openings',
      sharedBy: { name: 'Bo' },
      message: 'Good',
      progress: { state: 'not_started' },
      actions: [],
    },
  ]);

  expect(await cy.refusal(unshareCard, { cardId, groupId: id })).toBe('forbidden');
  await owner.call(unshareCard, { cardId, groupId: id });
  expect([(await cy.call(listSharedCards, { id })).total, await cy.inbox()]).toEqual([0, []]);
});

test('an edit never reaches someone who has left the group since the post', async () => {
  const { id, owner, bo, cy } = await newGroup('members');
  const { id: postId } = await owner.call(posts.createGroupPost, { id, body: 'Agenda to come' });
  await owner.call(removeGroupMember, { id, personId: bo.id });
  await owner.call(posts.editGroupPost, { id, postId, version: 1, body: 'Secret' });
  expect(await bo.inbox()).toEqual(['Olga removed you from Chess']);
  expect((await cy.call(listNotifications)).items).toMatchObject([{ quote: 'Secret' }]);
});
