import { beforeAll, describe, expect, test, vi } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { pathFields } from '#contract/endpoint.ts';
import { getMentor, getMentorshipSetup, pauseMentoring } from '#contract/mentors.ts';
import * as pairs from '#contract/mentorships.ts';
import { listNotifications, listOutbox } from '#contract/notifications.ts';
import { peopleCalled, travel } from '#testing/classes.ts';
import { asking, offer, pairUp } from '#testing/mentorship.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { closeStale } from './follow-changes.ts';

const { acceptMentorship, endMentorship, getMentorship, listMentorships, requestMentorship } =
  pairs;

const meeting = { title: 'Talk', timeZone: 'UTC', day: '2025-06-02', from: '09:00', to: '10:00' };

describe('in one organisation', () => {
  let org, sql, python;
  const mentorCalled = async (name, fields = {}) =>
    offer(await org.person(name), { [sql]: 3 }, fields);

  beforeAll(async () => {
    org = await newOrganisation();
    [sql, python] = await org.skills(['SQL', 'Python']);
  });

  test('a request is accepted and ends with feedback from each side', async () => {
    const { lists } = await org.admin.call(getMentorshipSetup);
    const [duration, otherDuration] = lists.durations.map(({ id }) => id);
    const mia = await mentorCalled('Mia', { durations: [duration] });
    const kim = await org.person('Kim');
    for (const [fields, refusal] of [
      [{ message: ' ' }, 'invalidInput message required'],
      [{ skills: [python] }, 'invalidInput skills notOfferedByMentor'],
      [{ duration: otherDuration }, 'invalidInput duration notOfferedByMentor'],
      [{ type: duration }, 'invalidInput type notOfferedByMentor'],
      [{ mentorId: org.admin.id }, 'notFound'],
    ])
      expect(await kim.refusal(requestMentorship, asking(mia, fields))).toBe(refusal);
    expect(await mia.refusal(requestMentorship, asking(mia))).toBe('ownMentor');

    const { id } = await kim.call(requestMentorship, asking(mia, { skills: [sql], duration }));
    expect(await kim.refusal(requestMentorship, asking(mia))).toBe('mentorAlreadyAsked');
    expect((await mia.call(listNotifications)).items).toMatchObject([
      { detail: 'Kim is waiting for your answer.', path: `/career/mentorship/mine/${id}` },
    ]);
    expect(await mia.call(getMentorship, { id })).toMatchObject({
      side: 'mentor',
      partner: { name: 'Kim' },
      skills: [{ name: 'SQL' }],
      duration: { name: 'One conversation' },
      actions: ['accept', 'decline'],
    });

    await mia.call(acceptMentorship, { id, reply: 'Gladly.' });
    expect(await kim.call(getMentor, mia)).toMatchObject({
      freePlaces: 1,
      mayRequest: false,
      mentorship: { id, state: 'active' },
    });
    expect(await kim.refusal(endMentorship, { id, comment: 'Fine' })).toBe(
      'invalidInput rating required',
    );
    await kim.call(endMentorship, { id, rating: 5, comment: 'It helped.' });
    expect((await mia.call(listMentorships)).items).toMatchObject([{ actions: ['giveFeedback'] }]);
    await mia.call(pairs.giveMentorshipFeedback, { id, rating: 4 });
    expect(await mia.refusal(pairs.giveMentorshipFeedback, { id, rating: 1 })).toBe(
      'mentorshipFeedbackGiven',
    );

    const ended = await kim.call(getMentorship, { id });
    expect(ended).toMatchObject({ reply: 'Gladly.', closedBy: 'mentee', actions: [] });
    expect(ended.feedback).toEqual([
      { side: 'mentee', rating: 5, comment: 'It helped.' },
      { side: 'mentor', rating: 4, comment: '' },
    ]);
    expect(await kim.call(getMentor, mia)).toMatchObject({ freePlaces: 2, mayRequest: true });
    expect(await mia.inbox()).toEqual(['Your mentorship has ended']);
    expect(await kim.inbox()).toEqual([
      'You have feedback on your mentorship',
      'Your mentorship request was accepted',
    ]);
  });

  test('in each state, each side may do just what it is offered', async () => {
    const people = { mentor: await mentorCalled('Ned'), mentee: await org.person('Lee') };
    const steps = {
      accept: acceptMentorship,
      decline: pairs.declineMentorship,
      withdraw: pairs.withdrawMentorship,
      edit: pairs.addMentorshipNote,
      end: endMentorship,
      giveFeedback: pairs.giveMentorshipFeedback,
    };
    const take = (side, action, id) =>
      people[side].refusal(steps[action], {
        id,
        text: 'A note',
        rating: action === 'giveFeedback' ? 3 : undefined,
      });
    async function expectOnly(id, state, allowed) {
      for (const side of ['mentor', 'mentee']) {
        const actions = allowed[side] ?? [];
        for (const action of Object.keys(steps).filter((name) => !actions.includes(name)))
          expect(await take(side, action, id)).toMatch(/^(forbidden|request|mentorshipNot)/);
        expect(await people[side].call(getMentorship, { id })).toMatchObject({ state, actions });
      }
    }

    for (const [side, action, state] of [
      ['mentor', 'decline', 'declined'],
      ['mentee', 'withdraw', 'withdrawn'],
    ]) {
      const { id } = await people.mentee.call(requestMentorship, asking(people.mentor));
      await expectOnly(id, 'requested', { mentor: ['accept', 'decline'], mentee: ['withdraw'] });
      await take(side, action, id);
      await expectOnly(id, state, {});
    }
    const id = await pairUp(people.mentee, people.mentor);
    await expectOnly(id, 'active', { mentor: ['edit', 'end'], mentee: ['edit', 'end'] });
    await take('mentor', 'end', id);
    await expectOnly(id, 'ended', { mentor: ['giveFeedback'], mentee: ['giveFeedback'] });
  });

  test('simultaneous acceptances never take more places than there are', async () => {
    const pat = await mentorCalled('Pat');
    const mentees = await peopleCalled(org, 'A', 'B', 'C', 'D', 'E', 'F');
    const requests = [];
    for (const mentee of mentees) requests.push(await mentee.call(requestMentorship, asking(pat)));
    const outcomes = await Promise.all(requests.map((one) => pat.refusal(acceptMentorship, one)));
    expect(outcomes.filter((outcome) => outcome === 'not refused')).toHaveLength(2);
    expect(outcomes.filter((outcome) => outcome === 'noPlaceForMentee')).toHaveLength(4);
    expect(await org.admin.refusal(requestMentorship, asking(pat))).toBe('mentorFull');

    // Both people end it at once, which frees one place.
    const index = outcomes.indexOf('not refused');
    await Promise.all([pat, mentees[index]].map((one) => one.send(endMentorship, requests[index])));
    expect((await org.admin.call(getMentor, pat)).freePlaces).toBe(1);
    expect((await pat.call(listMentorships, { status: 'active' })).total).toBe(1);
    expect((await pat.call(listMentorships, { status: 'requested' })).total).toBe(4);
    expect((await pat.call(listMentorships, { side: 'mentee' })).total).toBe(0);
  });

  test('a paused mentor cannot be asked, and five requests can wait', async () => {
    const sam = await org.person('Sam');
    const many = [];
    for (const name of ['M1', 'M2', 'M3', 'M4', 'M5', 'M6']) many.push(await mentorCalled(name));
    const [first] = many;
    await first.call(pauseMentoring, { isPaused: true });
    expect(await sam.refusal(requestMentorship, asking(first))).toBe('mentorPaused');
    await first.call(pauseMentoring, { isPaused: false });
    const outcomes = await Promise.all(
      many.map((mentor) => sam.refusal(requestMentorship, asking(mentor))),
    );
    expect(outcomes.filter((outcome) => outcome !== 'not refused')).toEqual([
      'tooManyMentorsAsked',
    ]);
  });

  test('nobody but its two people sees a mentorship', async () => {
    await org.importPeople('id,name,email,manager_id\n1,Boss,,\n2,Zelda,zelda@example.com,1');
    const [boss, zelda] = [await org.employee('1'), await org.employee('2')];
    const quentin = await mentorCalled('Quentin');
    const audited = async () => (await org.admin.call(listAuditEntries)).total;
    const before = await audited();
    const id = await pairUp(zelda, quentin);
    const input = { ...meeting, id, text: 'Secret', rating: 3, isDone: true, version: 1 };
    Object.assign(input, {
      goalId: (await zelda.call(pairs.addMentorshipGoal, input)).id,
      noteId: (await zelda.call(pairs.addMentorshipNote, input)).id,
      meetingId: (await zelda.call(pairs.addMentorshipMeeting, input)).id,
    });
    expect(await audited()).toBe(before);
    const { items: mails } = await org.admin.call(listOutbox);
    expect(mails.map(({ subject }) => subject).join()).toMatch(/^(?!.*(Zelda|Quentin)).*accepted/);

    const borrower = await org.signedIn(org.admin.id);
    await borrower.call(startActing, { personId: zelda.id, type: 'impersonation' });
    const ownId = await pairUp(boss, quentin);
    for (const endpoint of Object.values(pairs)) {
      expect(await borrower.refusal(endpoint, input)).toBe('notWhileActing');
      if (pathFields(endpoint).length === 0) continue;
      for (const other of [boss, org.admin])
        expect(await other.refusal(endpoint, input)).toBe('notFound');
    }
    // Nor is a part of it reached through another mentorship.
    for (const endpoint of Object.values(pairs).filter((one) => pathFields(one).length > 1))
      expect(await boss.refusal(endpoint, { ...input, id: ownId })).toBe('notFound');
    expect((await borrower.call(getMentor, quentin)).mentorship).toBeNull();
    expect((await org.admin.call(listMentorships)).total).toBe(0);
  });
});

test('what a leaver had open is closed, and a request lapses after 30 days', async () => {
  const org = await newOrganisation();
  const [skill] = await org.skills(['SQL']);
  const importWith = (status) =>
    org.importPeople(`id,name,status\n1,Mia,${status}\n2,Ned,active\n3,Kim,active\n4,Lee,active`);
  await importWith('active');
  const mia = await offer(await org.employee('1'), { [skill]: 3 });
  const ned = await offer(await org.employee('2'), { [skill]: 3 });
  const [kim, lee] = [await org.employee('3'), await org.employee('4')];
  const id = await pairUp(kim, mia);
  await kim.call(pairs.addMentorshipMeeting, { ...meeting, id });
  await pairUp(mia, ned);
  const toMia = await lee.call(requestMentorship, asking(mia));
  const toNed = await lee.call(requestMentorship, asking(ned));

  await importWith('left');
  await vi.waitUntil(async () => (await kim.call(getMentorship, { id })).closedAt, 60_000);
  await closeStale.run(org.ctx, undefined);
  expect(await kim.call(getMentorship, { id })).toMatchObject({
    state: 'ended',
    closedBy: null,
    partner: { hasLeft: true },
    meetings: [{ state: 'cancelled' }],
  });
  expect((await lee.call(getMentorship, toMia)).state).toBe('lapsed');
  expect(await lee.inbox()).toEqual([expect.stringContaining('your colleague has left')]);
  expect((await lee.call(getMentor, ned)).freePlaces).toBe(2);
  expect(await lee.refusal(getMentor, mia)).toBe('notFound');
  await importWith('active');
  expect(await lee.refusal(requestMentorship, asking(mia))).toBe('mentorPaused');

  const { answerBy } = await lee.call(getMentorship, toNed);
  for (const [early, state] of [
    [1000, 'requested'],
    [0, 'lapsed'],
  ]) {
    await travel(org, new Date(Date.parse(answerBy) - early).toISOString(), lee);
    await closeStale.run(org.ctx, undefined);
    expect((await lee.call(getMentorship, toNed)).state).toBe(state);
  }
  expect((await lee.inbox())[0]).toContain('has lapsed');
});
