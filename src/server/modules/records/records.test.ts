import { expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { assignCard, listMyAssignments } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createCard } from '#contract/authoring.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import { createLesson } from '#contract/outlines.ts';
import * as contract from '#contract/records.ts';
import { listMySkills } from '#contract/skills.ts';
import { restartEnrolment } from '#modules/learning/api.ts';
import { transaction } from '#platform/context.ts';
import { transcriptOf } from '#testing/history.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith, progressOf, publish, statesIn } from '#testing/outlines.ts';

async function staffed() {
  const org = await newOrganisation();
  await org.importPeople(`Employee ID,Name,Email,Manager ID,Time zone
    1,Max Boss,max@example.com,,
    2,=Bo Li,bo@example.com,1,Pacific/Auckland`);
  return { org, admin: org.admin, max: await org.employee('1'), bo: await org.employee('2') };
}

const entriesOf = async (person) =>
  (await person.call(contract.getTranscript, { personId: person.id })).items;

test('a transcript holds every cycle, counts each hour once, and is read only by those who may', async () => {
  const { org, admin, max, bo } = await staffed();
  const personId = bo.id;
  const article = await org.card({ title: 'Ladders', durationMinutes: 10, creditMinutes: 90 });
  const course = await org.card({ cardType: 'course', title: 'Roofs', status: 'draft' });
  const lesson = await admin.call(createLesson, {
    id: course.id,
    cardType: 'article',
    title: 'Tiles',
  });
  await publish(admin, lesson, { body: 'Text', durationMinutes: 30, status: 'draft' });
  await publish(admin, course, outlineWith([[lesson]]));
  const pathway = await org.card({
    cardType: 'pathways',
    title: 'Heights',
    creditMinutes: 500,
    ...outlineWith([[article, course]]),
  });
  const own = await bo.call(createCard, {
    cardType: 'article',
    title: 'Mine',
    body: 'x',
    creditMinutes: 6000,
    status: 'published',
  });

  await bo.call(startCard, pathway);
  for (const card of [article, lesson, own]) await bo.call(completeCard, card);
  await transaction(org.ctx, (ctx) =>
    restartEnrolment(ctx, personId, article.id, { isOutdated: false }),
  );
  await bo.call(completeCard, article);
  await publish(admin, article, { title: 'Ladders and steps', change: 'retraining' });
  await bo.call(completeCard, article);
  expect(
    (await entriesOf(bo)).map(({ title, version, creditMinutes }) => [
      title,
      version,
      creditMinutes,
    ]),
  ).toEqual([
    ['Ladders and steps', 2, 90],
    ['Ladders', 1, 0],
    ['Mine', 1, 0],
    ['Heights', 1, 0],
    ['Roofs', 1, 30],
    ['Ladders', 1, 90],
  ]);

  // Noon on 1 January in Auckland is still the year before in the organisation's zone.
  await admin.call(contract.recordByHand, {
    personId,
    title: 'Diving',
    completedOn: '2024-01-01',
    creditMinutes: 45,
    reason: 'Seen',
  });
  expect(await transcriptOf(bo, bo, { year: 2024 })).toEqual(['2024-01-01 Diving']);
  expect((await bo.call(listCards, { progress: 'completed', year: 2024 })).total).toBe(0);
  expect(await bo.refusal(contract.getCredits, { personId })).toBe('featureOff');
  await org.set({ isClcActive: true, clcYearlyHours: 3 });
  expect(await bo.call(contract.getCredits, { personId })).toEqual({
    targetMinutes: 180,
    years: [210, 45, 0, 0].map((minutes, back) => ({ year: 2025 - back, minutes })),
  });
  expect((await max.call(contract.listRecordHolders)).items).toMatchObject([
    { id: personId, completions: 6, creditMinutes: 210 },
  ]);

  const csv = await max.send(contract.downloadTranscriptCsv, { personId, year: 2024 });
  expect(csv.body.split('\n')[1]).toMatch(
    /^\d+,2,bo@example.com,'=Bo Li,Diving,external_course,1,2024-01-01,Pacific\/Auckland,,0.75,Recorded by an administrator,no/,
  );
  await org.set({ enable_learning_transcript_download: false });
  expect(await bo.refusal(contract.downloadTranscriptCsv, { personId })).toBe('featureOff');

  const [entry] = await entriesOf(bo);
  const stranger = await org.person('Sam');
  expect(await stranger.refusal(contract.getCompletion, entry)).toBe('notFound');
  expect(await stranger.refusal(contract.getCredits, { personId })).toBe('notFound');
  expect(await bo.refusal(contract.getTranscript, { personId: max.id })).toBe('notFound');
  expect(await max.refusal(contract.listRecordHolders, { people: 'everyone' })).toBe('forbidden');
  for (const [type, readable, closed] of [
    ['user_dashboard', max, bo],
    ['manager_dashboard', bo, max],
  ]) {
    const proxy = await org.signedIn(admin.id);
    await proxy.call(startActing, { personId: max.id, type });
    expect(await proxy.refusal(contract.getTranscript, { personId: readable.id })).toBe(
      'not refused',
    );
    expect(await proxy.refusal(contract.getTranscript, { personId: closed.id })).toBe('notFound');
  }

  // A void course is taken afresh, and a void pathway is not earned again by the same items.
  const entries = await entriesOf(bo);
  for (const title of ['Roofs', 'Heights'])
    await admin.call(contract.voidCompletion, {
      id: entries.find((one) => one.title === title).id,
      version: 0,
      reason: 'A slip',
    });
  await bo.call(startCard, course);
  expect(await statesIn(bo, course)).toEqual(['not_started']);
  await bo.call(startCard, pathway);
  expect(await progressOf(bo, pathway)).toBe('in_progress 50');
});

test('a correction is a new record with a reason, and a void undoes what was earned', async () => {
  const { org, admin, bo } = await staffed();
  const [skillId] = await org.skills(['Lifting']);
  const card = await org.card({
    title: 'Ladders',
    durationMinutes: 20,
    skills: [{ id: skillId, level: 2 }],
    certificate: {},
  });
  await admin.call(assignCard, { cardId: card.id, personIds: [bo.id], dueDate: '2025-04-01' });
  await bo.call(completeCard, card);
  await admin.call(completeCard, card);
  const [{ id }] = await entriesOf(bo);
  const change = { id, version: 0, reason: 'From the paper register' };

  const [ownEntry] = await entriesOf(admin);
  for (const endpoint of [contract.correctCompletion, contract.voidCompletion])
    expect(await admin.refusal(endpoint, { ...change, id: ownEntry.id, score: 100 })).toBe(
      'ownRecord',
    );
  const refusal = (input) => admin.refusal(contract.correctCompletion, { ...change, ...input });
  expect(await refusal({})).toBe('correctionChangesNothing');
  expect(await refusal({ score: 1, reason: ' ' })).toBe('invalidInput reason required');
  expect(await refusal({ completedOn: '2025-03-04' })).toBe(
    'invalidInput completedOn dateInFuture',
  );

  const corrected = await admin.call(contract.correctCompletion, {
    ...change,
    completedOn: '2024-12-30',
    score: 88.5,
  });
  expect(corrected).toMatchObject({
    completedOn: '2024-12-30',
    score: 88.5,
    creditMinutes: 20,
    original: { completedOn: '2025-03-03', score: null },
    corrections: [{ reason: change.reason, correctedBy: { name: 'Ada Admin' } }],
  });
  expect(await bo.call(getProgress, card)).toMatchObject({
    score: 88.5,
    completedAt: corrected.completedAt,
  });
  expect(await refusal({ score: 90 })).toBe('editConflict');

  // A mistaken entry by hand displaces the real completion only until it is voided.
  const byHand = {
    personId: bo.id,
    cardId: card.id,
    completedOn: '2025-02-01',
    reason: 'Did it again',
  };
  expect(await admin.refusal(contract.recordByHand, { ...byHand, personId: admin.id })).toBe(
    'ownRecord',
  );
  const added = await admin.call(contract.recordByHand, byHand);
  expect(await admin.refusal(contract.recordByHand, byHand)).toBe('completionAlreadyRecorded');
  expect((await bo.call(getProgress, card)).completedAt).toBe(added.completedAt);
  await admin.call(contract.voidCompletion, { ...change, id: added.id });
  expect((await bo.call(getProgress, card)).completedAt).toBe(corrected.completedAt);
  expect((await bo.call(listMySkills)).items).toHaveLength(1);

  const voided = await admin.call(contract.voidCompletion, { ...change, version: 1 });
  expect(voided).toMatchObject({ isVoid: true, actions: [], certificate: { status: 'revoked' } });
  expect(await refusal({ version: 2, score: 1 })).toBe('recordIsVoid');
  expect(await progressOf(bo, card)).toBe('not_started 0');
  expect((await bo.call(listMySkills)).items).toEqual([]);
  expect((await bo.call(listMyAssignments)).items).toMatchObject([{ due: { day: '2025-04-01' } }]);
  expect(await transcriptOf(bo, bo)).toEqual([]);
  expect(await transcriptOf(bo, bo, { show: 'void' })).toHaveLength(2);
  expect(
    (await bo.inbox()).filter((message) => /^Ada Admin (corr|void|reco)/.test(message)),
  ).toEqual([
    'Ada Admin voided your completion of “Ladders”',
    'Ada Admin voided your completion of “Ladders”',
    'Ada Admin recorded that you completed “Ladders”',
    'Ada Admin corrected your record of “Ladders”',
  ]);
  expect((await admin.call(listAuditEntries, { action: 'record.corrected' })).items).toMatchObject([
    { person: { id: bo.id }, details: { completionId: id, reason: change.reason } },
  ]);

  await bo.call(completeCard, card);
  expect((await bo.call(listMyAssignments)).total).toBe(0);
  expect(await entriesOf(bo)).toMatchObject([
    { creditMinutes: 20, certificate: { status: 'valid' } },
  ]);
});
