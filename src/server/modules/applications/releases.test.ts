import { beforeAll, expect, test, vi } from 'vitest';
import { decideRelease, getApplication, listReleases } from '#contract/applications.ts';
import { getProject, setProjectStatus } from '#contract/projects.ts';
import { updatePerson } from '#modules/people/api.ts';
import {
  apply,
  decide,
  move,
  newsOf,
  ownApplication,
  postProject,
  releaseFor,
  stateIn,
} from '#testing/projects.ts';
import { newTeam } from '#testing/team.ts';

let org, head, max, nia, lea, kim, recruiter;
beforeAll(async () => {
  ({ org, head, max, nia, lea, kim } = await newTeam());
  recruiter = await org.person('Rita', 'marketplace_admin');
  await org.set({ doProjectsNeedRelease: true });
});

async function awaitingRelease(person) {
  const project = await postProject(nia);
  return { project, sent: await move(nia, await apply(person, project), 'approved') };
}

test('someone is told beforehand if their manager will see the application as its owner or as a marketplace admin', async () => {
  const informed = async (person, project) =>
    (await ownApplication(person, project)).informedManagers.map(({ name }) => name);
  const [ofNia, ofMax] = [await postProject(nia), await postProject(max)];
  expect(await informed(lea, ofNia)).toEqual([]);
  expect(await informed(lea, ofMax)).toEqual(['Max']);

  const report = await org.person('Remy');
  await updatePerson(org.ctx, report.id, { managerId: recruiter.id });
  expect(await informed(report, ofNia)).toEqual(['Rita']);
});

test('the manager learns of an application only once it is approved, and then not of its words or match', async () => {
  const project = await postProject(nia);
  expect(await ownApplication(lea, project)).toMatchObject({
    needsRelease: true,
    managers: [{ name: 'Max' }],
  });
  const sent = await apply(lea, project, { message: 'I want a change.' });
  const approvalState = async () => (await lea.call(getApplication, sent)).approvalState;
  expect(await approvalState()).toBe('PENDING');
  expect(await releaseFor(max, project)).toBeUndefined();

  await move(nia, sent, 'approved');
  expect(await approvalState()).toBe('PENDINGAPPROVAL');
  expect((await nia.call(getProject, project)).placesTaken).toBe(1);
  expect(await newsOf(max, project)).toEqual(['Lea needs your release for X']);
  const release = await releaseFor(max, project);
  expect(release).toMatchObject({ status: 'pendingapproval', actions: ['APPROVE', 'REJECT'] });
  expect(JSON.stringify(release)).not.toMatch(/a change|score/);
  expect(await max.refusal(getApplication, sent)).toBe('notFound');

  await decide(max, project, 'APPROVE');
  expect(await stateIn(lea, project)).toBe('approved');
  expect(await approvalState()).toBe('APPROVED');
  expect(await newsOf(max, project)).toEqual([]);
  expect((await newsOf(nia, project)).at(-1)).toBe('Lea is released for X, and can now confirm');
  expect(await max.refusal(decideRelease, { id: release.id, action: 'APPROVE' })).toBe(
    'releaseNotWaiting',
  );

  await move(lea, sent, 'withdrawn', { reason: 'noTime' });
  expect(await releaseFor(max, project)).toMatchObject({ status: 'approved', actions: [] });
  await apply(lea, project);
  await move(nia, sent, 'rejected', { reason: 'placeFilled' });
  expect(await approvalState()).toBeNull();
});

test('a refusal needs a reason, and frees the place', async () => {
  const { project, sent } = await awaitingRelease(lea);
  await expect(decide(max, project, 'REJECT')).rejects.toThrow('reasonNeeded');
  await decide(max, project, 'REJECT', { reason: 'neededInTeam', comment: 'Next quarter.' });
  expect(await lea.call(getApplication, sent)).toMatchObject({
    state: 'rejected',
    approvalState: 'REJECTED',
  });
  expect((await newsOf(lea, project)).at(-1)).toBe('Max did not release you for X');
  expect((await nia.call(getProject, project)).placesTaken).toBe(0);
  expect((await max.call(listReleases, { status: 'rejected' })).items).toMatchObject([
    { reason: 'neededInTeam', comment: 'Next quarter.', decidedBy: { name: 'Max' } },
  ]);
});

test('only the direct manager decides, and a marketplace admin only for someone who has none', async () => {
  const { project } = await awaitingRelease(lea);
  const { id } = await releaseFor(max, project);
  for (const person of [lea, kim, nia, head, recruiter]) {
    expect(await releaseFor(person, project)).toBeUndefined();
    expect(await person.refusal(decideRelease, { id, action: 'APPROVE' })).toBe('notFound');
  }

  const { project: heads } = await awaitingRelease(head);
  expect(await newsOf(recruiter, heads)).toEqual(['Head needs your release for X']);
  await decide(recruiter, heads, 'APPROVE');
  expect(await stateIn(head, heads)).toBe('approved');
});

test('when the manager leaves, a waiting request passes to the marketplace admins', async () => {
  const [boss, report] = [await org.person('Bo'), await org.person('Ray')];
  await updatePerson(org.ctx, report.id, { managerId: boss.id });
  const { project } = await awaitingRelease(report);
  await updatePerson(org.ctx, boss.id, { status: 'left' });
  await vi.waitUntil(async () => (await newsOf(recruiter, project)).length > 0, 30_000);
  await decide(recruiter, project, 'APPROVE');
  expect(await stateIn(report, project)).toBe('approved');
});

test('a marketplace admin does not release themselves', async () => {
  const { project } = await awaitingRelease(recruiter);
  const { id } = await releaseFor(org.admin, project);
  expect(await recruiter.refusal(decideRelease, { id, action: 'APPROVE' })).toBe('notFound');
  expect(await newsOf(recruiter, project)).not.toContain('Rita needs your release for X');
});

test('a request ends with its application', async () => {
  const [withdrawn, closed] = [await awaitingRelease(lea), await awaitingRelease(lea)];
  await move(lea, withdrawn.sent, 'withdrawn', { reason: 'badTiming' });
  await nia.call(setProjectStatus, { id: closed.project.id, status: 'closed' });
  for (const { project } of [withdrawn, closed]) {
    expect(await releaseFor(max, project)).toMatchObject({ status: 'withdrawn', reason: null });
    expect(await newsOf(max, project)).toEqual([]);
  }
});

test('a waiting request follows a change of manager, and an answered one does not', async () => {
  const [{ project }, answered] = [await awaitingRelease(kim), await awaitingRelease(kim)];
  await decide(max, answered.project, 'APPROVE');
  await updatePerson(org.ctx, kim.id, { managerId: head.id });
  expect(await releaseFor(max, project)).toBeUndefined();
  expect(await releaseFor(head, answered.project)).toBeUndefined();
  await vi.waitUntil(async () => (await newsOf(head, project)).length > 0, 30_000);
  expect(await newsOf(max, project)).toEqual([]);
  await decide(head, project, 'APPROVE');
  expect(await stateIn(kim, project)).toBe('approved');
});
