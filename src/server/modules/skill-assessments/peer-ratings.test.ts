import { beforeAll, beforeEach, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import * as contract from '#contract/skill-assessments.ts';
import { listMySkills } from '#contract/skills.ts';
import { mergeSkill, removeLevel } from '#contract/taxonomy-editing.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { ask, assessed, inAWeek, rate, waitingFrom } from '#testing/ratings.ts';
import { releaseWaitingRatings } from './release-ratings.ts';

const peerNames = ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];
let org, admin, sql, python, ids, peers, boss, lea, leaName;
let count = 0;

beforeAll(async () => {
  org = await newOrganisation();
  await org.set({ sessionHours: 720 });
  [sql, python] = await org.skills(['SQL', 'Python']);
  ids = [];
  for (const name of [...peerNames, 'Max']) ids.push((await org.person(name)).id);
});

async function signIn() {
  peers = [];
  for (const id of ids) peers.push(await org.signedIn(id));
  boss = peers.pop();
  admin = await org.signedIn(org.admin.id);
  lea = await org.signedIn(lea.id);
}

async function passHours(hours) {
  org.clock.set(new Date(org.clock.now().getTime() + hours * 3_600_000));
  await signIn();
}

beforeEach(async () => {
  leaName = `Lea${(count += 1)}`;
  lea = await org.person(leaName);
  await signIn();
  await updatePerson(org.ctx, lea.id, { managerId: boss.id });
});

/** All that the person, their manager and an administrator can read about the person's levels. */
const everythingSeen = async () => ({
  assessment: await lea.call(contract.getOwnAssessment),
  received: await lea.call(contract.listReceivedRatings),
  skills: await lea.call(listMySkills),
  inbox: await lea.inbox(),
  review: await boss.call(contract.getReview, { personId: lea.id }),
  matrix: await boss.call(contract.getSkillMatrix, { skills: 'held' }),
  audit: (await admin.call(listAuditEntries)).total,
});

test('two ratings change nothing that anyone sees, and the third gives their average, rounded down', async () => {
  const [ann, ben, cy] = peers;
  await lea.call(contract.assessOwnSkills, { ratings: [{ skillId: sql, level: 1 }] });
  await ask(org, lea, [ann, ben, cy], [sql, python], { message: 'Be frank.' });
  expect((await ann.inbox())[0]).toBe(`${leaName} asks you to rate their skills`);
  expect((await org.mailTo('ann@example.com')).text).toMatch(/Due by the end of .*UTC[^]*Be frank/);

  const before = await everythingSeen();
  await rate(ann, lea, 3);
  await rate(ben, lea, 3);
  expect(await everythingSeen()).toEqual(before);
  expect(await ann.inbox()).toEqual([]);

  const { id } = await waitingFrom(lea, cy);
  await cy.call(contract.ratePeer, { id, ratings: [{ skillId: sql, level: 2 }] });
  expect(await assessed(lea, sql)).toMatchObject({
    selfLevel: 1,
    peerLevel: 2,
    peerCount: 3,
    level: 2,
    isVerified: true,
  });
  expect(await assessed(lea, python)).toBeUndefined();
  expect((await lea.call(contract.listReceivedRatings)).items).toMatchObject([
    { role: 'peer', level: 2, peerCount: 3, manager: null },
  ]);
  expect(await lea.inbox()).toEqual(['Your peers’ average is in for some of your skills']);

  expect((await cy.call(contract.listSentRatings)).items).toMatchObject([
    { person: { id: lea.id }, skill: { id: sql }, level: 2 },
  ]);
  const double = await org.signedIn(org.admin.id);
  await double.call(startActing, { personId: cy.id, type: 'impersonation' });
  expect(await double.refusal(contract.listSentRatings)).toBe('notWhileActing');
});

test('an average never moves by fewer than three ratings, nor by one newcomer among repeats', async () => {
  const [ann, ben, cy, di, ed, flo] = peers;
  async function round(raters, level) {
    await ask(org, lea, raters, [sql]);
    for (const rater of raters) await rate(rater, lea, level);
    const { peerLevel, peerCount } = await assessed(lea, sql);
    return [peerLevel, peerCount];
  }
  expect(await round([ann, ben, cy], 2)).toEqual([2, 3]);
  for (const level of [1, 1, 1]) expect(await round([ann], level)).toEqual([2, 3]);
  expect(await round([ann, ben, di], 3)).toEqual([2, 3]);
  expect(await round([cy], 3)).toEqual([3, 3]);
  expect(await round([ed], 1)).toEqual([3, 3]);
  expect(await round([flo], 1)).toEqual([2, 6]);
});

test('the average waits for all who are asked, until they answer or are late', async () => {
  const [ann, ben, cy, di, ed] = peers;
  await ask(org, lea, [ann, ben, cy, di, ed, boss], [sql]);
  for (const rater of [ann, ben, cy]) await rate(rater, lea, 2);
  await di.call(contract.declineRating, { id: (await waitingFrom(lea, di)).id, reason: 'New' });
  expect(await lea.inbox()).toEqual(['Di declined to rate your skills']);
  await releaseWaitingRatings.run(org.ctx);
  expect(await assessed(lea, sql)).toBeUndefined();

  await passHours(1);
  const ratings = [{ skillId: sql, level: 1 }];
  await boss.call(contract.reviewSkills, { personId: lea.id, ratings });
  await passHours(9 * 24);
  await releaseWaitingRatings.run(org.ctx);
  // The peers rated before the manager did, however late their average came.
  expect(await assessed(lea, sql)).toMatchObject({ peerLevel: 2, peerCount: 3, level: 1 });

  const [{ invitations }] = (await lea.call(contract.listSentRequests)).items;
  expect(invitations.slice(3)).toMatchObject([
    { rater: { name: 'Di' }, status: 'rejected', reason: 'New', actions: [] },
    { rater: { name: 'Ed' }, status: 'pending', isOverdue: true },
    { rater: { name: 'Max' }, status: 'completed', role: 'manager' },
  ]);
  await rate(ed, lea, 1);
  expect(await assessed(lea, sql)).toMatchObject({ peerLevel: 2, peerCount: 3 });
});

test('the last answers, given at the same moment, make one average', async () => {
  await ask(org, lea, peers, [sql]);
  await Promise.all(peers.map((rater) => rate(rater, lea, 3)));
  expect(await assessed(lea, sql)).toMatchObject({ peerLevel: 3, peerCount: 6 });
  expect(await lea.inbox()).toHaveLength(1);
});

test('a rater is reminded once a day, and no more once the request is taken back', async () => {
  const [ann, ben] = peers;
  await ask(org, lea, [ann], [sql]);
  const { id } = await waitingFrom(lea, ann);
  const actions = async () =>
    (await lea.call(contract.listSentRequests)).items[0].invitations[0].actions;

  await lea.call(contract.remindRater, { id });
  expect((await ann.inbox())[0]).toContain(`${leaName} is still waiting`);
  expect(await lea.refusal(contract.remindRater, { id })).toBe('remindedToday');
  expect(await actions()).toEqual(['withdraw']);
  expect(await ben.refusal(contract.remindRater, { id })).toBe('notFound');
  await passHours(24);
  expect(await actions()).toEqual(['remind', 'withdraw']);
  await lea.call(contract.remindRater, { id });

  await lea.call(contract.withdrawInvitation, { id });
  expect((await peers[0].inbox()).join()).not.toContain(leaName);
  expect(await lea.refusal(contract.remindRater, { id })).toBe('ratingRequestClosed');
  expect(await peers[0].refusal(contract.declineRating, { id })).toBe('ratingRequestClosed');
});

test('requests and answers that make no sense are refused by their cause', async () => {
  const [ann, ben] = peers;
  const gone = await org.person('Gone');
  await updatePerson(org.ctx, gone.id, { status: 'left' });
  const asking = (changes) =>
    lea.refusal(contract.askForRatings, {
      raterIds: [ann.id],
      skillIds: [sql],
      dueDate: inAWeek(org),
      ...changes,
    });
  expect(await asking({ raterIds: [ann.id, lea.id] })).toBe('ownSkills');
  expect(await asking({ raterIds: [ann.id, ann.id] })).toBe('invalidInput raterIds repeated');
  expect(await asking({ raterIds: [gone.id] })).toBe('invalidInput raterIds hasLeft');
  expect(await asking({ skillIds: [999_999] })).toBe('invalidInput skillIds unknownItem');
  expect(await asking({ dueDate: '2020-01-01' })).toBe('invalidInput dueDate dateInPast');
  expect(await asking({ dueDate: '2040-01-01' })).toBe('dueTooLate');
  expect(await asking({ raterIds: [ann.id, boss.id] })).toBe('not refused');
  expect(await asking({})).toBe('raterAlreadyAsked');
  const offered = (await lea.call(contract.listPossibleRaters)).items.map(({ id }) => id);
  expect(offered).toContain(ben.id);
  expect([ann, boss, lea, gone].filter(({ id }) => offered.includes(id))).toEqual([]);

  const { id } = await waitingFrom(lea, ann);
  const rating = (rater, skillId, level, invitation = id) =>
    rater.refusal(contract.ratePeer, { id: invitation, ratings: [{ skillId, level }] });
  expect(await rating(lea, sql, 3)).toBe('notFound');
  expect(await ben.refusal(contract.getReceivedRequest, { id })).toBe('notFound');
  expect(await rating(ann, python, 3)).toBe('skillNotRequested');
  expect(await rating(ann, sql, 4)).toBe('invalidInput ratings unknownLevel');
  expect(await rating(boss, sql, 3, (await waitingFrom(lea, boss)).id)).toBe('ratesAsManager');
  expect(await rating(ann, sql, 3)).toBe('not refused');
  expect(await rating(ann, sql, 1)).toBe('ratingRequestClosed');
});

test('merging skills keeps requests and ratings, and counts each peer once', async () => {
  const [ann, ben, cy] = peers;
  const [sheets, excel] = await org.skills(['Spreadsheets', 'Excel']);
  await ask(org, lea, [ann, ben, cy], [sheets, excel]);
  await rate(ann, lea, 2);
  await rate(ben, lea, 2);
  await admin.call(mergeSkill, { id: excel, intoId: sheets });
  expect((await waitingFrom(lea, cy)).request.skills).toMatchObject([{ id: sheets }]);
  await rate(cy, lea, 3);
  expect(await assessed(lea, sheets)).toMatchObject({ peerLevel: 2, peerCount: 3 });
});

// Last, since it changes the organisation's levels.
test('ratings that wait follow a level that is removed', async () => {
  const [ann, ben, cy] = peers;
  await ask(org, lea, [ann, ben, cy], [python]);
  await rate(ann, lea, 2);
  await rate(ben, lea, 3);
  await admin.call(removeLevel, { level: 2, intoLevel: 3, version: 1 });
  await rate(cy, lea, 2);
  expect(await assessed(lea, python)).toMatchObject({ peerLevel: 2, peerCount: 3 });
});
