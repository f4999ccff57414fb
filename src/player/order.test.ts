import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { readManifest } from '#modules/scorm/package/manifest.ts';
import { noMark } from '#rules/scorm/results.ts';
import { item, manifest, runPlayer } from '#testing/scorm.ts';

// scorm-again writes some of its steps to the console, whatever its settings.
beforeEach(() => {
  const spies = ['debug', 'info'].map((level) => vi.spyOn(console, level).mockReturnValue());
  return () => spies.forEach((spy) => spy.mockRestore());
});

async function preview(xml) {
  const { course } = await readManifest(Buffer.from(xml));
  const state = { current: null, outcome: noMark, sequencing: null, items: [] };
  const learner = { id: 'E1', name: 'Lovelace, Ada' };
  return runPlayer({
    course,
    state,
    learner,
    mode: 'preview',
    writer: null,
    filesUrl: 'http://content.test/files/',
  });
}
const openItems = ({ seen }) => seen.view.items.map(({ mayChoose }) => mayChoose);
const outcome = ({ seen: { view } }) => [
  view.outcome.completion,
  view.outcome.success,
  view.outcome.score,
];
const read = {
  'cmi.completion_status': 'completed',
  'cmi.success_status': 'passed',
  'cmi.exit': 'suspend',
};
const flow = '<imsss:sequencing><imsss:controlMode flow="true"/></imsss:sequencing>';

test('a sequenced course keeps its check closed until both lessons are done, and rolls up its score', async () => {
  const player = await preview(readFileSync('sample-media/scorm/lone-working/imsmanifest.xml'));
  expect([player.seen.apiName, player.seen.url]).toEqual([
    'API_1484_11',
    'http://content.test/files/before.html',
  ]);
  expect(openItems(player)).toEqual([true, true, false]);

  await player.finish({ ...read, 'cmi.location': '2', 'adl.nav.request': 'continue' });
  await expect.poll(player.title).toBe('On site');
  await player.set({
    'cmi.completion_status': 'incomplete',
    'cmi.location': '1',
    'cmi.exit': 'suspend',
  });
  await player.visit.move({ to: 'choice', index: 2 });
  expect([
    player.seen.news.includes('refused'),
    player.title(),
    player.get('cmi.location'),
  ]).toEqual([true, 'On site', '1']);
  expect(player.seen.view.continue).toBe('closed');

  await player.set(read);
  expect([openItems(player), player.seen.view.continue]).toEqual([[true, true, true], 'open']);
  await player.visit.move({ to: 'previous' });
  expect([player.get('cmi.entry'), player.get('cmi.location')]).toEqual(['resume', '2']);
  await player.visit.move({ to: 'choice', index: 2 });
  expect(player.get('cmi.scaled_passing_score')).toBe('0.75');

  await player.set({ 'cmi.completion_status': 'completed', 'cmi.score.scaled': 0.5 });
  expect(outcome(player)).toEqual(['completed', 'failed', 50]);
  await player.set({ 'cmi.score.scaled': 0.75 });
  expect(outcome(player)).toEqual(['completed', 'passed', 75]);
});

test('paging through a sequenced course that says nothing earns nothing', async () => {
  const player = await preview(
    manifest({ version: '2004', items: item('One') + item('Two') + flow }),
  );
  await player.finish({ 'adl.nav.request': 'continue' });
  await expect.poll(player.title).toBe('Two');
  await player.finish({ 'adl.nav.request': 'continue' });
  await expect.poll(() => player.seen.news.at(-1)).toBe('closed');
  expect(outcome(player)).toEqual(['incomplete', 'unknown', null]);
});

test('a rule can send a learner round again with clean data, until the attempts run out', async () => {
  const retry = `<imsss:sequencing><imsss:sequencingRules><imsss:postConditionRule><imsss:ruleConditions>
    <imsss:ruleCondition operator="not" condition="satisfied"/><imsss:ruleCondition operator="not" condition="attemptLimitExceeded"/>
    </imsss:ruleConditions><imsss:ruleAction action="retry"/></imsss:postConditionRule></imsss:sequencingRules>
    <imsss:limitConditions attemptLimit="2"/></imsss:sequencing>`;
  const player = await preview(
    manifest({ version: '2004', items: item('Test', retry) + item('After') + flow }),
  );
  const fail = async () => {
    await player.set({ 'cmi.success_status': 'failed', 'cmi.location': 'end' });
    await player.visit.move({ to: 'continue' });
    return [player.title(), player.get('cmi.location')];
  };
  expect([await fail(), await fail()]).toEqual([
    ['Test', ''],
    ['After', ''],
  ]);
  expect(openItems(player)[0]).toBe(false);
});

test('SCORM 1.2 items open by their prerequisites, keep their ticks, and must all be done', async () => {
  const needs =
    '<adlcp:prerequisites type="aicc_script">One &amp; ~Two="failed"</adlcp:prerequisites>';
  const player = await preview(
    manifest({ items: item('One') + item('Two') + item('Three', needs) }),
  );
  const finish = (status, score) =>
    player.finish({ 'cmi.core.lesson_status': status, 'cmi.core.score.raw': score });
  expect(openItems(player)).toEqual([true, true, false]);

  await finish('completed', 60);
  expect(openItems(player)).toEqual([true, true, true]);
  await finish('incomplete', 60);
  await player.visit.move({ to: 'continue' });
  await finish('failed', 10);
  expect([openItems(player), outcome(player)]).toEqual([
    [true, true, false],
    ['incomplete', 'failed', 35],
  ]);
  await finish('passed', 90);
  await player.visit.move({ to: 'continue' });
  await finish('completed', 90);
  expect(outcome(player)).toEqual(['completed', 'passed', 80]);
});

test('a course that reports nothing is completed by its learner, once every part has been opened', async () => {
  const resources =
    '<resources><resource identifier="page" adlcp:scormtype="asset" href="a.html"/></resources>';
  const player = await preview(manifest({ items: item('One') + item('Two'), resources }));
  expect(player.seen.view.mayConfirm).toBe(false);
  await player.visit.move({ to: 'continue' });
  expect([player.seen.view.mayConfirm, outcome(player)[0]]).toEqual([true, 'unknown']);
  player.visit.confirm();
  await expect.poll(() => outcome(player)[0]).toBe('completed');
});

test('the run time refuses what the standard does, and gives an item the objectives of its manifest', async () => {
  const objectives =
    '<imsss:sequencing><imsss:objectives><imsss:primaryObjective/><imsss:objective objectiveID="knots"/></imsss:objectives></imsss:sequencing>';
  const player = await preview(
    manifest({
      version: '2004',
      items: item('One', `${objectives}<adlcp:dataFromLMS>level=2</adlcp:dataFromLMS>`),
    }),
  );
  expect([player.call('GetValue', 'cmi.mode'), player.call('GetLastError')]).toEqual(['', '122']);
  expect(
    ['cmi.objectives._count', 'cmi.objectives.0.id', 'cmi.launch_data', 'cmi.learner_name'].map(
      player.get,
    ),
  ).toEqual(['1', 'knots', 'level=2', 'Lovelace, Ada']);
  expect([
    player.call('SetValue', 'cmi.completion_status', 'done'),
    player.call('GetLastError'),
  ]).toEqual(['false', '406']);
  expect([player.call('SetValue', 'cmi.learner_id', 'E2'), player.call('GetLastError')]).toEqual([
    'false',
    '404',
  ]);
  expect([player.get('cmi.location'), player.call('GetLastError')]).toEqual(['', '403']);
});
