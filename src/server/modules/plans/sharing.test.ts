import { beforeEach, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAssignments, listMyAssignments, withdrawAssignment } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import * as checkins from '#contract/checkins.ts';
import { pathFields } from '#contract/endpoint.ts';
import { endMentorship } from '#contract/mentorships.ts';
import { listOutbox } from '#contract/notifications.ts';
import * as plans from '#contract/plans.ts';
import { offer, pairUp } from '#testing/mentorship.ts';
import { newPlanning, skillIn } from '#testing/plans.ts';
import { apply, postProject } from '#testing/projects.ts';

let world, org, lea, max, skill, card, plan;
beforeEach(async () => {
  world = await newPlanning();
  ({ org, lea, max, skill } = world);
  plan = await world.plan(world.analyst);
  card = await world.teach('SQL', 10, 'SQL 2');
});

const share = async (person) =>
  (await lea.call(plans.sharePlan, { id: plan.id, personId: person.id })).conversationId;
const content = () => ({ roleId: world.analyst, skillId: skill.SQL, cardId: card.id });
const contentState = async () => skillIn(await plan.read(), 'SQL').contents[0];

/** How each endpoint that names a plan, or each that names a check-in, answers someone. */
async function answersTo(person, contract, id) {
  const change = { type: 'removeSkill', ...content() };
  const input = { ...content(), id, change, personId: max.id, weeklyMinutes: 60, meetsOn: null };
  Object.assign(input, { itemId: 1, kind: 'note', text: 'x', isDone: true, version: 1 });
  const answers = {};
  for (const endpoint of Object.values(contract))
    if (endpoint.path && pathFields(endpoint).includes('id'))
      answers[endpoint.name] = await person.refusal(endpoint, input);
  return answers;
}
const distinct = (answers) => [...new Set(Object.values(answers))];

test('a plan that is not shared does not exist for anyone else, or for someone acting as its owner', async () => {
  for (const other of [max, org.admin]) {
    expect(distinct(await answersTo(other, plans, plan.id))).toEqual(['notFound']);
    expect((await other.call(plans.listSharedPlans)).total).toBe(0);
  }
  const borrower = await org.signedIn(org.admin.id);
  await borrower.call(startActing, { personId: lea.id, type: 'impersonation' });
  expect(distinct(await answersTo(borrower, plans, plan.id))).toEqual(['notWhileActing']);
  expect(await borrower.refusal(plans.listPlans)).toBe('notWhileActing');
  for (const other of [world.head, world.kim, lea])
    expect(await lea.refusal(plans.sharePlan, { id: plan.id, personId: other.id })).toBe(
      'planNotShareable',
    );
});

test('a shared plan can be read and not changed, hides applications, and leaves no trace for administrators', async () => {
  const project = await postProject(world.nia, { skillDetails: [{ id: skill.SQL }] });
  await plan.change({ type: 'addCompanion', list: 'projects', id: project.id });
  await apply(lea, project);
  const closed = await world.teach('Closed', 10, 'Charts 2', {
    audience: 'chosen',
    personIds: [lea.id],
  });
  await plan.change({ type: 'addContent', skillId: skill.Charts, cardId: closed.id });

  const audited = async () => (await org.admin.call(listAuditEntries)).total;
  const before = await audited();
  await share(max);
  expect(await audited()).toBe(before);
  const { items: mails } = await org.admin.call(listOutbox, { q: 'max@example.com' });
  expect(mails.map(({ subject }) => subject)).toEqual([expect.not.stringMatching(/Lea|Analyst/)]);

  const seen = await plan.read(max);
  expect(seen).toMatchObject({ isShared: true, actions: ['recommend', 'assign'] });
  expect(seen.steps[0].projects).toMatchObject([{ applicationState: null }]);
  expect((await plan.read()).steps[0].projects[0].applicationState).not.toBeNull();
  expect(skillIn(seen, 'Charts').contents).toMatchObject([{ card: null }]);

  const answers = Object.entries(await answersTo(max, plans, plan.id));
  expect(Object.fromEntries(answers.filter(([, answer]) => answer !== 'forbidden'))).toEqual({
    getDevelopmentPlan: 'not refused',
    findPlanContent: 'not refused',
    suggestPlanContent: 'not refused',
  });
  expect((await max.call(plans.listSharedPlans, { personId: lea.id })).total).toBe(1);
  expect(await world.head.refusal(plans.getDevelopmentPlan, plan)).toBe('notFound');
});

test('content is recommended, added, removed, assigned, withdrawn and completed', async () => {
  await share(max);
  const suggestion = { id: plan.id, ...content() };
  await max.call(plans.suggestPlanContent, suggestion);
  expect(await contentState()).toMatchObject({ status: 'RECOMMENDED', by: { name: 'Max' } });
  expect(await lea.inbox()).toEqual(['Something was recommended for your development plan']);
  expect((await plan.read()).minutesLeft).toBe(0);

  await plan.change({ type: 'addContent', ...content() });
  expect(await contentState()).toMatchObject({ status: 'ADDED', by: { name: 'Max' } });
  expect((await plan.read()).minutesLeft).toBe(10);
  expect(await max.refusal(plans.suggestPlanContent, suggestion)).toBe('planHasContent');
  await plan.change({ type: 'removeContent', ...content() });
  expect((await contentState()).status).toBe('REMOVED');

  // A refused assignment leaves the plan as it was.
  const late = { ...suggestion, assignment: { dueDate: '2001-01-01' } };
  expect(await max.refusal(plans.suggestPlanContent, late)).toBe('invalidInput dueDate dateInPast');
  expect((await contentState()).status).toBe('REMOVED');

  await max.call(plans.suggestPlanContent, { ...suggestion, assignment: { priority: 'optional' } });
  expect((await contentState()).status).toBe('ASSIGNED');
  expect((await lea.call(listMyAssignments)).items).toMatchObject([{ card: { id: card.id } }]);
  expect(await plan.refusal({ type: 'removeContent', ...content() })).toBe('planContentAssigned');
  await max.call(withdrawAssignment, (await max.call(listAssignments)).items[0]);
  expect((await contentState()).status).toBe('RECOMMENDED');

  await world.complete(card);
  expect((await contentState()).status).toBe('COMPLETED');
});

test('a mentor recommends but cannot assign, and a share ends with the mentorship or the reporting line', async () => {
  const nia = await offer(world.nia, { [skill.SQL]: 3 });
  const id = await pairUp(lea, nia);
  await share(nia);
  await share(max);
  const seen = await plan.read(nia);
  expect(seen.actions).toEqual(['recommend']);
  expect(seen.sharedActionPlans).toMatchObject([{ person: { name: 'Nia' }, relation: 'mentor' }]);
  const assigning = { id: plan.id, ...content(), assignment: {} };
  expect(await nia.refusal(plans.suggestPlanContent, assigning)).toBe('forbidden');

  await nia.call(endMentorship, { id });
  await org.importPeople('id,manager\nLea,Head');
  for (const other of [nia, max, world.head])
    expect(await other.refusal(plans.getDevelopmentPlan, plan)).toBe('notFound');
  expect((await plan.read()).sharedActionPlans).toMatchObject([
    { person: { name: 'Head' }, relation: 'manager', isShared: false, conversationId: null },
    { person: { name: 'Max' }, relation: null, isShared: false },
    { person: { name: 'Nia' }, relation: null, isShared: false },
  ]);
});

test('a check-in belongs to its two people, and closes and opens with the share', async () => {
  const id = await share(max);
  const add = async (who, kind, more) => ({
    id,
    itemId: (await who.call(checkins.addCheckinItem, { id, kind, text: kind, ...more })).id,
  });
  const topic = await add(lea, 'agenda');
  const action = await add(lea, 'action', { assigneeId: max.id, dueOn: '2040-01-01' });
  const note = await add(max, 'note');
  await max.call(checkins.tickCheckinItem, { ...action, isDone: true });
  await max.call(checkins.setCheckinDay, { id, meetsOn: '2040-02-02' });
  await max.call(checkins.updateCheckinItem, { ...note, text: 'Agreed.', version: 1 });
  await lea.call(checkins.removeCheckinItem, topic);
  expect(await lea.call(checkins.getCheckin, { id })).toMatchObject({
    partner: { name: 'Max' },
    meetsOn: '2040-02-02',
    items: [{ assigneeId: max.id, dueOn: '2040-01-01', isDone: true }, { text: 'Agreed.' }],
  });
  expect(await lea.inbox()).toEqual(['Your check-in has something new']);

  const edit = { ...note, text: 'No.', version: 1 };
  expect(await max.refusal(checkins.updateCheckinItem, edit)).toBe('editConflict');
  expect(await lea.refusal(checkins.updateCheckinItem, { ...edit, version: 2 })).toBe('forbidden');
  expect(await lea.refusal(checkins.removeCheckinItem, note)).toBe('forbidden');
  await expect(add(lea, 'action', { assigneeId: world.kim.id })).rejects.toThrow(/assigneeId/);
  for (const other of [world.head, org.admin])
    expect(distinct(await answersTo(other, checkins, id))).toEqual(['notFound']);

  await lea.call(plans.unsharePlan, { id: plan.id, personId: max.id });
  expect(distinct(await answersTo(max, checkins, id))).toEqual(['notFound']);
  expect(await max.refusal(plans.getDevelopmentPlan, plan)).toBe('notFound');
  const { getCheckin, ...changes } = await answersTo(lea, checkins, id);
  expect([getCheckin, ...distinct(changes)]).toEqual(['not refused', 'checkinClosed']);

  expect(await share(max)).toBe(id);
  expect((await max.call(checkins.getCheckin, { id })).items).toHaveLength(2);
});
