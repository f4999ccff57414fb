import { expect, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { getLeaderboard, listOwnPoints, setLeaderboardOptOut } from '#contract/leaderboard.ts';
import { completeCard } from '#contract/learning.ts';
import { blockPerson } from '#contract/moderation.ts';
import { correctCompletion, recordByHand, voidCompletion } from '#contract/records.ts';
import { setLike } from '#contract/social.ts';
import { recordCompletion, restartEnrolment } from '#modules/learning/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { transaction } from '#platform/context.ts';
import { periodAround } from '#rules/leaderboard.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { tallyPoints } from './tally.ts';

const article = { cardType: 'article', body: 'Text.', status: 'published' };

async function setUp(cardCount) {
  const org = await newOrganisation();
  const [wen, bo] = [await org.person('Wen'), await org.person('Bo')];
  const cards = [];
  for (let number = 1; number <= cardCount; number++)
    cards.push(await wen.call(createCard, { ...article, title: `Card ${number}` }));

  async function board(input = {}, reader = bo) {
    await tallyPoints.run(org.ctx, undefined);
    const { items } = await reader.call(getLeaderboard, input);
    return items.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
  }
  return { org, wen, bo, cards, board };
}

test.each([
  ['week', '2025-03-02', '2025-02-24', '2025-03-02'],
  ['week', '2024-12-30', '2024-12-30', '2025-01-05'],
  ['month', '2024-02-29', '2024-02-01', '2024-02-29'],
  ['quarter', '2025-12-31', '2025-10-01', '2025-12-31'],
  ['year', '2025-07-04', '2025-01-01', '2025-12-31'],
])('the %s around %s', (period, day, startsOn, endsOn) => {
  expect(periodAround(period, day)).toEqual({ startsOn, endsOn });
});

test('repeating, liking, one’s own cards, past training and haste earn nothing more', async () => {
  const { org, wen, bo, cards, board } = await setUp(9);
  const [first, byHand, quiz, ...rest] = cards;
  await bo.call(completeCard, first);
  expect((await bo.call(getLeaderboard)).own).toEqual({ points: 10, rank: 1, isOptedOut: false });

  await transaction(org.ctx, (ctx) => restartEnrolment(ctx, bo.id, first.id, { isOutdated: true }));
  await bo.call(completeCard, first);
  await wen.call(completeCard, first);
  for (const isLiked of [true, false, true]) await bo.call(setLike, { id: first.id, isLiked });
  await org.admin.call(recordByHand, {
    personId: bo.id,
    cardId: byHand.id,
    completedOn: '2025-03-03',
    reason: 'Done on paper',
  });
  const done = org.ctx.db.selectFrom('completions').select('id').where('personId', '=', bo.id);
  expect(await done.execute()).toHaveLength(3);
  expect(await board()).toEqual(['1 Bo 10', '2 Wen 2']);

  for (const card of rest) await bo.call(completeCard, card);
  await recordCompletion(org.ctx, { personId: bo.id, cardId: quiz.id, source: 'passed' });
  for (const card of rest) await org.admin.call(completeCard, card);
  expect(await board()).toEqual(['1 Bo 70', expect.stringMatching(/^2 .* 50$/), '3 Wen 20']);
  expect((await bo.call(listOwnPoints)).items).toMatchObject([
    {
      day: '2025-03-03',
      points: 70,
      earned: [
        { kind: 'completed', count: 7, points: 50 },
        { kind: 'passed', count: 1, points: 20 },
      ],
    },
  ]);
});

test('points follow the organisation’s calendar, and a corrected or void completion', async () => {
  const { org, bo, cards, board } = await setUp(2);
  await org.set({ orgTimeZone: 'Pacific/Honolulu' });
  const lastWeek = { period: 'week', on: '2025-02-24' };
  await bo.call(completeCard, cards[0]);
  org.clock.set('2025-03-03T10:05:00Z');
  const again = await org.signedIn(bo.id);
  const admin = await org.signedIn(org.admin.id);
  await again.call(completeCard, cards[1]);
  expect(await board({ period: 'week' }, again)).toEqual(['1 Bo 10', '2 Wen 2']);
  expect(await board(lastWeek, again)).toEqual(['1 Bo 10', '2 Wen 2']);
  for (const period of ['month', 'quarter', 'year', 'all'])
    expect(await board({ period }, again)).toEqual(['1 Bo 20', '2 Wen 4']);

  const [early, late] = await org.ctx.db
    .selectFrom('completions')
    .select('id')
    .orderBy('id')
    .execute();
  const why = { version: 0, reason: 'A mistake' };
  await admin.call(correctCompletion, { ...early, ...why, completedOn: '2024-12-20' });
  await admin.call(voidCompletion, { ...late, ...why });
  expect(await board({ period: 'year' }, again)).toEqual([]);
  expect(await board({ period: 'all' }, again)).toEqual(['1 Bo 10', '2 Wen 2']);
  await again.call(completeCard, cards[1]);
  expect(await board({ period: 'all' }, again)).toEqual(['1 Bo 20', '2 Wen 4']);
  expect(await again.refusal(getLeaderboard, { on: '2025-02-30' })).toBe('invalidInput on date');
});

test('ties share a rank, a group’s board needs the right to read it, and those left out leave no gap', async () => {
  const { org, wen, bo, cards, board } = await setUp(2);
  const [cy, di] = [await org.person('Cy'), await org.person('Di')];
  for (const person of [bo, cy, di]) await person.call(completeCard, cards[0]);
  await bo.call(completeCard, cards[1]);
  expect(await board()).toEqual(['1 Bo 20', '2 Cy 10', '2 Di 10', '4 Wen 8']);
  expect(await board({ page: 2, pageSize: 2 })).toEqual(['2 Di 10', '4 Wen 8']);

  const open = await cy.call(createGroup, { name: 'Bakers', access: 'open' });
  await wen.call(joinGroup, open);
  expect(await board({ groupId: open.id })).toEqual(['1 Cy 10', '2 Wen 8']);
  expect((await bo.call(getLeaderboard, { groupId: open.id })).own.rank).toBeNull();
  const closed = await cy.call(createGroup, { name: 'Carers', access: 'private' });
  expect(await bo.refusal(getLeaderboard, { groupId: closed.id })).toBe('groupIsPrivate');

  await bo.call(setLeaderboardOptOut, { isOptedOut: true });
  await org.admin.call(blockPerson, { personId: cy.id, reason: 'Abuse' });
  await updatePerson(org.ctx, di.id, { status: 'left' });
  expect(await board({}, org.admin)).toEqual(['1 Wen 8']);
  expect(await wen.call(getLeaderboard)).toMatchObject({ total: 1, own: { rank: 1 } });
  expect((await bo.call(getLeaderboard)).own).toEqual({ points: 20, rank: null, isOptedOut: true });
  await bo.call(setLeaderboardOptOut, { isOptedOut: false });
  expect(await board()).toEqual(['1 Bo 20', '2 Wen 8']);

  await org.set({ isLeaderboardEnabled: false });
  expect(await bo.refusal(getLeaderboard)).toBe('featureOff');
});
