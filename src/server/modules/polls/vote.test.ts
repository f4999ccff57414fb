import { beforeAll, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { createCard } from '#contract/authoring.ts';
import { getProgress } from '#contract/learning.ts';
import { acknowledgePoll, getPoll, voteInPoll } from '#contract/polls.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, kim, lee;
beforeAll(async () => {
  org = await newOrganisation();
  kim = await org.person('Kim');
  lee = await org.person('Lee');
});

const optionsOf = (...texts) => texts.map((text) => ({ text }));
const newPoll = (poll = {}) =>
  org.card({ cardType: 'poll', poll: { options: optionsOf('Tea', 'Coffee', 'Water'), ...poll } });
const vote = (voter, { id }, ...choices) => voter.call(voteInPoll, { id, choices });
const tally = ({ options }) => options.map(({ text, votes }) => `${text} ${votes}`).join(', ');

test('voting shows the totals and completes the card, and a vote can be changed', async () => {
  const card = await newPoll();
  await vote(lee, card, 'Tea');
  expect(tally(await kim.call(getPoll, card))).toBe('Tea null, Coffee null, Water null');
  expect(await kim.refusal(acknowledgePoll, card)).toBe('pollStillOpen');
  expect(await kim.refusal(voteInPoll, { id: card.id, choices: ['Tea', 'Water'] })).toBe(
    'invalidInput choices tooMany',
  );

  await Promise.all([vote(kim, card, 'Tea'), vote(kim, card, 'Tea')]);
  const changed = await vote(kim, card, 'Water');
  expect(tally(changed)).toBe('Tea 1, Coffee 0, Water 1');
  expect(changed).toMatchObject({ voters: 2, options: [{}, {}, { isMine: true }] });
  expect((await kim.call(getProgress, card)).state).toBe('completed');

  const acting = await org.signedIn(org.admin.id);
  await acting.call(startActing, { personId: kim.id, type: 'impersonation' });
  const borrowed = await acting.call(getPoll, card);
  expect(borrowed.options.filter(({ isMine }) => isMine)).toEqual([]);
  expect(borrowed.actions).toEqual([]);
});

test('no edit moves a vote to another option', async () => {
  const card = await newPoll({ allowsSeveral: true });
  await vote(kim, card, 'Tea', 'Water');
  await vote(lee, card, 'Coffee');
  const offer = (texts, change = 'minor') =>
    republish(org.admin, card, ({ poll }) => ({
      change,
      poll: { ...poll, options: poll.options.map(({ id }, index) => ({ id, text: texts[index] })) },
    }));

  await offer(['water', 'Juice', 'Tea']);
  const edited = await lee.call(getPoll, card);
  expect([tally(edited), edited.voters]).toEqual(['water 1, Juice 0, Tea 1', 1]);
  expect(await lee.refusal(voteInPoll, { id: card.id, choices: ['Coffee'] })).toBe('pollChanged');

  await offer(['Coffee', 'Juice', 'Tea']);
  expect(tally(await org.admin.call(getPoll, card))).toBe('Coffee 1, Juice 0, Tea 1');
  await offer(['Coffee', 'Juice', 'Tea'], 'retraining');
  expect((await org.admin.call(getPoll, card)).voters).toBe(0);
});

test('a poll needs two different options, and a closing day that is still to come', async () => {
  const refusal = (poll) =>
    org.admin.refusal(createCard, { cardType: 'poll', title: '?', status: 'published', poll });
  expect(await refusal({ options: optionsOf('Tea') })).toBe('invalidInput poll.options twoOptions');
  expect(await refusal({ options: optionsOf('Tea', 'TEA') })).toBe(
    'invalidInput poll.options.1.text repeated',
  );
  expect(await refusal({ options: optionsOf('a', 'b'), closesOn: '2025-03-02' })).toBe(
    'invalidInput poll.closesOn dateInPast',
  );
});

test('it closes when its day ends in the organisation’s zone, and can still be completed', async () => {
  await org.set({ orgTimeZone: 'Australia/Sydney' });
  const card = await newPoll({ closesOn: '2025-03-03' });
  org.clock.set('2025-03-03T12:59:59Z');
  await vote(kim, card, 'Tea');
  org.clock.set('2025-03-03T13:00:00Z');
  expect(await kim.refusal(voteInPoll, { id: card.id, choices: ['Water'] })).toBe('pollClosed');

  expect(await lee.call(getPoll, card)).toMatchObject({ voters: 1, actions: ['acknowledge'] });
  expect(await lee.call(acknowledgePoll, card)).toMatchObject({ voters: 1, actions: [] });
  expect((await lee.call(getProgress, card)).state).toBe('completed');
});
