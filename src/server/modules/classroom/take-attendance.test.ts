import { beforeAll, beforeEach, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { listAuditEntries } from '#contract/audit.ts';
import * as classes from '#contract/classes.ts';
import { acknowledgeCard } from '#contract/gates.ts';
import { completeCard, getProgress, startCard } from '#contract/learning.ts';
import { voidCompletion } from '#contract/records.ts';
import { exportRoster, listRoster, markAttendance, markRemaining } from '#contract/rosters.ts';
import { startOfTest } from '#testing/app.ts';
import { republish } from '#testing/cards.ts';
import { morningOf, newClass, newCourse, peopleCalled, travel } from '#testing/classes.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { remindOfClasses } from './remind.ts';

const { bookClass, cancelClass, getClass, launchClass, listClasses, updateClass } = classes;

let org, kim, lee, max, tom, day;
let days = 9;
beforeAll(async () => {
  org = await newOrganisation();
  [kim, lee, max, tom] = await peopleCalled(org, 'Kim', 'Lee', '=Max', 'Tom');
});
beforeEach(() => {
  org.clock.set(startOfTest);
  day = `2025-03-${(days += 1)}`;
});

async function classOf(card, people, fields = {}) {
  const details = { meetings: [morningOf(day)], instructorIds: [tom.id], ...fields };
  const held = await newClass(org, card, details);
  for (const person of people) await person.call(bookClass, { classId: held.classId });
  const mark = ({ id }, attendance, score) => ({
    classId: held.classId,
    personId: id,
    attendance,
    score,
  });
  return { ...held, mark };
}
const at = (time) => travel(org, `${day}T${time}:00Z`, kim, lee, max, tom);

test('an instructor from outside the audience takes attendance, which completes the course and its pathway', async () => {
  const personIds = [kim.id, lee.id, max.id];
  const card = await newCourse(org, 'Knots', { audience: 'chosen', personIds });
  const pathway = await org.card({
    cardType: 'pathways',
    outline: { sections: [{ items: [{ cardId: card.id }] }] },
  });
  await kim.call(startCard, { id: pathway.id });
  const held = await classOf(card, [kim, lee, max, org.admin]);
  const { classId, mark } = held;
  expect(await kim.refusal(completeCard, { id: card.id })).toBe('cardNotSelfCompleted');
  expect(await tom.refusal(markAttendance, mark(kim, 'attended'))).toBe('classNotBegun');
  expect((await tom.call(listClasses, { id: card.slug })).card.mayOpen).toBe(false);

  await at('09:00');
  for (const endpoint of [listRoster, exportRoster, markAttendance, markRemaining])
    expect(await kim.refusal(endpoint, mark(lee, 'attended'))).toBe('forbidden');
  expect(await org.admin.refusal(markAttendance, mark(org.admin, 'attended'))).toBe(
    'ownAttendance',
  );
  expect(await org.admin.refusal(markAttendance, mark(tom, 'attended'))).toBe('notOnRoster');

  await tom.call(markAttendance, mark(kim, 'attended', 85));
  await tom.call(markAttendance, mark(lee, 'no_show'));
  expect(await org.admin.call(markRemaining, { classId, attendance: 'attended' })).toEqual({
    count: 1,
  });
  expect(await held.roster()).toEqual([
    '=Max attended completed',
    'Ada Admin booked',
    'Kim attended completed',
    'Lee no_show',
  ]);
  expect(await kim.call(getProgress, { id: card.id })).toMatchObject({ score: 85 });
  expect((await kim.call(getProgress, { id: pathway.id })).state).toBe('completed');
  expect((await tom.send(exportRoster, { classId })).body).toMatch(
    /'=Max,,booked,.*\nKim,,booked,,[^,]+,,attended,85,Tom,2025-03-10T09:00/s,
  );

  // A no-show can be put right, but a completion is a permanent record.
  await tom.call(markAttendance, mark(lee, 'attended'));
  expect((await lee.inbox()).filter((message) => /absent|attendance/.test(message))).toEqual([
    'Your attendance at “Knots” is recorded',
  ]);
  await tom.call(markAttendance, mark(kim, 'attended', 85));
  for (const wrong of [mark(kim, 'no_show'), mark(kim, 'attended', 90), mark(kim, null)])
    expect(await tom.refusal(markAttendance, wrong)).toBe('attendanceGaveCompletion');
  expect((await org.admin.call(listAuditEntries, { action: 'class.attended' })).total).toBe(3);
  expect(
    await org.ctx.db
      .selectFrom('completions')
      .select('source')
      .where('cardId', '=', card.id)
      .execute(),
  ).toEqual(Array.from({ length: 3 }, () => ({ source: 'attended' })));

  expect(await org.admin.refusal(cancelClass, { classId })).toBe('classAttended');
  const postponed = await held.changed({ meetings: [morningOf('2025-04-01')] });
  expect(await org.admin.refusal(updateClass, postponed)).toBe('classMarked');
  const next = await classOf(card, [], { meetings: [morningOf('2025-04-01')] });
  expect(await kim.refusal(bookClass, { classId: next.classId })).toBe('bookerFinished');

  const completions = org.ctx.db.selectFrom('completions').select('id');
  const { id } = await completions
    .where((eb) => eb.and({ cardId: card.id, personId: kim.id }))
    .executeTakeFirst();
  await org.admin.call(voidCompletion, { id, version: 0, reason: 'Marked the wrong Kim' });
  await tom.call(markAttendance, mark(kim, 'no_show'));
  expect(await kim.call(bookClass, { classId: next.classId })).toMatchObject({ state: 'booked' });
});

test('gates keep people from a seat, a promotion and the meeting, and a mark that they hold can be taken back', async () => {
  const [basics, reading] = [await org.card(), await org.card()];
  const acknowledgement = { statement: 'I will work safely.' };
  const gates = { preWorkIds: [reading.id], acknowledgement };
  const card = await newCourse(org, 'Voltage', { gates });
  const meetingUrl = 'https://meet.example.com/1';
  const held = await classOf(card, [max, lee, kim], { capacity: 1, meetingUrl });
  const { classId, mark } = held;

  await kim.call(completeCard, { id: basics.id });
  await republish(org.admin, card, () => ({ gates: { ...gates, prerequisiteIds: [basics.id] } }));
  await max.call(classes.leaveClass, { classId });
  expect(await held.roster()).toEqual(['Kim booked', 'Lee passed_over gate']);
  expect((await lee.inbox())[0]).toMatch(/because a prerequisite or an approval was missing/);
  expect(await lee.refusal(bookClass, { classId })).toBe('prerequisitesPending');

  await at('09:00');
  expect(await kim.refusal(launchClass, { classId })).toBe('preWorkPending');
  await tom.call(markAttendance, mark(kim, 'attended', 70));
  expect((await held.roster())[0]).toBe('Kim attended held');
  await tom.call(markAttendance, mark(kim, 'no_show'));
  await kim.call(completeCard, { id: reading.id });
  expect(await kim.refusal(acknowledgeCard, { id: card.id, ...acknowledgement })).toBe(
    'gateNotDue',
  );

  await tom.call(markAttendance, mark(kim, 'attended', 80));
  await kim.call(acknowledgeCard, { id: card.id, ...acknowledgement });
  expect(await kim.call(getProgress, { id: card.id })).toMatchObject({
    state: 'completed',
    score: 80,
  });
});

test('a late mark frees a later seat, and retraining keeps seats but outdates a class that was already over', async () => {
  const card = await newCourse(org, 'Ladders');
  const first = await classOf(card, [kim, lee]);
  const second = await classOf(card, [], { meetings: [morningOf(day, '15:00', '16:00')] });
  await at('10:00');
  expect(await kim.refusal(bookClass, { classId: second.classId })).toBe('seatUnderWay');
  await at('12:00');
  for (const person of [kim, lee]) await person.call(bookClass, { classId: second.classId });
  await remindOfClasses.run(org.ctx, undefined);
  expect(await tom.inbox()).toContain('Please take attendance for your class of “Ladders”');
  expect((await tom.call(classes.listMyClasses)).items).toContainEqual(
    expect.objectContaining({ id: first.classId, actions: ['roster', 'mark'] }),
  );
  await at('12:30');
  await tom.call(markAttendance, first.mark(kim, 'attended'));
  expect((await kim.call(getProgress, { id: card.id })).completedAt).toBe(`${day}T12:00:00.000Z`);
  await expect.poll(() => second.roster(), { timeout: 30_000 }).toEqual(['Lee booked']);

  await at('13:00');
  await republish(org.admin, card, () => ({ change: 'retraining', changeNote: 'New rules' }));
  await tom.call(markAttendance, first.mark(lee, 'attended'));
  expect(await first.roster()).toEqual(['Kim attended completed', 'Lee attended outdated']);
  await kim.call(bookClass, { classId: second.classId });

  await at('15:00');
  await tom.call(markRemaining, { classId: second.classId, attendance: 'attended' });
  expect(await second.roster()).toEqual(['Kim attended completed', 'Lee attended completed']);
});

test('the meeting link goes only to those with a seat and to instructors, and only around the meeting', async () => {
  const card = await newCourse(org, 'Online');
  const meetingUrl = 'https://meet.example.com/räume/1';
  const { classId } = await classOf(card, [kim, lee], { meetingUrl, capacity: 1 });
  const launch = async (person, headers) => {
    const response = await person.send(launchClass, { classId }, headers);
    return response.statusCode === 303 ? response.headers.location : response.json().code;
  };
  const link = 'https://meet.example.com/r%C3%A4ume/1';
  const asPage = { accept: 'text/html' };

  await at('08:44');
  expect(await launch(kim)).toBe('meetingNotOpen');
  expect(await launch(kim, asPage)).toBe(`/insights/${card.slug}/vilt/view?refused=meetingNotOpen`);
  await at('08:45');
  const acting = await org.signedIn(org.admin.id);
  await acting.call(startActing, { personId: kim.id, type: 'impersonation' });
  const answers = [];
  for (const person of [acting, kim, tom, lee, max, org.visitor()])
    answers.push(await launch(person));
  expect(answers).toEqual(['notWhileActing', link, link, 'noSeat', 'noSeat', 'signInRequired']);
  expect(await launch(org.visitor(), asPage)).toBe(
    `/visit?next=${encodeURIComponent(`/api/v2/ilt/launch?classId=${classId}`)}`,
  );

  await at('11:59');
  expect(await launch(kim)).toBe(link);
  expect((await tom.call(listRoster, { classId })).items.map(({ joinedAt }) => joinedAt)).toEqual([
    `${day}T08:45:00.000Z`,
    null,
  ]);
  for (const person of [kim, lee, max])
    for (const endpoint of [getClass, listClasses, classes.listMyClasses])
      expect(JSON.stringify(await person.call(endpoint, { classId, id: card.slug }))).not.toContain(
        'meet.example',
      );
  await at('12:00');
  expect(await launch(kim)).toBe('meetingNotOpen');
});
