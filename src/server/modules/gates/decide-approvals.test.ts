import { expect, test, vi } from 'vitest';
import { countApprovals, decideApprovals, listApprovals } from '#contract/approvals.ts';
import { archiveCard } from '#contract/authoring.ts';
import { askApproval, getGates, withdrawRequest } from '#contract/gates.ts';
import { completeCard } from '#contract/learning.ts';
import { submitWork } from '#contract/submissions.ts';
import { setSecondaryManagers, updatePerson } from '#modules/people/api.ts';
import { decideAll, stepsOf, waitingFor } from '#testing/gates.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { progressOf, publish } from '#testing/outlines.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

test('a request is with whoever manages the learner now, and nobody decides their own', async () => {
  const org = await newOrganisation();
  const [max, nia, lea] = [
    await org.person('Max'),
    await org.person('Nia'),
    await org.person('Lea'),
  ];
  await updatePerson(org.ctx, lea.id, { managerId: max.id });
  const card = await org.card({ title: 'Forklifts', gates: { enrolmentApproval: {} } });
  const ask = (asker, message?) =>
    asker.call(askApproval, { id: card.id, gate: 'enrolmentApproval', message });
  const holders = async () =>
    (await lea.call(getGates, card)).steps[0].approvers.map(({ name }) => name);

  expect((await nia.call(countApprovals)).isApprover).toBe(false);
  await ask(lea, 'For the warehouse.');
  const [{ id }] = await waitingFor(max, { q: 'forklifts' });
  const decide = (decider, decision = 'approved') =>
    decider.refusal(decideApprovals, { ids: [id], decision });
  expect(await max.inbox()).toEqual(['Lea asks for your approval to take “Forklifts”']);
  expect(await waitingFor(org.admin)).toEqual([]);
  expect(await waitingFor(org.admin, { whose: 'everyone' })).toMatchObject([
    { message: 'For the warehouse.', approvers: [{ name: 'Max' }] },
  ]);
  expect(await max.refusal(listApprovals, { whose: 'everyone' })).toBe('forbidden');
  expect([await decide(lea), await decide(nia)]).toEqual(['ownRequest', 'forbidden']);
  expect(await decide(max, 'declined')).toBe('invalidInput comment reasonNeeded');

  await updatePerson(org.ctx, lea.id, { managerId: nia.id });
  expect([await decide(max), await holders()]).toEqual(['forbidden', ['Nia']]);
  await eventually(async () => expect(await nia.inbox()).toHaveLength(1));
  expect(await max.inbox()).toEqual([]);
  await setSecondaryManagers(org.ctx, lea.id, [max.id]);
  expect(await holders()).toEqual(['Nia']);
  await org.set({ show_secondary_manager: true });
  expect([await holders(), (await max.call(countApprovals)).requests]).toEqual([['Max', 'Nia'], 1]);

  await decideAll(nia, 'declined', 'Not this quarter.');
  expect(await decide(max)).toBe('requestNotWaiting');
  expect(await lea.inbox()).toEqual(['Nia declined your request to take “Forklifts”']);
  expect((await lea.call(getGates, card)).steps).toMatchObject([
    { state: 'due', request: { state: 'declined', comment: 'Not this quarter.' } },
  ]);
  expect(await waitingFor(nia, { state: 'decided' })).toMatchObject([{ id, actions: [] }]);

  await ask(lea);
  await lea.call(withdrawRequest, card);
  expect([await waitingFor(nia), await nia.inbox()]).toEqual([[], []]);

  // With no manager, it goes to those who manage records, though never to the asker.
  await ask(max);
  await ask(org.admin);
  expect(await waitingFor(org.admin)).toMatchObject([{ person: { name: 'Max' }, approvers: [] }]);
  expect(await org.admin.inbox()).toEqual(['Max asks for your approval to take “Forklifts”']);
  await updatePerson(org.ctx, max.id, { status: 'left' });
  expect(await waitingFor(org.admin)).toEqual([]);
  await ask(lea);
  await org.admin.call(archiveCard, card);
  expect(await waitingFor(nia)).toEqual([]);
});

test('named approvers decide many at once, and each only once', async () => {
  const org = await newOrganisation();
  const [max, nia] = [await org.person('Max'), await org.person('Nia')];
  const learners = [await org.person('Lea'), await org.person('Kim'), max];
  const by = (...people) => ({
    completionApproval: { by: 'people', personIds: people.map(({ id }) => id) },
  });
  const card = await org.card({ title: 'Welding', gates: by(max) });
  for (const learner of learners) await learner.call(completeCard, card);
  expect((await waitingFor(max)).map(({ person }) => person.name)).toEqual(['Lea', 'Kim']);
  expect((await waitingFor(org.admin)).map(({ person }) => person.name)).toEqual(['Max']);

  await publish(org.admin, card, { gates: by(max, nia) });
  await eventually(async () => expect(await nia.inbox()).toHaveLength(3));
  const ids = (await waitingFor(max)).map(({ id }) => id);
  const answers = await Promise.all(
    [max, nia].map((approver) => approver.send(decideApprovals, { ids, decision: 'approved' })),
  );
  expect(answers.reduce((sum, answer) => sum + (answer.json().decided ?? 0), 0)).toBe(2);
  expect(await org.ctx.db.selectFrom('completions').select('id').execute()).toHaveLength(2);

  await decideAll(nia, 'declined', 'Show me the seam.');
  await max.call(completeCard, card);
  expect([await stepsOf(max, card), await waitingFor(nia)]).toEqual(['completionApproval due', []]);
  await max.call(askApproval, { id: card.id, gate: 'completionApproval', message: 'Redone.' });
  await publish(org.admin, card, { change: 'retraining' });
  expect([await progressOf(max, card), await waitingFor(nia)]).toEqual(['not_started 0', []]);

  const project = await org.card({
    cardType: 'project',
    project: { reviewerIds: [nia.id], requires: ['text'] },
  });
  await max.call(submitWork, { id: project.id, text: 'My seam.' });
  expect((await nia.call(countApprovals)).projects).toMatchObject([
    { card: { id: project.id }, waiting: 1 },
  ]);
  expect((await max.call(countApprovals)).projects).toEqual([]);
});
