import { expect, test } from 'vitest';
import { updateCard } from '#contract/authoring.ts';
import { completeCard, startCard } from '#contract/learning.ts';
import { getPlan, openStep } from '#contract/outlines.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { nextVersion, outlineWith, publish, statesIn } from '#testing/outlines.ts';
import { announceWeeks } from './announce-weeks.ts';

async function weeklyJourney(rules) {
  const org = await newOrganisation();
  const items = [await org.card(), await org.card(), await org.card()];
  const weeks = items.map((item) => [item]);
  const journey = await org.card({
    cardType: 'journey',
    title: 'Voyage',
    ...outlineWith(weeks, rules),
  });
  const { id } = await org.person('Learner');
  /** Moves the clock, runs the job twice, and signs the learner in afresh. */
  async function at(instant) {
    org.clock.set(instant);
    await announceWeeks.run(org.ctx);
    await announceWeeks.run(org.ctx);
    return org.signedIn(id);
  }
  return { org, items, weeks, journey, at };
}

test('weeks from one’s own start open at midnight in the stated zone, across a clock change', async () => {
  const { items, journey, at } = await weeklyJourney({
    pace: 'weekly_from_start',
    timeZone: 'America/New_York',
  });
  // Still Monday 3 March in New York, where the clocks go forward on the 9th.
  let learner = await at('2025-03-04T04:30:00Z');
  expect(await statesIn(learner, journey)).toEqual(['not_started', 'week', 'week']);
  await learner.call(startCard, journey);
  await learner.call(completeCard, items[0]);
  const { root, resumeId } = await learner.call(getPlan, journey);
  expect([resumeId, ...root.sections.map(({ opensAt }) => opensAt)]).toEqual([
    null,
    '2025-03-03T05:00:00.000Z',
    '2025-03-10T04:00:00.000Z',
    '2025-03-17T04:00:00.000Z',
  ]);

  const second = { id: journey.id, cardId: items[1].id };
  learner = await at('2025-03-10T03:59:59Z');
  expect(await learner.refusal(openStep, second)).toBe('weekNotOpen');
  expect(await learner.inbox()).toEqual([]);
  learner = await at('2025-03-10T04:00:00Z');
  await learner.call(openStep, second);
  expect(await learner.inbox()).toEqual(['Week 2 of “Voyage” is open']);
  expect(await (await at('2025-03-12T04:00:00Z')).inbox()).toHaveLength(1);

  // The lock is the journey's. The library still has the item, and it counts.
  await learner.call(completeCard, items[2]);
  await learner.call(completeCard, items[1]);
  learner = await at('2025-03-17T04:00:00Z');
  expect((await learner.call(getPlan, journey)).root.state).toBe('completed');
  expect(await learner.inbox()).toHaveLength(1);
});

test('weeks from a fixed day are the same for all, and only those who waited are told', async () => {
  const { org, weeks, journey, at } = await weeklyJourney({});
  const fixed = { pace: 'weekly_from_day', timeZone: 'Australia/Sydney' };
  expect(
    await org.admin.refusal(
      updateCard,
      await nextVersion(org.admin, journey, outlineWith(weeks, fixed)),
    ),
  ).toBe('invalidInput outline.startDay required');
  await publish(org.admin, journey, outlineWith(weeks, { ...fixed, startDay: '2025-03-31' }));

  const learner = await at('2025-03-20T00:00:00Z');
  await learner.call(startCard, journey);
  expect(await statesIn(learner, journey)).toEqual(['week', 'week', 'week']);
  expect(await (await at('2025-03-30T13:00:00Z')).inbox()).toEqual(['Week 1 of “Voyage” is open']);

  // Sydney's clocks went back on 6 April. The job has not run for a fortnight.
  org.clock.set('2025-04-13T14:00:00Z');
  const latecomer = await org.person('Latecomer');
  await latecomer.call(startCard, journey);
  expect(await (await at('2025-04-13T14:00:00Z')).inbox()).toEqual([
    'Week 3 of “Voyage” is open',
    'Week 1 of “Voyage” is open',
  ]);
  expect(await statesIn(latecomer, journey)).toEqual(Array(3).fill('not_started'));
  expect(await latecomer.inbox()).toEqual([]);
});
