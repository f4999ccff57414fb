import { expect, test, vi } from 'vitest';
import { decideApprovals } from '#contract/approvals.ts';
import { assignCard, listMyAssignments } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { completeCard } from '#contract/learning.ts';
import * as contract from '#contract/reliefs.ts';
import { updatePerson } from '#modules/people/api.ts';
import { dutiesByName, goTo } from '#testing/assignments.ts';
import { decideAll, waitingFor } from '#testing/gates.ts';
import { newTeam } from '#testing/team.ts';

const { askRelief, endExemption, getOwnReliefs, grantRelief, listReliefs } = contract;

test('an extension is decided by whoever manages the person then, and stays within the cycle', async () => {
  const { org, as, head, max, nia, lea, kim } = await newTeam({ lea: 'Australia/Sydney' });
  const { id: cardId } = await org.card({ title: 'Fire' });
  const personIds = [lea.id, kim.id, head.id];
  await org.admin.call(assignCard, {
    cardId,
    personIds,
    dueDate: '2025-03-10',
    recurrence: { startDate: '2025-03-03', frequency: 'monthly' },
  });
  await max.call(assignCard, { cardId, personIds: [lea.id], dueDate: '2025-03-12' });
  await max.call(assignCard, { cardId, personIds: [lea.id], dueDate: '2025-05-01' });

  const asked = { cardId, kind: 'extension', untilDay: '2025-04-02', reason: 'On site' };
  for (const [change, refusal] of [
    [{ reason: ' ' }, 'reason required'],
    [{ untilDay: '2025-03-10' }, 'untilDay notAfterDueDate'],
    [{ untilDay: null }, 'untilDay notAfterDueDate'],
    [{ untilDay: '2025-04-03' }, 'untilDay dueInNextCycle'],
  ])
    expect(await lea.refusal(askRelief, { ...asked, ...change })).toBe(`invalidInput ${refusal}`);
  expect(await nia.refusal(askRelief, asked)).toBe('nothingOwed');
  const { id } = await lea.call(askRelief, asked);
  expect(await lea.refusal(askRelief, asked)).toBe('alreadyAsked');
  expect(await max.inbox()).toEqual(['Lea asks for more time for “Fire”']);

  await updatePerson(org.ctx, lea.id, { managerId: nia.id });
  const decision = { ids: [id], decision: 'approved', comment: 'Fine' };
  expect(await max.refusal(decideApprovals, decision)).toBe('forbidden');
  expect(await max.refusal(listReliefs, { personId: lea.id })).toBe('notFound');
  expect(await waitingFor(nia)).toMatchObject([
    { gate: 'extension', message: 'On site', dueDate: '2025-03-10', untilDay: '2025-04-02' },
  ]);
  await vi.waitUntil(async () => (await max.inbox()).length === 0, { timeout: 60_000 });
  await nia.call(decideApprovals, decision);

  expect((await dutiesByName(org)).Lea).toEqual([
    '1 open 2025-04-02',
    '1 open 2025-04-02',
    '1 open 2025-05-01',
  ]);
  expect((await lea.call(listMyAssignments)).items[0].due.at).toMatch('2025-04-02T12:59:59');
  expect(await lea.call(getOwnReliefs, { cardId })).toMatchObject({
    mayAsk: ['exemption'],
    requests: [],
    granted: [
      { wasDue: '2025-03-10', reason: 'On site', comment: 'Fine', approvedBy: { name: 'Nia' } },
    ],
  });
  expect((await lea.inbox())[0]).toBe('Nia gave you more time for “Fire”');
  const notice = org.ctx.db.selectFrom('notices').select('calendar');
  expect(await notice.where('kind', '=', 'reliefChanged').execute()).toMatchObject([
    { calendar: { key: `card-${cardId}-due`, when: { day: '2025-04-02' }, isCancelled: false } },
  ]);
  expect((await org.admin.call(listAuditEntries, { action: 'assignment.extended' })).total).toBe(1);

  // With no manager it goes to the administrators, and nobody grants their own.
  await head.call(askRelief, { ...asked, untilDay: '2025-03-11' });
  expect(await head.refusal(grantRelief, { ...asked, personId: head.id })).toBe('ownRelief');
  expect(await waitingFor(org.admin)).toMatchObject([{ person: { name: 'Head' }, approvers: [] }]);

  await kim.call(askRelief, asked);
  await decideAll(max, 'declined', 'It takes ten minutes');
  expect((await kim.call(getOwnReliefs, { cardId })).requests).toMatchObject([
    { state: 'declined', comment: 'It takes ten minutes' },
  ]);
  await kim.call(askRelief, asked);
  await kim.call(contract.withdrawReliefRequest, asked);
  await kim.call(askRelief, asked);
  await kim.call(completeCard, { id: cardId });
  expect(await waitingFor(max)).toEqual([]);

  await goTo(org, '2025-03-13');
  await expect(decideAll(await as('Admin'))).rejects.toThrow('askedDayUnusable');
  expect(await waitingFor(await as('Admin'))).toHaveLength(1);
});

test('a manager exempts from their own assignments, and only an administrator from another’s mandatory one', async () => {
  const { org, as, max, lea, kim } = await newTeam();
  const { id: cardId } = await org.card({ title: 'Fire' });
  const terms = { cardId, kind: 'exemption', reason: 'Works from home' };
  const assign = (by, dueDate) =>
    by.call(assignCard, { cardId, personIds: [lea.id, kim.id], dueDate });
  await assign(max, '2025-04-01');
  const own = await max.call(grantRelief, { ...terms, personId: lea.id });
  await kim.call(askRelief, { ...terms, untilDay: '2025-03-20' });
  expect(await waitingFor(max)).toHaveLength(1);

  await assign(org.admin, '2025-04-02');
  expect((await dutiesByName(org)).Lea).toEqual(['1 exempt 2025-04-01', '1 open 2025-04-02']);
  expect(await max.refusal(grantRelief, { ...terms, personId: lea.id })).toBe(
    'exemptionNeedsAdministrator',
  );
  const [request] = await waitingFor(org.admin);
  expect(await max.refusal(decideApprovals, { ids: [request.id], decision: 'approved' })).toBe(
    'forbidden',
  );
  await decideAll(org.admin);
  expect((await kim.call(listMyAssignments)).total).toBe(0);
  const [granted] = (await max.call(listReliefs, { personId: kim.id })).items;
  expect(granted).toMatchObject({ isInForce: true, reason: 'Works from home', actions: [] });
  expect(await max.refusal(endExemption, granted)).toBe('exemptionOfAdministrator');

  await max.call(endExemption, own);
  expect(await max.refusal(endExemption, own)).toBe('exemptionEnded');
  expect((await lea.inbox())[0]).toBe('Max ended your exemption from “Fire”');

  await goTo(org, '2025-03-20');
  expect((await dutiesByName(org)).Kim[0]).toBe('1 exempt 2025-04-01');
  await goTo(org, '2025-03-21');
  const owed = ['1 open 2025-04-01', '1 open 2025-04-02'];
  expect(await dutiesByName(org)).toEqual({ Lea: owed, Kim: owed });
  expect((await (await as('Max')).call(listReliefs, { personId: lea.id })).items).toMatchObject([
    { isInForce: false, endedBy: { name: 'Max' } },
  ]);
});
