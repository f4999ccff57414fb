import { beforeAll, expect, test } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { createComment } from '#contract/comments.ts';
import { completeCard } from '#contract/learning.ts';
import {
  getOwnFollows,
  listActivity,
  listFollows,
  setActivitySettings,
  setFollow,
  setLike,
} from '#contract/social.ts';
import { fromNow } from '#platform/clock.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith } from '#testing/outlines.ts';

let org, reader;
beforeAll(async () => {
  org = await newOrganisation();
  reader = await org.person('Reader');
});

const streamOf = async ({ id }) =>
  (await reader.call(listActivity, { personId: id })).items.map(
    ({ action, textSnippet }) => `${action} ${textSnippet}`,
  );

test('following tells the person once, and brings what they do into the stream', async () => {
  const ann = await org.person('Ann');
  const title = '👩‍👩‍👧'.repeat(2) + 'x'.repeat(39);
  const card = await ann.call(createCard, {
    cardType: 'article',
    title,
    body: 'Text.',
    status: 'published',
  });
  org.clock.set(fromNow(org.clock, 1, 'minutes').toISOString());
  const comment = await ann.call(createComment, { id: card.id, text: `Hi\n<@${reader.id}>` });
  expect((await reader.call(listActivity)).total).toBe(0);

  for (const isFollowing of [true, false, true, true])
    await reader.call(setFollow, { personId: ann.id, isFollowing });
  expect(await ann.inbox()).toEqual(['Reader now follows you']);
  expect((await reader.call(getOwnFollows)).personIds).toEqual([ann.id]);
  expect(await ann.call(listFollows, { personId: ann.id })).toMatchObject({
    items: [{ name: 'Reader' }],
    followersCount: 1,
    followingCount: 0,
  });
  expect((await reader.call(listActivity)).items).toMatchObject([
    { action: 'commented', textSnippet: 'Hi @Reader', streamableId: comment.id },
    {
      action: 'published',
      user: { name: 'Ann' },
      textSnippet: `${title.slice(0, -1)}…`,
      linkable: { type: 'card', slug: card.slug },
    },
  ]);
  expect(await ann.refusal(setFollow, { personId: ann.id, isFollowing: true })).toBe('ownFollow');
});

test('what the reader may not open is left out before paging', async () => {
  const bob = await org.person('Bob');
  const open = await org.card({ title: 'Open' });
  const closed = await org.card({ title: 'Closed', audience: 'chosen', personIds: [bob.id] });
  for (const { id } of [open, closed]) await bob.call(setLike, { id, isLiked: true });
  await bob.call(createComment, { id: closed.id, text: 'Secret' });
  await bob.call(completeCard, closed);

  expect(await reader.call(listActivity, { personId: bob.id, pageSize: 1 })).toMatchObject({
    total: 1,
    items: [{ action: 'liked', textSnippet: 'Open' }],
  });
  expect((await bob.call(listActivity, { personId: bob.id })).total).toBe(4);
  await bob.call(setLike, { id: open.id, isLiked: false });
  expect(await streamOf(bob)).toEqual([]);
});

test('completions show only by choice, and never for what was assigned or is part of it', async () => {
  const cai = await org.person('Cai');
  const cards = [];
  for (const title of ['Chosen', 'Assigned', 'Inside']) cards.push(await org.card({ title }));
  const pathway = await org.card({
    cardType: 'pathways',
    title: 'Required',
    ...outlineWith([[cards[2]]]),
  });
  for (const { id } of [cards[1], pathway])
    await org.admin.call(assignCard, { cardId: id, personIds: [cai.id] });
  for (const card of cards) await cai.call(completeCard, card);

  expect(await streamOf(cai)).toEqual(['completed Chosen']);
  await cai.call(setActivitySettings, { showsCompletions: false });
  expect(await streamOf(cai)).toEqual([]);
  await cai.call(setActivitySettings, { showsCompletions: true });
  expect(await streamOf(cai)).toEqual(['completed Chosen']);
});
