import { beforeAll, expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { createComment, deleteComment, editComment, listComments } from '#contract/comments.ts';
import { getCard } from '#contract/content.ts';
import { completeCard } from '#contract/learning.ts';
import {
  blockPerson,
  decideModerationCase,
  listBlockedPeople,
  listModerationCases,
  reportContent,
  unblockPerson,
} from '#contract/moderation.ts';
import * as social from '#contract/social.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, ann, bob, curator;
beforeAll(async () => {
  org = await newOrganisation();
  [ann, bob] = [await org.person('Ann'), await org.person('Bob')];
  curator = await org.person('Cora', 'curator');
});

const queue = async (reader = curator) => (await reader.call(listModerationCases)).items;
const lastAudited = async () => (await org.admin.call(listAuditEntries)).items[0].action;
const latest = async (person) => (await person.inbox())[0];

test('reports of one comment make one case, which keeps the words that were reported', async () => {
  const { id } = await org.card({ title: 'Safety' });
  const { id: commentId } = await ann.call(createComment, { id, text: 'Rude' });
  const report = { id, commentId, reason: 'inappropriate' };
  for (const person of [bob, org.admin]) await person.call(reportContent, report);
  expect(await bob.refusal(reportContent, report)).toBe('alreadyReported');
  expect(await ann.refusal(reportContent, report)).toBe('ownReport');
  await ann.call(editComment, { id: commentId, text: 'Polite' });

  const cases = await queue();
  expect(cases).toMatchObject([
    { author: { name: 'Ann' }, comment: { text: 'Rude', currentText: 'Polite' } },
  ]);
  expect(cases[0].reports).toHaveLength(2);
  expect(await curator.inbox()).toEqual(['A comment on Safety was reported']);

  const decide = (outcome) => curator.refusal(decideModerationCase, { id: cases[0].id, outcome });
  expect(await decide('archived')).toBe('commentNotArchivable');
  expect(await decide('removed')).toBe('not refused');
  expect(await decide('dismissed')).toBe('caseDecided');
  expect((await bob.call(listComments, { id })).total).toBe(0);
  expect(await latest(bob)).toBe('The comment that you reported on Safety was removed');
  expect(await latest(ann)).toBe('A curator removed one of your comments');
  expect([await queue(), await curator.inbox()]).toEqual([[], []]);
  expect(await lastAudited()).toBe('moderation.removed');
});

test.each([
  ['dismissed', 'published', 'A curator looked at your report of dismissed, and kept it', []],
  ['archived', 'archived', 'archived, which you reported, was archived', ['archived']],
  ['removed', 'deleted', 'removed, which you reported, was removed', ['removed']],
])('a card whose case is %s is %s', async (outcome, status, toReporter, toAuthor) => {
  const { id } = await org.card({ title: outcome });
  await bob.call(reportContent, { id, reason: 'incorrect' });
  expect((await queue(org.admin))[0].reports).toMatchObject([{ reporter: null }]);
  const [found] = await queue();
  expect(found.reports).toMatchObject([{ reporter: { name: 'Bob' } }]);
  await curator.call(decideModerationCase, { id: found.id, outcome });

  expect((await curator.call(getCard, { id })).status).toBe(status);
  expect(await latest(bob)).toBe(toReporter);
  expect(
    (await org.admin.inbox()).filter((message) => message.endsWith(` ${outcome} ${outcome}`)),
  ).toEqual(toAuthor.map((word) => `A curator ${word} ${word}`));
  expect(await lastAudited()).toBe(`moderation.${outcome}`);
});

test('a curator who removes a comment unasked leaves the same record', async () => {
  const { id } = await org.card();
  await curator.call(deleteComment, await bob.call(createComment, { id, text: 'Advert' }));
  const { items } = await curator.call(listModerationCases, { show: 'decided' });
  expect(items.find(({ card }) => card.id === id)).toMatchObject({
    comment: { text: 'Advert', currentText: null },
    decision: { outcome: 'removed', by: { name: 'Cora' } },
  });
  expect(await latest(bob)).toBe('A curator removed one of your comments');
});

test('a blocked person only learns, and unblocking restores what was hidden', async () => {
  const dan = await org.person('Dan');
  const { id } = await org.card();
  const personId = dan.id;
  const acts = [
    [createComment, { id, text: `Hello <@${ann.id}>` }],
    [social.setLike, { id, isLiked: true }],
    [social.setCardRating, { id, rating: 1 }],
    [social.setFollow, { personId: ann.id, isFollowing: true }],
    [reportContent, { id, reason: 'spam' }],
  ];
  for (const [endpoint, input] of acts) await dan.call(endpoint, input);
  async function shown() {
    const { likesCount, ratingsCount } = await ann.call(social.getReactions, { id });
    return [
      likesCount,
      ratingsCount,
      (await ann.call(listComments, { id })).commentsCount,
      (await ann.call(social.listFollows, { personId: ann.id })).followersCount,
      (await ann.call(social.listActivity, { personId })).total,
    ];
  }

  await org.admin.call(blockPerson, { personId, reason: 'Adverts' });
  expect(await lastAudited()).toBe('moderation.blocked');
  expect((await org.admin.call(listBlockedPeople)).items).toMatchObject([{ reason: 'Adverts' }]);
  for (const [endpoint, input] of acts)
    expect(await dan.refusal(endpoint, input)).toBe('personBlocked');
  expect(await dan.refusal(completeCard, { id })).toBe('not refused');
  expect(await shown()).toEqual([0, 0, 0, 0, 0]);
  expect((await ann.inbox()).join()).not.toContain('Dan mentioned');

  await org.admin.call(unblockPerson, { personId });
  expect(await shown()).toEqual([1, 1, 1, 1, 3]);
});

test('nobody blocks themselves, or someone with more access', async () => {
  const admin = await org.person('Abe', 'admin');
  for (const { id: personId } of [admin, org.admin])
    expect(await admin.refusal(blockPerson, { personId })).toBe('cannotBlock');
  expect(await curator.refusal(blockPerson, { personId: ann.id })).toBe('forbidden');
});
