import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { getCard } from '#contract/content.ts';
import * as gates from '#contract/gates.ts';
import { completeCard, getProgress, startCard } from '#contract/learning.ts';
import { downloadFile } from '#contract/media.ts';
import { getQuiz, finishQuizAttempt, startQuizAttempt } from '#contract/quizzes.ts';
import { recordCompletion, restartEnrolment, withdrawFinish } from '#modules/learning/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { transaction } from '#platform/context.ts';
import { decideAll, stepsOf, waitingFor } from '#testing/gates.ts';
import { newOrganisation, testPassword } from '#testing/organisation.ts';
import { progressOf, publish } from '#testing/outlines.ts';
import { samplePdf } from '#testing/sample-files.ts';

const statement = 'I will follow it.';
const meaning = 'I took this myself.';
const questions = [
  { id: 'use', kind: 'rating', text: 'Useful?' },
  { id: 'more', kind: 'text', text: 'What else?', isRequired: false },
];

async function setUp() {
  const org = await newOrganisation();
  const [boss, { id }] = [await org.person('Max'), await org.person('Lea')];
  await updatePerson(org.ctx, id, { managerId: boss.id });
  await org.givePassword(id);
  return { org, boss, lea: await org.signedIn(id) };
}

test('each gate alone keeps a card from being completed, until it is passed', async () => {
  const { org, boss, lea } = await setUp();
  const other = async (field) => {
    const required = await org.card();
    return [{ [field]: [required.id] }, () => lea.call(completeCard, required)];
  };
  const cases = {
    prerequisites: await other('prerequisiteIds'),
    preWork: await other('preWorkIds'),
    postWork: await other('postWorkIds'),
    enrolmentApproval: [
      { enrolmentApproval: {} },
      async ({ id }) => {
        await lea.call(gates.askApproval, { id, gate: 'enrolmentApproval' });
        expect(await lea.refusal(completeCard, { id })).toBe('enrolmentApprovalPending');
        await decideAll(boss);
      },
    ],
    evaluation: [
      { evaluation: { questions } },
      ({ id }) => lea.call(gates.evaluateCard, { id, answers: { use: 4 } }),
    ],
    acknowledgement: [
      { acknowledgement: { statement } },
      ({ id }) => lea.call(gates.acknowledgeCard, { id, statement }),
    ],
    signature: [
      { signature: { meaning } },
      ({ id }) => lea.call(gates.signCard, { id, statement: meaning, password: testPassword }),
    ],
    completionApproval: [{ completionApproval: {} }, () => decideAll(boss)],
  };
  const flags = {
    prerequisites: 'prerequisitesPending',
    preWork: 'requiredPreworkPending',
    postWork: 'requiredPostworkPending',
    enrolmentApproval: 'approvalPending',
    evaluation: 'evaluationPending',
    acknowledgement: 'completionAcknowledgementPending',
    signature: 'eSignPending',
    completionApproval: 'completionApprovalPending',
  };

  for (const [gate, [set, pass]] of Object.entries(cases)) {
    const card = await org.card({ gates: set });
    const isBefore = ['prerequisites', 'preWork', 'enrolmentApproval'].includes(gate);
    expect(await lea.refusal(completeCard, card)).toBe(isBefore ? `${gate}Pending` : 'not refused');
    // Nor can a report from an instructor or another system get past it.
    await recordCompletion(org.ctx, { personId: lea.id, cardId: card.id, source: 'external' });
    expect(await lea.call(getProgress, card)).toMatchObject({ completedAt: null, isHeld: true });
    const { transcriptData } = await lea.call(gates.getGates, card);
    expect(Object.values(flags).filter((flag) => transcriptData[flag])).toEqual([flags[gate]]);

    await pass(card);
    expect([gate, await progressOf(lea, card)]).toEqual([gate, 'completed 100']);
    expect(await lea.call(gates.getGates, card)).toMatchObject({
      steps: [],
      evidence: [{ gate }],
      transcriptData: { contentStatus: 'COMPLETED', completedPercentage: 100 },
    });
  }
});

test('all eight come in their order, and leave a record that later edits do not change', async () => {
  const { org, boss, lea } = await setUp();
  const [first, primer, after] = [
    await org.card({ title: 'Basics' }),
    await org.card({ title: 'Primer' }),
    await org.card({ title: 'Practice' }),
  ];
  const manual = await org.admin.uploadFile(samplePdf('Secret'), 'manual.pdf');
  const card = await org.card({
    cardType: 'file',
    title: 'Live working',
    attachment: { fileId: manual.id },
    gates: {
      prerequisiteIds: [first.id],
      enrolmentApproval: {},
      preWorkIds: [primer.id],
      postWorkIds: [after.id],
      evaluation: { questions },
      acknowledgement: { statement },
      signature: { meaning },
      completionApproval: {},
    },
  });
  const { id } = card;
  const ask = (gate) => lea.refusal(gates.askApproval, { id, gate });
  const sign = (changes = {}, signer = lea) =>
    signer.refusal(gates.signCard, { id, statement: meaning, password: testPassword, ...changes });
  const download = async () => (await lea.send(downloadFile, manual)).statusCode;

  expect(await lea.call(getCard, { id: card.slug })).toMatchObject({ hasGates: true, file: null });
  expect(await download()).toBe(404);
  expect(await ask('enrolmentApproval')).toBe('gateNotDue');
  await lea.call(completeCard, first);
  expect(await ask('enrolmentApproval')).toBe('not refused');
  expect(await ask('enrolmentApproval')).toBe('alreadyAsked');
  await decideAll(boss, 'approved', 'Go ahead.');
  expect(await lea.refusal(startCard, card)).toBe('preWorkPending');
  await lea.call(completeCard, primer);
  expect(await download()).toBe(200);
  expect(await sign()).toBe('gateNotDue');
  expect(await lea.refusal(gates.acknowledgeCard, { id, statement })).toBe('gateNotDue');

  await lea.call(completeCard, card);
  expect((await lea.call(getProgress, card)).actions).toEqual([]);
  expect(await stepsOf(lea, card)).toBe(
    'prerequisites passed, enrolmentApproval passed, preWork passed, postWork due, evaluation due, acknowledgement due, signature due, completionApproval ahead',
  );
  expect(await ask('completionApproval')).toBe('gateNotDue');

  const evaluate = (answers) => lea.refusal(gates.evaluateCard, { id, answers });
  expect(await evaluate({ more: 'Nothing' })).toBe('invalidInput answers.use required');
  expect(await evaluate({ use: 'five' })).toBe('invalidInput answers.use answerDoesNotFit');
  expect(await evaluate({ use: 5, gone: 1 })).toBe('gateChanged');
  expect(await evaluate({ use: 5, more: '=More practice' })).toBe('not refused');
  expect(await evaluate({ use: 1 })).toBe('gateNotDue');
  expect(await lea.refusal(gates.acknowledgeCard, { id, statement: 'Other' })).toBe('gateChanged');
  await lea.call(gates.acknowledgeCard, { id, statement });

  expect(await sign({ password: 'wrong' })).toBe('invalidInput password wrongPassword');
  expect(await sign({ password: undefined })).toBe('confirmationNeeded');
  expect(await sign({ statement: 'Something else' })).toBe('gateChanged');
  const double = await org.signedIn(org.admin.id);
  await double.call(startActing, { personId: lea.id, type: 'impersonation' });
  expect(await sign({}, double)).not.toBe('not refused');
  expect(await sign()).toBe('not refused');
  expect(await waitingFor(boss)).toEqual([]);

  await lea.call(completeCard, after);
  expect((await lea.call(gates.getGates, card)).steps.at(-1)).toMatchObject({
    state: 'waiting',
    approvers: [{ name: 'Max' }],
  });
  org.clock.set(new Date('2025-03-03T10:00:00Z'));
  await decideAll(boss);
  expect((await lea.call(getProgress, card)).completedAt).toBe('2025-03-03T10:00:00.000Z');

  await updatePerson(org.ctx, lea.id, { firstName: 'Leonie' });
  await publish(org.admin, first, { title: 'Renamed' });
  await publish(org.admin, card, { gates: { enrolmentApproval: {}, evaluation: { questions } } });
  expect((await lea.call(gates.getGates, card)).evidence).toMatchObject([
    { gate: 'prerequisites', title: 'Basics' },
    { gate: 'enrolmentApproval', name: 'Max', words: 'Go ahead.' },
    { gate: 'preWork', title: 'Primer' },
    { gate: 'postWork', title: 'Practice' },
    { gate: 'evaluation' },
    { gate: 'acknowledgement', words: statement },
    { gate: 'signature', name: 'Lea', words: meaning, method: 'password' },
    { gate: 'completionApproval', name: 'Max', passedAt: '2025-03-03T10:00:00.000Z' },
  ]);
  await expect(sql`delete from gate_passes`.execute(org.ctx.db)).rejects.toThrow(/append-only/);
  expect((await org.admin.call(listAuditEntries, { action: 'gate.signed' })).total).toBe(1);

  expect(await org.admin.call(gates.getEvaluation, card)).toEqual({
    responses: 1,
    ratings: [{ id: 'use', text: 'Useful?', counts: [0, 0, 0, 0, 1], average: 5 }],
  });
  expect((await org.admin.call(gates.listEvaluationComments, card)).items).toEqual([
    { question: 'What else?', text: '=More practice', answeredOn: '2025-03-03' },
  ]);
  expect((await org.admin.send(gates.exportEvaluation, card)).body).toContain("'=More practice");
  expect(await lea.refusal(gates.getEvaluation, card)).toBe('forbidden');

  // An approval to enrol is for one time.
  await transaction(org.ctx, (ctx) => restartEnrolment(ctx, lea.id, id, { isOutdated: false }));
  expect(await lea.refusal(startCard, card)).toBe('enrolmentApprovalPending');
});

test('a held result keeps its score, and what was signed goes with a result that is taken back', async () => {
  const { org, boss, lea } = await setUp();
  const quiz = await org.card({
    cardType: 'quiz',
    quiz: { questions: [{ type: 'true_false', text: 'Is it?', isTrue: true }] },
    gates: { acknowledgement: { statement }, completionApproval: {} },
  });
  const { id } = quiz;
  const attempt = await lea.call(startQuizAttempt, quiz);
  await lea.call(finishQuizAttempt, {
    id,
    attemptId: attempt.id,
    answers: [{ question: 0, chosen: [0] }],
  });
  expect((await lea.call(getQuiz, quiz)).actions).toEqual(['review']);
  expect(await lea.refusal(startQuizAttempt, quiz)).toBe('alreadyCompleted');
  await lea.call(gates.acknowledgeCard, { id, statement });
  expect(await waitingFor(boss)).toMatchObject([{ gate: 'completionApproval', score: 100 }]);

  await transaction(org.ctx, (ctx) => withdrawFinish(ctx, lea.id, id));
  expect([await waitingFor(boss), await boss.inbox()]).toEqual([[], []]);
  await recordCompletion(org.ctx, { personId: lea.id, cardId: id, source: 'attended', score: 70 });
  expect(await stepsOf(lea, quiz)).toBe('acknowledgement due, completionApproval ahead');
  expect(await lea.inbox()).toEqual([expect.stringContaining('some steps remain')]);
  await lea.call(gates.acknowledgeCard, { id, statement });
  await decideAll(boss);

  await transaction(org.ctx, (ctx) => withdrawFinish(ctx, lea.id, id));
  expect(await lea.call(getProgress, quiz)).toMatchObject({ state: 'completed', score: 70 });
  expect((await lea.call(gates.getGates, quiz)).evidence).toHaveLength(2);
});
