import { expect, test } from 'vitest';
import { setDelegates, startActing } from '#contract/accounts.ts';
import { decideApprovals } from '#contract/approvals.ts';
import { assignCard, listMyAssignments, listTeamAssignments } from '#contract/assignments.ts';
import * as contract from '#contract/dashboard.ts';
import { completeCard, startCard } from '#contract/learning.ts';
import { askRelief, grantRelief, hideAssignment } from '#contract/reliefs.ts';
import { setSecondaryManagers, updatePerson } from '#modules/people/api.ts';
import { goTo } from '#testing/assignments.ts';
import { waitingFor } from '#testing/gates.ts';
import { newTeam } from '#testing/team.ts';

const { getTeamGrid, getTeamMember, getTeamSummary, listTeamObligations, nudge } = contract;

async function gridOf(manager, input = {}) {
  const { requirements, items } = await manager.call(getTeamGrid, input);
  return items.map(({ person, cells }) =>
    [
      person.name,
      ...requirements.map(({ id }) => cells.find(({ cardId }) => cardId === id)?.state ?? '-'),
    ].join(' '),
  );
}

test('a manager sees their team of the moment, and nudges once a day; a delegate only looks', async () => {
  const { org, as, nia, lea, kim } = await newTeam();
  const fire = await org.card({ title: 'Fire', certificate: { validMonths: 1 } });
  const data = await org.card({ title: 'Data' });
  const assign = ({ id: cardId }, personIds, dueDate) =>
    org.admin.call(assignCard, { cardId, personIds, dueDate });
  await assign(fire, [lea.id, kim.id, nia.id], '2025-03-10');
  await assign(fire, [lea.id], '2025-06-01');
  await assign(data, [lea.id], '2025-04-01');
  await kim.call(completeCard, fire);
  await lea.call(startCard, data);
  await goTo(org, '2025-03-25');

  const [head, max] = [await as('Head'), await as('Max')];
  expect(await gridOf(max)).toEqual(['Lea overdue in_progress', 'Kim completed -']);
  expect(await gridOf(head, { people: 'direct', sort: 'name' })).toEqual(['Max -', 'Nia overdue']);
  expect(await gridOf(head, { show: 'overdue', pageSize: 1, page: 2 })).toEqual(['Nia overdue -']);
  expect(await head.call(getTeamGrid, { q: 'kim', across: 2 })).toMatchObject({
    total: 1,
    requirements: [],
    requirementCount: 2,
  });
  expect(await max.call(getTeamSummary)).toMatchObject({
    arrangement: 'v2',
    people: 2,
    dueSoon: 1,
    expiring: 1,
    states: { overdue: 1, in_progress: 1, completed: 1, not_started: 0 },
  });
  expect((await max.call(contract.listTeamCertificates)).items).toMatchObject([
    { person: { name: 'Kim' }, expiresOn: expect.stringMatching('2025-04') },
  ]);
  expect((await max.call(contract.listTeamCertificates, { personId: nia.id })).total).toBe(0);
  expect((await max.call(contract.listMemberLearning, { personId: lea.id })).items).toMatchObject([
    { card: { title: 'Data' } },
  ]);

  const overdue = async (by) => (await by.call(listTeamObligations, { when: 'overdue' })).items;
  const [owed] = await overdue(max);
  expect(owed.actions).toEqual(['nudge', 'extension']);
  const obligationIds = (await overdue(head)).map(({ id }) => id);
  expect(await max.call(nudge, { obligationIds, message: 'Today, please' })).toEqual({ nudged: 1 });
  expect(await head.call(nudge, { overdue: 'all' })).toEqual({ nudged: 1 });
  expect(await max.refusal(nudge, { obligationIds })).toBe('nobodyToNudge');
  expect(await overdue(max)).toMatchObject([{ isNudgedToday: true, actions: ['extension'] }]);
  expect((await (await as('Lea')).inbox())[0]).toBe('Max reminds you to complete “Fire”');

  const terms = { cardId: fire.id, kind: 'extension', untilDay: '2025-04-20', reason: 'Away' };
  const { id } = await (await as('Lea')).call(askRelief, terms);
  await max.call(setDelegates, { personIds: [nia.id] });
  const delegate = await as('Nia');
  expect(await delegate.refusal(getTeamSummary)).toBe('forbidden');
  await delegate.call(startActing, { personId: max.id, type: 'manager_dashboard' });
  expect(await gridOf(delegate)).toEqual(await gridOf(max));
  expect([...(await overdue(delegate)), ...(await waitingFor(delegate))]).toMatchObject([
    { actions: [] },
    { actions: [] },
  ]);
  expect(await delegate.refusal(decideApprovals, { ids: [id], decision: 'approved' })).toBe(
    'notWhileActing',
  );

  await updatePerson(org.ctx, lea.id, { managerId: nia.id });
  expect(await gridOf(max)).toEqual(['Kim completed']);
  expect(await max.refusal(getTeamMember, { personId: lea.id })).toBe('notFound');
  await setSecondaryManagers(org.ctx, lea.id, [kim.id]);
  expect(await (await as('Kim')).refusal(getTeamSummary)).toBe('forbidden');
  await org.set({ show_secondary_manager: true, galaxy_manager_dashboard: true });
  await goTo(org, '2025-03-26');
  const second = await as('Kim');
  expect(await second.call(getTeamSummary)).toMatchObject({ people: 1, arrangement: 'galaxy' });
  expect((await second.call(getTeamMember, { personId: lea.id })).actions).toContain('readRecord');
  expect(await second.call(nudge, { overdue: 'direct' })).toEqual({ nudged: 1 });
});

test('a hidden assignment is in no view of a manager who did not assign it, unless it becomes mandatory', async () => {
  const { org, as, head, max, lea } = await newTeam();
  const { id: cardId } = await org.card();
  const personId = lea.id;
  const assignment = { cardId, personIds: [personId], dueDate: '2025-04-01' };
  await head.call(assignCard, { ...assignment, priority: 'recommended' });
  await lea.call(startCard, { id: cardId });
  const hiding = { cardId, isHidden: true };
  expect(await lea.refusal(hideAssignment, hiding)).toBe('hidingNotAllowed');
  const allow = (isOn) => org.set({ allow_users_to_hide_assignments_from_manager: isOn });
  await allow(true);
  await lea.call(hideAssignment, hiding);

  async function seenBy(name) {
    const [manager, proxy] = [await as(name), await as(name)];
    await proxy.call(startActing, { personId, type: 'user_dashboard' });
    return [
      (await manager.call(listTeamAssignments)).total,
      (await manager.call(listTeamObligations, { personId })).total,
      (await manager.call(contract.listMemberLearning, { personId })).total,
      (await manager.call(getTeamGrid)).requirementCount,
      (await manager.call(getTeamSummary)).states.in_progress,
      (await proxy.call(listMyAssignments)).total,
    ].join('');
  }
  expect([await seenBy('Max'), await seenBy('Head')]).toEqual(['000000', '111111']);
  expect((await org.admin.call(listTeamAssignments, { people: 'everyone' })).total).toBe(1);
  const [{ id }] = (await lea.call(listMyAssignments)).items;
  expect(await max.refusal(nudge, { obligationIds: [id] })).toBe('nobodyToNudge');
  expect(
    await max.refusal(grantRelief, { personId, cardId, kind: 'exemption', reason: 'No' }),
  ).toBe('nothingOwed');

  await allow(false);
  expect((await max.call(listTeamAssignments)).total).toBe(1);
  await allow(true);
  await org.admin.call(assignCard, { ...assignment, dueDate: '2025-05-01' });
  expect(await seenBy('Max')).toBe('111111');
  expect(await lea.refusal(hideAssignment, hiding)).toBe('mandatoryStaysVisible');
});
