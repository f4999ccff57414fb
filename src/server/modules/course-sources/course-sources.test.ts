import { expect, onTestFinished, test, vi } from 'vitest';
import { archiveCard, createCard, restoreCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import * as contract from '#contract/course-sources.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import { readMinutes } from '#platform/tabular/cells.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { publish } from '#testing/outlines.ts';
import { runWith } from '#testing/settings.ts';
import { startWebServer } from '#testing/web-server.ts';
import { readLanguage } from './catalogue-values.ts';

async function importInto({ admin }, { id }, table, archivesAbsent = false) {
  await admin.call(contract.importCatalogue, {
    id,
    fileId: await admin.upload(table),
    archivesAbsent,
  });
  const latest = async () =>
    (await admin.call(contract.listCourseSources)).items.find((one) => one.id === id).latestImport;
  await vi.waitUntil(async () => (await latest()).state !== 'running', { timeout: 60_000 });
  return { ...(await latest()), cards: (await admin.call(listCards, { sort: 'title' })).items };
}

const oneCourse = 'id,title,url\nK/1,Knots,https://example.com/go?who={email}';

test('a catalogue is previewed, imported, and imported again without losing what was set here', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  await org.skills(['Sailing']);
  const source = await admin.call(contract.createCourseSource, { name: 'Acme' });
  expect(await admin.refusal(contract.createCourseSource, { name: 'ACME' })).toBe(
    'invalidInput name nameTaken',
  );
  const header =
    'Spring catalogue\nCourse ID;Course name;Launch URL;Duration;Language;Skills;Price\n';
  const table = Buffer.from(
    `${header}1;Sécurité;https://example.com/1;1h 30m;French;sailing, Juggling;9
2;Knots;https://example.com/2;soon;en-GB;;9
3;Tides;https://example.com/3;;;;9
4;Bad;javascript:alert(1);;;;9
1;Twice;https://example.com/1;;;;9`,
    'latin1',
  );

  const preview = await admin.call(contract.previewCatalogue, {
    id: source.id,
    fileId: await admin.upload(table),
  });
  expect(preview).toMatchObject({ counts: { created: 3, rejected: 2 }, unusedColumns: ['Price'] });
  expect(preview.remarks.map(({ row, column, code }) => `${row} ${column} ${code}`)).toEqual([
    '6 Launch URL url',
    '7 Course ID repeated',
    '3 Skills skill',
    '4 Duration duration',
  ]);
  expect((await admin.call(listCards)).total).toBe(0);

  const [knots, safety, tides] = (await importInto(org, source, table)).cards;
  expect(safety).toMatchObject({
    title: 'Sécurité',
    provider: 'Acme',
    durationMinutes: 90,
    language: 'fr',
    skills: [{ name: 'Sailing' }],
  });
  await publish(org.admin, safety, { audience: 'chosen', personIds: [admin.id] });
  await admin.call(archiveCard, knots);

  const second = await importInto(
    org,
    source,
    'id,title,url\n1,Safety,https://example.com/1\n2,Knots,https://example.com/2',
    true,
  );
  expect(second).toMatchObject({
    counts: { created: 0, updated: 1, unchanged: 1, absent: 1 },
    cards: [{ id: safety.id, title: 'Safety', durationMinutes: 90 }],
  });
  expect(await (await org.person('Outsider')).refusal(getCard, safety)).toBe(
    'externalCardNoAccess',
  );
  expect((await importInto(org, source, table)).cards.map(({ id }) => id)).toEqual([
    safety.id,
    tides.id,
  ]);
  expect(await importInto(org, source, 'id,title\n1,No address')).toMatchObject({
    state: 'failed',
    failure: { code: 'columnNotFound' },
  });

  await admin.call(contract.confirmExternalCourse, tides);

  // Both are withdrawn by an import, and then put away for a curator's reasons.
  await publish(org.admin, safety, { archiveOn: '2025-03-04' });
  await importInto(org, source, oneCourse, true);
  org.clock.set('2025-03-04T09:00:00Z');
  for (const change of [restoreCard, archiveCard]) await admin.call(change, tides);
  expect(await importInto(org, source, table)).toMatchObject({
    state: 'done',
    cards: [{ title: 'Knots' }],
  });

  await admin.call(contract.deleteCourseSource, source);
  await expect.poll(async () => (await admin.call(listCards)).total, { timeout: 60_000 }).toBe(0);
  expect((await admin.call(getProgress, tides)).state).toBe('completed');
  expect(
    await admin.refusal(createCard, {
      cardType: 'external_course',
      title: 'Mine',
      status: 'published',
    }),
  ).toBe('notFromCatalogue');
});

test('progress is fetched from the source, whose old completion does not satisfy retraining', async () => {
  let answer = [404];
  const asked = [];
  const site = await startWebServer(({ url, headers }, response) => {
    asked.push(`${url} ${headers.authorization}`);
    response.writeHead(answer[0]).end(JSON.stringify(answer[1]));
  });
  onTestFinished(site.stop);
  const org = await newOrganisation();
  const learner = await org.person('Lee');
  const fields = {
    name: 'Acme',
    tracking: 'fetch',
    progressUrl: `${site.url}/{course}?who={email}`,
  };
  const source = await org.admin.call(contract.createCourseSource, { ...fields, token: 'secret' });
  const [card] = (await importInto(org, source, oneCourse)).cards;
  const { eclId, launchUrl } = await learner.call(contract.getExternalCourse, card);
  expect(launchUrl).toBe('https://example.com/go?who=lee%40example.com');
  expect(await learner.refusal(completeCard, card)).toBe('cardNotSelfCompleted');
  expect(await learner.refusal(contract.confirmExternalCourse, card)).toBe('cardNotSelfCompleted');
  expect(
    await learner.refusal(contract.updateExternalProgress, {
      user_id: org.admin.id,
      ecl_id: eclId,
    }),
  ).toBe('forbidden');

  await learner.call(startCard, card);
  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  const told = (...next) => {
    answer = next;
    return learner.call(contract.updateExternalProgress, { user_id: learner.id, ecl_id: eclId });
  };
  expect(await told(404)).toMatchObject({ state: 'in_progress', percent: 0 });
  expect(asked).toEqual(['/K%2F1?who=lee%40example.com Bearer secret']);
  expect((await told(200, { percent: 40 })).percent).toBe(40);
  await expect(told(500)).rejects.toThrow('sourceRefused');
  await expect(told(200, { percent: 400 })).rejects.toThrow('sourceUnreadable');
  const first = { completed: true, score: 88, completedAt: '2025-03-03T09:00:00Z' };
  expect(await told(200, first)).toMatchObject({ state: 'completed' });
  expect((await learner.call(getProgress, card)).score).toBe(88);

  org.clock.set('2025-03-04T09:00:00Z');
  await publish(org.admin, card, { change: 'retraining' });
  expect((await told(200, first)).state).toBe('in_progress');
  await org.admin.call(startCard, card);
  const unheardOf = { user_id: org.admin.id, ecl_id: eclId };
  expect((await org.admin.call(contract.updateExternalProgress, unheardOf)).state).toBe(
    'in_progress',
  );
  expect((await told(200, { ...first, completedAt: '2025-03-04T10:00:00Z' })).state).toBe(
    'completed',
  );

  const moved = { ...source, progressUrl: 'https://example.org/{course}/{email}' };
  expect((await org.admin.call(contract.updateCourseSource, moved)).hasToken).toBe(false);
});

test('a source reports progress with a key that is good for its own courses alone', async () => {
  const org = await newOrganisation();
  const learner = await org.person('Lee');
  const source = await org.admin.call(contract.createCourseSource, {
    name: 'Acme',
    tracking: 'push',
  });
  const other = await org.admin.call(contract.createCourseSource, {
    name: 'Other',
    tracking: 'push',
  });
  const [card] = (await importInto(org, source, oneCourse)).cards;
  const makeKey = (owner) => org.admin.call(contract.createPushKey, owner);
  const [replaced, own, others] = [
    await makeKey(source),
    await makeKey(source),
    await makeKey(other),
  ];
  const push = async ({ key, url }, changes) => {
    const response = await org.app.server.inject({
      method: 'POST',
      url: new URL(url).pathname,
      headers: { host: org.host, authorization: `Bearer ${key}` },
      payload: { course: 'K/1', email: 'LEE@example.com', completed: true, ...changes },
    });
    return response.json().code ?? response.json().state;
  };

  expect([
    await push(replaced),
    await push({ ...own, key: others.key }),
    await push(others),
  ]).toEqual(['pushKeyInvalid', 'pushKeyInvalid', 'pushedCourseUnknown']);
  expect(await push(own, { email: 'nobody@example.com' })).toBe('pushedPersonUnknown');
  expect(await push(own, { completed: false, percent: 100 })).toBe('in_progress');
  expect([await push(own), await push(own), await push(own, { completed: false })]).toEqual(
    Array(3).fill('completed'),
  );
  expect((await learner.call(getProgress, card)).state).toBe('completed');
  expect(await org.ctx.db.selectFrom('completions').select('source').execute()).toEqual([
    { source: 'external' },
  ]);
});

test('durations and languages are read as catalogues write them, and never guessed', () => {
  const minutes = (cells, unit = 'minutes') => cells.map((cell) => readMinutes(cell, unit));
  expect(minutes(['90', '1:30:00', '1h 30m', '1,5 hours', 'PT1H30M', '90 min.'])).toEqual(
    Array(6).fill(90),
  );
  expect(minutes(['1.5'], 'hours')).toEqual([90]);
  expect(minutes(['1:30', '1,500', '0', '2 months', 'pt'])).toEqual(Array(5).fill(undefined));
  expect(['pt_BR', 'Deutsch', 'Spanish (Mexico)', 'Elvish'].map(readLanguage)).toEqual([
    'pt',
    'de',
    'es',
    undefined,
  ]);
});
