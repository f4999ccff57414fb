import { expect, test } from 'vitest';
import { assignCard, listTeamAssignments } from '#contract/assignments.ts';
import { completeCard } from '#contract/learning.ts';
import { listNotifications } from '#contract/notifications.ts';
import { grantRelief } from '#contract/reliefs.ts';
import { updatePerson } from '#modules/people/api.ts';
import { settled } from '#testing/assignments.ts';
import { newTeam } from '#testing/team.ts';
import { sendEscalations } from './escalate.ts';
import { sendReminders } from './remind.ts';

/** Runs both jobs twice at a moment, and gives what each person was then told. */
function clockwork(org) {
  let lastId = 0;
  return async (moment) => {
    await settled(org);
    org.clock.set(moment.length === 10 ? `${moment}T09:00:00Z` : moment);
    for (const job of [sendReminders, sendEscalations, sendReminders, sendEscalations])
      await job.run(org.ctx, undefined);
    const told = await org.ctx.db
      .selectFrom('notifications')
      .innerJoin('notices', 'notices.id', 'noticeId')
      .innerJoin('people', 'people.id', 'personId')
      .select(['notifications.id', 'name', 'params'])
      .where('kind', 'in', ['assignmentDue', 'teamOverdue'])
      .where('notifications.id', '>', lastId)
      .execute();
    lastId = Math.max(lastId, ...told.map(({ id }) => id));
    return told
      .map(({ name, params }) => `${name} ${params.variant ?? `team of ${params.count}`}`)
      .toSorted();
  };
}

test('each reminder goes once for an obligation, and the manager of the day hears of many at once', async () => {
  const { org, as, head, max, nia, lea, kim } = await newTeam();
  const at = clockwork(org);
  const { id: cardId } = await org.card();
  const assign = (people, more = {}) =>
    org.admin.call(assignCard, {
      cardId,
      personIds: people.map(({ id }) => id),
      dueDate: '2025-03-10',
      ...more,
    });
  await assign([lea, kim]);
  await assign([lea, kim, max]);
  await assign([head], { priority: 'optional' });
  const gated = await org.card({ gates: { completionApproval: { by: 'manager' } } });
  await assign([nia], { cardId: gated.id });
  await nia.call(completeCard, gated);
  await updatePerson(org.ctx, max.id, { status: 'on_leave' });

  // The day of assigning is also that of the first reminder.
  expect(await at('2025-03-03')).toEqual([]);
  expect(await at('2025-03-04')).toEqual([]);
  expect(await at('2025-03-09T07:59:00Z')).toEqual([]);
  expect(await at('2025-03-09')).toEqual(['Head soon', 'Kim soon', 'Lea soon']);
  expect(await at('2025-03-10')).toEqual([]);

  // An outage covers the reminder after one day.
  expect(await at('2025-03-18')).toEqual(['Kim overdue', 'Lea overdue', 'Max team of 2']);
  expect((await (await as('Max')).inbox())[0]).toBe('2 people in your team have overdue learning');
  await updatePerson(org.ctx, kim.id, { managerId: nia.id });
  await updatePerson(org.ctx, max.id, { status: 'active' });
  expect(await at('2025-03-19')).toEqual(['Head team of 1', 'Max overdue', 'Nia team of 1']);

  const admin = await as('Admin');
  const relief = { cardId, reason: 'Agreed' };
  const untilDay = '2025-03-28';
  await admin.call(grantRelief, { ...relief, untilDay, kind: 'extension', personId: lea.id });
  await admin.call(grantRelief, { ...relief, kind: 'exemption', personId: kim.id });
  await (await as('Max')).call(completeCard, { id: cardId });
  expect(await at('2025-03-21')).toEqual(['Lea soon']);
  await org.set({ escalationDays: 'never', reminderDaysAfter: ['14'] });
  expect(await at('2025-04-10')).toEqual([]);
  expect(await at('2025-04-11')).toEqual(['Lea overdue']);
});

test('page, mail and job agree on a deadline in Sydney read in Los Angeles, and in New York across a clock change', async () => {
  const { org, as, max, lea, kim } = await newTeam({
    lea: 'Australia/Sydney',
    kim: 'America/New_York',
  });
  const at = clockwork(org);
  await org.set({ reminderDaysBefore: [], escalationDays: 'never' });
  const { id: cardId } = await org.card();
  await max.call(assignCard, { cardId, reports: 'direct', dueDate: '2025-03-09' });
  for (const { id } of [max, lea])
    await updatePerson(org.ctx, id, { timeZone: 'America/Los_Angeles' });
  expect((await lea.call(listNotifications)).items[0].detail).toBe(
    'Due by the end of 9 March 2025, Australia/Sydney time.',
  );
  const overdue = async () =>
    (await (await as('Max')).call(listTeamAssignments, { state: 'overdue' })).items.map(
      ({ person, due }) => `${person.name} ${due.day} ${due.timeZone}`,
    );

  expect([await at('2025-03-09T12:59:59Z'), await overdue()]).toEqual([[], []]);
  expect(await at('2025-03-09T21:00:00Z')).toEqual(['Lea overdue']);
  // The clocks went forward that morning, so New York's day ends at 04:00 and not 05:00.
  expect(await at('2025-03-10T03:59:59Z')).toEqual([]);
  expect(await overdue()).toEqual(['Lea 2025-03-09 Australia/Sydney']);
  await at('2025-03-10T04:00:00Z');
  expect(await overdue()).toContain('Kim 2025-03-09 America/New_York');
  expect(await at('2025-03-10T11:59:00Z')).toEqual([]);
  expect(await at('2025-03-10T12:00:00Z')).toEqual(['Kim overdue']);

  for (const [{ id }, zone] of [
    [lea, 'Australia/Sydney'],
    [kim, 'America/New York'],
  ]) {
    expect((await (await org.signedIn(id)).call(listNotifications)).items[0].detail).toBe(
      `It was due by the end of 9 March 2025, ${zone} time.`,
    );
  }
  org.clock.set('2025-03-03T09:00:00Z');
  expect((await org.mailTo('lea@example.com', 2)).text).toMatch(/9 March 2025, Australia\/Sydney/);
});
