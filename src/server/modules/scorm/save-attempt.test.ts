import { expect, test } from 'vitest';
import { getProgress } from '#contract/learning.ts';
import { getScormCard, launchScorm } from '#contract/scorm.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { courseZip, importZip, item, play, postTo, scormCard, toContent } from '#testing/scorm.ts';
import { completeAbandoned } from './complete-attempt.ts';

const status = 'cmi.core.lesson_status';
const score = 'cmi.core.score.raw';
const bookmark = 'cmi.core.lesson_location';
const mastery = courseZip({ items: item('Lesson', '<adlcp:masteryscore>80</adlcp:masteryscore>') });

async function standing(learner, { id }) {
  const { state } = await learner.call(getProgress, { id });
  const { completion, success } = (await learner.call(getScormCard, { id })).attempt.outcome;
  return `${state}: ${completion}, ${success}`;
}

test('completion and success stay apart, and opening earns nothing', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org, courseZip({ version: '2004' }));
  async function after(name, values) {
    const learner = await org.person(name);
    await (await play(org, learner, card)).finish(values);
    return [learner, await standing(learner, card)];
  }

  const [, passed] = await after('Ann', { 'cmi.success_status': 'passed' });
  const [bob, failed] = await after('Bob', {
    'cmi.completion_status': 'completed',
    'cmi.success_status': 'failed',
  });
  const [cat, opened] = await after('Cat', {});
  expect([passed, failed, opened]).toEqual([
    'completed: unknown, passed',
    'in_progress: completed, failed',
    'in_progress: unknown, unknown',
  ]);

  // A second try starts clean, and that must not read as "completed, and not failed".
  const again = await play(org, bob, card);
  expect([again.get('cmi.entry'), again.get('cmi.success_status')]).toEqual([
    'ab-initio',
    'unknown',
  ]);
  await again.set({ 'cmi.completion_status': 'incomplete' });
  expect(await standing(bob, card)).toBe('in_progress: completed, failed');

  await republish(org.admin, card, ({ scorm }) => ({ scorm: { ...scorm, rule: 'completed' } }));
  await expect.poll(() => standing(bob, card)).toBe('completed: completed, failed');
  expect(await standing(cat, card)).toBe('in_progress: unknown, unknown');
});

test('a course that says it is completed as its test begins is heard out', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org);
  const learners = [await org.person('Ann'), await org.person('Bob'), await org.person('Cat')];
  const [fails, leaves] = await Promise.all(
    learners.map(async (learner) => {
      const player = await play(org, learner, card);
      await player.set({ [status]: 'completed' });
      return player;
    }),
  );
  const states = () => Promise.all(learners.map((learner) => standing(learner, card)));

  await fails.finish({ [status]: 'failed' });
  await leaves.visit.close();
  expect(await states()).toEqual([
    'in_progress: completed, failed',
    'completed: completed, unknown',
    'in_progress: completed, unknown',
  ]);

  org.clock.set('2025-03-03T10:01:00Z');
  await completeAbandoned.run(org.ctx, undefined);
  const crashed = await org.signedIn(learners[2].id);
  expect((await crashed.call(getProgress, card)).completedAt).toBe('2025-03-03T09:00:00.000Z');
});

test('with a mastery score of 80, 79 fails and 80 passes, and a reopened course keeps its result', async () => {
  const org = await newOrganisation();
  const [skill] = await org.skills(['Ladders']);
  const card = await scormCard(org, mastery, {}, { skills: [{ id: skill, level: 1 }] });
  const ann = await org.person('Ann');

  const player = await play(org, ann, card);
  expect([player.seen.apiName, player.get('cmi.student_data.mastery_score')]).toEqual([
    'API',
    '80',
  ]);
  await player.set({ [status]: 'completed', [score]: 79 });
  expect(await standing(ann, card)).toBe('in_progress: completed, failed');
  await player.set({ [score]: 80, [bookmark]: 'end' });
  expect(player.seen.saving).toEqual({ state: 'saved', isEarned: true });
  const earned = await ann.call(getProgress, { id: card.id });
  expect(earned).toMatchObject({
    state: 'completed',
    score: 80,
    skills: [{ name: 'Ladders', levelAfter: 1 }],
  });

  const review = await play(org, ann, card);
  expect([review.launch.writer, review.get('cmi.core.lesson_mode'), review.get(bookmark)]).toEqual([
    null,
    'review',
    'end',
  ]);
  await review.finish({ [status]: 'failed', [score]: 0 });
  await player.finish({ [status]: 'incomplete', [score]: 10 });
  expect(await ann.call(getProgress, { id: card.id })).toEqual(earned);
  expect(await standing(ann, card)).toBe('completed: completed, passed');
});

test('suspend data comes back whole up to its limit, whatever it holds', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org);
  const long = `\0\uD800 ${'0123456789'.repeat(8000)}`;

  const first = await play(org, org.admin, card);
  expect(first.get('cmi.core.entry')).toBe('ab-initio');
  await first.set({ 'cmi.suspend_data': long, [bookmark]: 'b'.repeat(300) });
  expect(await first.set({ 'cmi.suspend_data': 'x'.repeat(1_000_001) })).toEqual(['false']);
  await first.finish({
    'cmi.suspend_data': long.replace('456', 'é'),
    'cmi.core.session_time': '00:01:30',
  });

  const second = await play(org, org.admin, card);
  expect(second.get('cmi.suspend_data')).toBe(long.replace('456', 'é'));
  expect([bookmark, 'cmi.core.entry', 'cmi.core.total_time'].map(second.get)).toEqual([
    'b'.repeat(300),
    'resume',
    '00:01:30',
  ]);
  await second.set({ 'cmi.suspend_data': 'x'.repeat(1_000_000) });
  expect((await play(org, org.admin, card)).get('cmi.suspend_data')).toHaveLength(1_000_000);
});

test('an attempt has one writer, and a token is good for that attempt alone', async () => {
  const org = await newOrganisation();
  const [card, ann] = [await scormCard(org), await org.person('Ann')];
  const saves = [];
  const post = (url, save) => postTo(org)(url, saves[saves.push(save) - 1]);
  const first = await play(org, ann, card, { post });
  await first.set({ [bookmark]: 'one' });
  await first.set({ [bookmark]: 'two' });
  const { saveUrl, token } = first.launch.writer;
  const send = async (save) => (await postTo(org)(saveUrl, save)).json();

  // One that was held up on its way changes nothing.
  expect(await send(saves.at(-2))).toEqual({ isEarned: false });
  const other = (await org.admin.call(launchScorm, { id: card.id })).writer.token;
  const borrowed = [...other.split('.').slice(0, 2), token.split('.')[2]].join('.');
  expect((await send({ ...saves.at(-1), token: borrowed })).code).toBe('scormTokenInvalid');
  expect((await send({ ...saves.at(-1), number: 'next' })).code).toBe('invalidInput');
  expect((await toContent(org, saveUrl, { method: 'POST', payload: '{' })).json().code).toBe(
    'badRequest',
  );

  const second = await play(org, ann, card);
  await first.set({ [bookmark]: 'three', [status]: 'completed' });
  expect(first.seen.saving).toMatchObject({ state: 'stopped', problem: 'scormOpenElsewhere' });
  expect([second.get(bookmark), await standing(ann, card)]).toEqual([
    'two',
    'in_progress: unknown, unknown',
  ]);

  org.clock.set('2025-03-04T09:00:01Z');
  await second.set({ [bookmark]: 'four' });
  expect(second.seen.saving.problem).toBe('scormTokenInvalid');
});

test('saves whose answers are lost are tried again, and work that never left is recovered from the browser', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org);
  const text = (middle) => `${'a'.repeat(9000)}${middle}${'z'.repeat(9000)}`;
  let line = 'up';
  let kept;
  const stash = {
    read: () => kept,
    write: (value) => (kept = structuredClone(value)),
    clear: () => (kept = undefined),
  };
  async function post(url, save) {
    const response = line === 'down' ? undefined : await postTo(org)(url, save);
    return line === 'up' ? response : new Response('Bad gateway', { status: 502 });
  }

  const first = await play(org, org.admin, card, { post, stash });
  await first.set({ 'cmi.suspend_data': text('one') });
  line = 'deaf';
  await first.set({ 'cmi.suspend_data': `b${text('two')}` });
  expect(first.seen.saving.state).toBe('retrying');
  await first.set({ 'cmi.suspend_data': text('three') });
  line = 'up';
  await expect.poll(() => first.seen.saving.state).toBe('saved');
  expect(kept).toBeUndefined();

  const second = await play(org, org.admin, card, {
    stash,
    post: (url, save) => (line === 'up' ? post(url, save) : new Promise(() => {})),
  });
  expect(second.get('cmi.suspend_data')).toBe(text('three'));
  await second.settle();
  line = 'down';
  second.call('SetValue', status, 'completed');
  second.visit.closeAtOnce();
  expect(await standing(org.admin, card)).toBe('in_progress: unknown, unknown');

  await play(org, org.admin, card, { stash });
  expect(await standing(org.admin, card)).toBe('completed: completed, unknown');
});

test('someone who has begun may finish the older version, and retraining starts everyone afresh', async () => {
  const org = await newOrganisation();
  const card = await scormCard(org, courseZip(), { mayStartOver: false });
  const [ann, bob] = [await org.person('Ann'), await org.person('Bob')];
  for (const learner of [ann, bob])
    await (await play(org, learner, card)).finish({ [bookmark]: 'half' });
  expect(await ann.refusal(launchScorm, { id: card.id, startsOver: true })).toBe(
    'scormNoFreshStart',
  );

  const { fileId } = await importZip(org.admin, courseZip({ items: item('Newer') }));
  await republish(org.admin, card, ({ scorm }) => ({ scorm: { ...scorm, fileId } }));
  expect(await ann.call(getScormCard, { id: card.id })).toMatchObject({
    attempt: { isOfOlderVersion: true },
    actions: ['resume', 'start_over'],
  });

  const older = await play(org, ann, card);
  const newer = await play(org, bob, card, { startsOver: true });
  expect([older.title(), older.get(bookmark), newer.title(), newer.get(bookmark)]).toEqual([
    'Lesson',
    'half',
    'Newer',
    '',
  ]);
  await older.finish({ [status]: 'completed' });
  expect(await org.ctx.db.selectFrom('completions').select('cardVersion').execute()).toEqual([
    { cardVersion: 1 },
  ]);

  await republish(org.admin, card, () => ({ change: 'retraining' }));
  await newer.set({ [status]: 'completed' });
  expect(newer.seen.saving.problem).toBe('scormAttemptEnded');
  const fresh = await play(org, ann, card);
  expect([fresh.launch.mode, fresh.title(), fresh.get(status)]).toEqual([
    'normal',
    'Newer',
    'not attempted',
  ]);
});
