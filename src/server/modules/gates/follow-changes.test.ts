import { beforeAll, expect, test } from 'vitest';
import { acknowledgeCard, askApproval } from '#contract/gates.ts';
import { completeCard, getProgress, startCard } from '#contract/learning.ts';
import { getTranscript, recordByHand, voidCompletion } from '#contract/records.ts';
import { releaseCompletion } from '#modules/learning/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { decideAll, waitingFor } from '#testing/gates.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith, progressOf } from '#testing/outlines.ts';

const [statement, reason] = ['I agree.', 'Checked on paper'];

let org, lea, boss;
beforeAll(async () => {
  org = await newOrganisation();
  [lea, boss] = [await org.person('Lea'), await org.person('Max')];
  await updatePerson(org.ctx, lea.id, { managerId: boss.id });
});

test('a pathway that waits at a gate loses its result when an item’s completion is void', async () => {
  const item = await org.card();
  const gates = { acknowledgement: { statement } };
  const pathway = await org.card({ cardType: 'pathways', gates, ...outlineWith([[item]]) });
  await lea.call(startCard, pathway);
  await lea.call(completeCard, item);
  const [{ id }] = (await lea.call(getTranscript, { personId: lea.id })).items;
  await org.admin.call(voidCompletion, { id, version: 0, reason });
  expect(await lea.refusal(acknowledgeCard, { id: pathway.id, statement })).toBe('gateNotDue');

  await lea.call(completeCard, item);
  await lea.call(acknowledgeCard, { id: pathway.id, statement });
  expect(await progressOf(lea, pathway)).toBe('completed 100');
});

test('past training ends a request to enrol, but not a later result that awaits approval', async () => {
  const asked = await org.card({ gates: { enrolmentApproval: {} } });
  const finished = await org.card({ gates: { completionApproval: {} } });
  await lea.call(askApproval, { id: asked.id, gate: 'enrolmentApproval' });
  await lea.call(completeCard, finished);
  for (const { id: cardId } of [asked, finished])
    await org.admin.call(recordByHand, {
      personId: lea.id,
      cardId,
      completedOn: '2021-05-04',
      reason,
    });

  expect(await waitingFor(boss)).toMatchObject([{ gate: 'completionApproval' }]);
  await decideAll(boss);
  expect((await lea.call(getProgress, finished)).completedAt).toMatch(/^2025-03-03/);
});

test('nobody is asked again to approve a leaver’s result', async () => {
  const kim = await org.person('Kim');
  const card = await org.card({
    gates: { completionApproval: { by: 'people', personIds: [boss.id] } },
  });
  await kim.call(completeCard, card);
  await updatePerson(org.ctx, kim.id, { status: 'left' });
  // As every later change to the card does.
  await releaseCompletion(org.ctx, kim.id, card.id);
  expect(await waitingFor(boss)).toEqual([]);
});
