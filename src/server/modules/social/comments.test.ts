import { beforeAll, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { archiveCard } from '#contract/authoring.ts';
import {
  createComment,
  deleteComment,
  editComment,
  listComments,
  listMentionable,
} from '#contract/comments.ts';
import { listNotifications } from '#contract/notifications.ts';
import * as social from '#contract/social.ts';
import { countAttempt } from '#modules/identity/api.ts';
import { limits } from '#rules/limits.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, ann, bob, cai;
beforeAll(async () => {
  org = await newOrganisation();
  [ann, bob, cai] = [await org.person('Ann'), await org.person('Bob'), await org.person('Cai')];
});

const about = async (person, { title }) =>
  (await person.inbox()).filter((message) => message.includes(title));
const say = async (person, { id }, text, replyTo?) =>
  (await person.call(createComment, { id, text, replyTo })).id;

test('replies go one level deep, and each person hears of a comment once', async () => {
  const card = await org.card({ title: 'Threads' });
  const first = await say(ann, card, 'A question');
  const reply = await say(bob, card, `<@${ann.id}> an answer`, first);
  await say(cai, card, 'Agreed', reply);

  const { items, total, commentsCount } = await ann.call(listComments, card);
  expect([total, commentsCount]).toEqual([1, 3]);
  expect(items[0].actions).toEqual(['reply', 'edit', 'delete']);
  expect(items[0].replies).toMatchObject([
    { mentions: [{ id: ann.id, name: 'Ann' }], actions: ['reply', 'report'] },
    { text: 'Agreed' },
  ]);
  expect(await about(ann, card)).toEqual(['Bob mentioned you in a comment on Threads']);
  expect(await about(bob, card)).toEqual(['Cai replied to your comment on Threads']);
  expect(await about(org.admin, card)).toEqual(['Ann commented on Threads']);

  const newer = await say(cai, card, 'Another');
  const firstOf = async (commentId?) =>
    (await ann.call(listComments, { id: card.id, pageSize: 1, commentId })).items[0].id;
  expect([await firstOf(), await firstOf(reply)]).toEqual([newer, first]);
  const elsewhere = { id: (await org.card()).id, text: 'Hi', replyTo: first };
  expect(await ann.refusal(createComment, elsewhere)).toBe('commentGone');
});

test('only its author edits a comment, and its notices follow the edit and the removal', async () => {
  const card = await org.card({ title: 'Edits' });
  const id = await say(ann, card, `Hello <@${bob.id}>`);
  await say(org.admin, card, 'A reply', id);
  expect(await org.admin.refusal(editComment, { id, text: 'Mine' })).toBe('forbidden');
  expect(await bob.refusal(deleteComment, { id })).toBe('forbidden');

  await ann.call(editComment, { id, text: `Hello <@${bob.id}> and <@${cai.id}>` });
  expect(await about(cai, card)).toHaveLength(1);
  expect(await about(bob, card)).toHaveLength(1);
  expect((await bob.call(listNotifications)).items[0].quote).toBe('Hello @Bob and @Cai');

  await ann.call(deleteComment, { id });
  expect((await bob.call(listComments, card)).items).toMatchObject([
    { author: null, text: '', mentions: [], replies: [{ text: 'A reply' }] },
  ]);
  expect(await about(bob, card)).toEqual([]);
  expect(await ann.refusal(editComment, { id, text: 'Back' })).toBe('commentGone');
});

test('a private card is named to nobody outside its audience', async () => {
  const card = await org.card({ title: 'Merger', audience: 'chosen', personIds: [ann.id, bob.id] });
  const id = await say(bob, card, 'First');
  await say(ann, card, `<@${bob.id}> <@${cai.id}>`);
  expect([(await about(bob, card)).length, (await about(cai, card)).length]).toEqual([1, 0]);
  expect((await ann.call(listMentionable, { q: 'cai' })).items).toMatchObject([{ id: cai.id }]);
  for (const [endpoint, input] of [
    [listComments, {}],
    [createComment, { text: 'Hi' }],
    [social.getReactions, {}],
    [social.setLike, { isLiked: true }],
    [social.setCardRating, { rating: 3 }],
    [social.setCardBookmark, { isBookmarked: true }],
  ])
    expect(await cai.refusal(endpoint, { id: card.id, ...input })).toBe('cardNoAccess');

  await bob.call(social.setCardBookmark, { id: card.id, isBookmarked: true });
  expect((await bob.call(social.listCardBookmarks)).items).toMatchObject([{ title: 'Merger' }]);
  expect((await ann.call(social.listCardBookmarks)).total).toBe(0);

  await republish(org.admin, card, () => ({ personIds: [ann.id] }));
  await say(ann, card, 'A reply', id);
  expect(await about(bob, card)).toEqual([]);
  expect((await bob.call(social.listCardBookmarks)).total).toBe(0);
});

test('bad comments are refused by cause, and nothing of them is kept', async () => {
  const { id } = await org.card();
  const refusal = (text) => ann.refusal(createComment, { id, text });
  expect(await refusal('  ')).toBe('invalidInput text required');
  expect(await refusal('<@999999>')).toBe('mentionUnknown');
  expect(await refusal(Array.from({ length: 11 }, (_, n) => `<@${n + 1}>`).join(' '))).toBe(
    'tooManyMentions',
  );
  await org.admin.call(archiveCard, { id });
  expect(await refusal('Late')).toBe('cardClosedToReactions');
  expect(await ann.call(listComments, { id })).toMatchObject({ total: 0, mayComment: false });
});

test('likes and ratings count once for each person, and liking again tells nobody again', async () => {
  const card = await org.card({ title: 'Liked' });
  const { id } = card;
  for (const isLiked of [true, true, false, true]) await ann.call(social.setLike, { id, isLiked });
  for (const rating of [2, 5]) await ann.call(social.setCardRating, { id, rating });
  await bob.call(social.setCardRating, { id, rating: 4 });
  for (const rating of [1, null]) await cai.call(social.setCardRating, { id, rating });

  expect(await ann.call(social.getReactions, { id })).toMatchObject({
    likesCount: 1,
    isLiked: true,
    ratingsCount: 2,
    averageRating: 4.5,
    ownRating: 5,
  });
  expect(await about(org.admin, card)).toEqual(['Ann liked Liked']);
  expect(await org.admin.refusal(social.setCardRating, { id, rating: 5 })).toBe('ownCardRating');
  expect(await ann.refusal(social.setCardRating, { id, rating: 6 })).toMatch(
    /^invalidInput rating/,
  );
});

test('nobody comments, likes or rates in someone else’s name', async () => {
  const { id } = await org.card();
  const acting = await org.signedIn(org.admin.id);
  await acting.call(startActing, { personId: ann.id, type: 'impersonation' });
  for (const endpoint of [createComment, social.setLike, social.setCardRating])
    expect(await acting.refusal(endpoint, { id })).toBe('notWhileActing');
  expect((await acting.call(social.getReactions, { id })).actions).toEqual([]);
  expect((await acting.call(listComments, { id })).mayComment).toBe(false);
});

test('one person writes or edits a limited number of comments at a stretch', async () => {
  const [card, dee] = [await org.card(), await org.person('Dee')];
  for (let count = 2; count < limits.commentsByPerson; count++)
    await countAttempt(org.ctx, `comment by ${dee.id}`, limits.commentsByPerson, 'tooManyComments');
  expect(await dee.refusal(createComment, { id: card.id, text: '<@999999>' })).toBe(
    'mentionUnknown',
  );
  const id = await say(dee, card, 'First');
  await dee.call(editComment, { id, text: 'Edited' });

  expect([
    await dee.refusal(createComment, { id: card.id, text: 'One more' }),
    await dee.refusal(editComment, { id, text: 'Again' }),
    await ann.refusal(createComment, { id: card.id, text: 'Mine' }),
    await dee.refusal(deleteComment, { id }),
  ]).toEqual(['tooManyComments', 'tooManyComments', 'not refused', 'not refused']);
});
