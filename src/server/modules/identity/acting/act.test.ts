import { beforeEach, expect, test } from 'vitest';
import { listActingTargets, setDelegates, startActing, stopActing } from '#contract/accounts.ts';
import { assignCard, listMyAssignments } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { getMe, listDevices } from '#contract/identity.ts';
import { completeCard, getProgress } from '#contract/learning.ts';
import { startEnrolment } from '#contract/mfa.ts';
import { changePassword } from '#contract/passwords.ts';
import { updateProfile } from '#contract/profiles.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, head, boss, report, other;
beforeEach(async () => {
  org = await newOrganisation();
  await org.importPeople('id,name,manager_id\n1,Head,\n2,Boss,1\n3,Report,2\n4,Other,');
  [head, boss, report, other] = await Promise.all(['1', '2', '3', '4'].map(org.employee));
});

const act = (who, { id }, type) => who.refusal(startActing, { personId: id, type });

test('an impersonator is the person in all but what only they may do, and the log has both names', async () => {
  const { admin } = org;
  const card = await org.card();
  const ownTab = admin.headers();
  await act(admin, report, 'impersonation');
  expect(await admin.call(getMe)).toMatchObject({
    id: report.id,
    isAdmin: false,
    proxyType: null,
    impersonator: { name: 'Ada Admin' },
  });
  expect(await admin.refusal(updateProfile, {}, { 'x-csrf-token': ownTab['x-csrf-token'] })).toBe(
    'csrfTokenInvalid',
  );

  await admin.call(updateProfile, { bio: 'Written for them' });
  expect((await admin.call(getProgress, card)).actions).toEqual([]);
  for (const endpoint of [completeCard, changePassword, startEnrolment, listDevices, startActing])
    expect(await admin.refusal(endpoint, { id: card.id })).toBe('notWhileActing');

  await admin.call(stopActing);
  const { items } = await admin.call(listAuditEntries, { pageSize: 3 });
  expect(
    items.map(({ action, actor, impersonator, person }) => [
      action,
      actor.name,
      impersonator?.name,
      person?.name,
    ]),
  ).toEqual([
    ['acting.ended', 'Ada Admin', undefined, 'Report'],
    ['acting.wrote', 'Report', 'Ada Admin', undefined],
    ['acting.started', 'Ada Admin', undefined, 'Report'],
  ]);
});

test('nobody gains access by impersonating, even if the person is promoted meanwhile', async () => {
  const [root, plainAdmin] = [
    await org.person('Root', 'super_admin'),
    await org.person('Al', 'admin'),
  ];
  expect(await act(org.admin, root, 'impersonation')).toBe('cannotActFor');
  expect(await act(plainAdmin, other, 'impersonation')).toBe('cannotActFor');

  await act(org.admin, other, 'impersonation');
  await org.ctx.db
    .insertInto('personRoles')
    .values({ personId: other.id, roleKey: 'super_admin' })
    .execute();
  expect(await org.admin.refusal(getMe)).toBe('signInRequired');
});

test('a manager sees a report’s learning, but no draft, and only while they are their manager', async () => {
  const { id: cardId } = await org.card();
  await boss.call(assignCard, { cardId, reports: 'direct' });
  const draft = await report.call(createCard, { cardType: 'article', title: 'Mine' });
  expect([
    await act(other, report, 'user_dashboard'),
    await act(boss, head, 'user_dashboard'),
  ]).toEqual(['cannotActFor', 'cannotActFor']);
  expect(
    (await head.call(listActingTargets, { type: 'user_dashboard' })).items.map(({ name }) => name),
  ).toEqual(['Boss', 'Report']);

  await act(head, report, 'user_dashboard');
  expect(await head.call(getMe)).toMatchObject({
    proxyType: 'user_dashboard',
    permissions: ['ENABLE_UNIFIED_NAVIGATION'],
  });
  expect((await head.call(listMyAssignments)).total).toBe(1);
  expect(await head.refusal(getCard, { id: draft.slug })).toBe('cardNotAvailable');
  await updatePerson(org.ctx, report.id, { managerId: other.id });
  expect(await head.refusal(listMyAssignments)).toBe('signInRequired');
});

test('a delegate assigns in the manager’s name, to their team alone, until the manager or the setting says no', async () => {
  const { id: cardId } = await org.card();
  expect(await act(other, boss, 'manager_dashboard')).toBe('cannotActFor');
  expect(await boss.refusal(setDelegates, { personIds: [boss.id] })).toContain('unknownItem');
  await boss.call(setDelegates, { personIds: [other.id] });
  expect((await other.call(getMe)).mayActAs).toEqual(['manager_dashboard']);

  await act(other, boss, 'manager_dashboard');
  expect(await other.refusal(assignCard, { cardId, personIds: [head.id] })).toBe('notYourReports');
  await other.call(assignCard, { cardId, personIds: [report.id] });
  expect(
    (await org.admin.call(listAuditEntries, { action: 'assignment.created' })).items,
  ).toMatchObject([{ actor: { name: 'Boss' }, impersonator: { name: 'Other' } }]);

  await boss.call(setDelegates, { personIds: [] });
  expect(await other.refusal(getMe)).toBe('signInRequired');
  await org.set({ areProxiesEnabled: false });
  expect(await act(boss, report, 'user_dashboard')).toBe('cannotActFor');
});
