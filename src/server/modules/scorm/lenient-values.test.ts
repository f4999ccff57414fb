import { expect, test } from 'vitest';
import { getProgress } from '#contract/learning.ts';
import { getScormResults } from '#contract/scorm-results.ts';
import { getScormCard } from '#contract/scorm.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { courseZip, item, play, scormCard } from '#testing/scorm.ts';

const answer = (position, fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`cmi.interactions.${position}.${name}`, value]),
  );

async function refusedOf(player, values) {
  const results = await player.set(values);
  return Object.keys(values).filter((_, index) => results[index] !== 'true');
}

async function answersAt(org, { slug }) {
  const { questions } = await org.admin.call(getScormResults, { id: slug });
  return Object.fromEntries(questions.map(({ text, commonest }) => [text, commonest[0].response]));
}

test('SCORM 1.2 keeps points past 100, and questions in any alphabet', async () => {
  const org = await newOrganisation();
  const items = item('Lesson', '<adlcp:masteryscore>80</adlcp:masteryscore>');
  const card = await scormCard(org, courseZip({ items }));
  const outcome = async () => (await org.admin.call(getScormCard, card)).attempt.outcome;

  const first = await play(org, org.admin, card);
  expect(
    await refusedOf(first, {
      'cmi.core.lesson_status': 'not attempted',
      'cmi.core.lesson_location': [3, 1],
      'cmi.core.session_time': '0000:00:05.123',
      'cmi.core.score': 120,
      'cmi.core.score.min': Number.NaN,
      'cmi.core.score.raw': 120,
      ...answer(0, { id: 'Вопрос 1', type: 'long-fill-in', student_response: 'One\nTwo' }),
      'cmi.core.student_name': 'Someone else',
    }),
  ).toEqual(['cmi.core.score', 'cmi.core.score.min', 'cmi.core.student_name']);
  expect(await outcome()).toMatchObject({ success: 'unknown', score: null });
  await first.set({ 'cmi.core.score.max': 250, 'cmi.core.lesson_status': 'Completed' });
  expect(await outcome()).toMatchObject({ success: 'failed', score: 48 });

  const second = await play(org, org.admin, card);
  expect(
    ['cmi.core.score.raw', 'cmi.core.lesson_location', 'cmi.interactions._count'].map(second.get),
  ).toEqual(['120', '3,1', '1']);
  await second.set({ 'cmi.core.score.raw': '212,5' });
  expect(await org.admin.call(getProgress, card)).toMatchObject({ state: 'completed', score: 85 });
  expect(await answersAt(org, card)).toEqual({ 'Вопрос 1': 'One\nTwo' });
});

test('SCORM 2004 keeps answers whatever their form, and refuses a result that means nothing', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org, courseZip({ version: '2004' }));
  const essay = 'word '.repeat(80);

  const first = await play(org, org.admin, card);
  await first.set({ 'cmi.location': 'page 2' });
  expect(
    await refusedOf(first, {
      'cmi.location': '',
      'cmi.progress_measure': 1.000_000_000_000_000_2,
      'cmi.score.scaled': 85,
      'cmi.completion_status': 'passed',
      ...answer(0, {
        id: 'pairs',
        type: 'matching',
        learner_response: 'Fire door[.]Keep shut',
        timestamp: '2025-03-03T14:30:00.0+5.30',
        description: 'Match\nthese',
      }),
      ...answer(1, {
        id: 'essay',
        type: 'fill-in',
        learner_response: essay,
        'correct_responses.0.pattern': essay,
        'correct_responses.1.pattern': 'word',
      }),
      ...answer(2, { id: 'untyped', learner_response: 'Yes' }),
    }),
  ).toEqual(['cmi.score.scaled', 'cmi.completion_status']);

  const second = await play(org, org.admin, card);
  expect(
    ['cmi.location', 'cmi.progress_measure', 'cmi.interactions.1.learner_response'].map(second.get),
  ).toEqual(['', '1', essay]);
  expect(second.call('GetLastError')).toBe('0');
  expect(await answersAt(org, card)).toEqual({
    'Match\nthese': 'Fire door → Keep shut',
    essay,
    untyped: 'Yes',
  });
});
