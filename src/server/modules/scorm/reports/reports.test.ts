import { expect, test } from 'vitest';
import { getProgress } from '#contract/learning.ts';
import * as reports from '#contract/scorm-results.ts';
import { launchScorm } from '#contract/scorm.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { courseZip, play, scormCard } from '#testing/scorm.ts';

const answering = (position, response, result) => ({
  [`cmi.interactions.${position}.id`]: 'knot',
  [`cmi.interactions.${position}.type`]: 'choice',
  [`cmi.interactions.${position}.description`]: '{lang=en}=Which knots hold?',
  [`cmi.interactions.${position}.correct_responses.0.pattern`]: 'reef[,]bowline',
  [`cmi.interactions.${position}.learner_response`]: response,
  [`cmi.interactions.${position}.result`]: result,
});
const completed = { 'cmi.completion_status': 'completed' };

test('the reports say how everyone did, and why someone is not complete', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const card = await scormCard(org, courseZip({ version: '2004' }), { rule: 'passed' });
  const { id } = card;
  const people = {};
  for (const name of ['Ann', 'Bob', 'Cat', 'Dan', 'Eve']) people[name] = await org.person(name);

  const ann = await play(org, people.Ann, card);
  await ann.finish({
    ...answering(0, 'granny', 'incorrect'),
    'cmi.session_time': 'PT1M',
    'cmi.exit': 'suspend',
  });
  const resumed = await play(org, people.Ann, card);
  expect(resumed.get('cmi.interactions.0.learner_response')).toBe('granny');
  await resumed.finish({
    ...answering(1, 'reef[,]bowline', 'correct'),
    'cmi.score.scaled': 0.9,
    'cmi.success_status': 'passed',
    'cmi.session_time': 'PT2M',
  });
  await (
    await play(org, people.Bob, card)
  ).finish({
    ...answering(0, 'granny', 'incorrect'),
    ...completed,
    'cmi.score.scaled': 0.1,
    'cmi.success_status': 'failed',
  });
  await (
    await play(org, people.Cat, card)
  ).finish({ ...answering(0, 'reef[,]bowline', 'correct'), ...completed });
  await (await play(org, people.Dan, card)).finish({ 'cmi.completion_status': 'done' });
  await people.Eve.call(launchScorm, { id });

  expect(await admin.call(reports.getScormResults, { id: card.slug })).toMatchObject({
    counts: { passed: 1, failed: 1, completed: 0, in_progress: 3 },
    averageScore: 50,
    averageSeconds: 180,
    questions: [
      {
        text: '=Which knots hold?',
        answered: 3,
        missed: 2,
        commonest: [
          { response: 'granny', people: 2 },
          { response: 'reef, bowline', people: 1 },
        ],
      },
    ],
  });

  const { items } = await admin.call(reports.listScormAttempts, { id, sort: 'name' });
  const targets = items.map((attempt) => ({ id, attemptId: attempt.id }));
  const details = await Promise.all(
    targets.map((target) => admin.call(reports.getScormAttempt, target)),
  );
  expect(details.map(({ verdict }) => verdict)).toEqual([
    'completed',
    'failed',
    'notPassed',
    'noStatus',
    'neverConnected',
  ]);
  expect(details[0]).toMatchObject({
    visits: 2,
    answers: [
      { response: 'granny', expected: 'reef, bowline', result: 'incorrect' },
      { result: 'correct' },
    ],
  });
  const calls = await admin.call(reports.listScormCalls, { ...targets[3], show: 'results' });
  expect(calls.items.map(({ name, value, error }) => [name, value, error])).toEqual([
    ['Opened', 'a.html', null],
    ['Initialize', '', null],
    ['SetValue', 'done', '406 Data Model Element Type Mismatch'],
    ['Terminate', '', null],
  ]);

  const csv = async (rows) =>
    (await admin.send(reports.exportScormAttempts, { id, rows })).body.split('\n');
  expect((await csv('attempts'))[1]).toContain(',Ann,1,1,passed,unknown,passed,90,180,');
  expect((await csv('answers'))[1]).toBe(
    `,Ann,1,1,'=Which knots hold?,granny,"reef, bowline",incorrect`,
  );

  for (const endpoint of Object.values(reports).filter(({ path }) => path))
    expect(await people.Bob.refusal(endpoint, targets[1])).toBe('forbidden');
  const other = await scormCard(org);
  expect(await admin.refusal(reports.getScormAttempt, { ...targets[1], id: other.id })).toBe(
    'notFound',
  );

  expect(await admin.refusal(reports.resetScormAttempt, targets[0])).toBe('scormNothingToReset');
  await admin.call(reports.resetScormAttempt, targets[1]);
  expect((await play(org, people.Bob, card)).get('cmi.interactions._count')).toBe('0');
  const bobs = await admin.call(reports.listScormAttempts, { id, q: 'Bob', show: 'all' });
  expect(bobs.items.map(({ number, status, isCurrent }) => [number, status, isCurrent])).toEqual([
    [2, 'in_progress', true],
    [1, 'failed', false],
  ]);
  expect((await people.Bob.call(getProgress, { id })).percent).toBe(0);
});
