import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as classes from '#contract/classes.ts';
import { createCalendarFeed } from '#contract/integrations.ts';
import { createLocation, deleteLocation } from '#contract/locations.ts';
import { listOutbox, readMail } from '#contract/notifications.ts';
import { updatePreferences } from '#contract/people.ts';
import { startApp } from '#testing/app.ts';
import { morningOf, newClass, newCourse, peopleCalled, travel } from '#testing/classes.ts';
import { hasMailpit, startMailpit } from '#testing/mailpit.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { meetingTimes } from './meeting-times.ts';
import { remindOfClasses } from './remind.ts';

const { bookClass, leaveClass, cancelClass, getClass, scheduleClass, updateClass } = classes;

describe('meeting times', () => {
  const inUtc = (timeZone, ...meetings) =>
    meetingTimes({ timeZone, meetings }).flatMap(({ startsAt, endsAt }) =>
      [startsAt, endsAt].map((at) => at.toISOString().slice(5, 16)),
    );

  test('two mornings across a clock change both start at nine, in order', () => {
    expect(inUtc('America/New_York', morningOf('2025-03-10'), morningOf('2025-03-07'))).toEqual([
      '03-07T14:00',
      '03-07T17:00',
      '03-10T13:00',
      '03-10T16:00',
    ]);
  });

  test('a repeated hour means its first occurrence, and an earlier end is on the next day', () => {
    expect(inUtc('Europe/London', morningOf('2025-10-26', '01:30', '00:30'))).toEqual([
      '10-26T00:30',
      '10-27T00:30',
    ]);
  });
});

test('a class’s details are checked, and only the course’s editors give them', async () => {
  const org = await newOrganisation();
  const kim = await org.person('Kim');
  const card = await newCourse(org, 'Knots');
  const { id: locationId } = await org.admin.call(createLocation, { name: 'Leeds' });
  const held = await newClass(org, card, { locationId, timeZone: 'Europe/London' });
  const { classId } = held;
  await kim.call(bookClass, { classId });

  for (const [changes, refusal] of [
    [{ meetings: [morningOf('2025-03-30', '01:30')] }, 'meetings.0.from timeSkipped'],
    [{ meetings: [morningOf('2025-03-10', '12:00')] }, 'meetings.0.to endsAtStart'],
    [{ meetings: [morningOf('2025-03-02')] }, 'meetings.0.day meetingOver'],
    [{ meetings: [morningOf('2025-03-10', '9am')] }, 'meetings.0.from clockTime'],
    [
      { meetings: [morningOf('2025-03-10', '11:00', '13:00'), morningOf('2025-03-10')] },
      'meetings.0.from meetingsOverlap',
    ],
    [{ room: '', locationId: null }, 'room placeOrLink'],
    [{ meetingUrl: 'javascript:alert(1)' }, 'meetingUrl url'],
    [{ locationId: 999 }, 'locationId unknownItem'],
    [{ instructorIds: [999] }, 'instructorIds unknownItem'],
    [{ instructorIds: [kim.id] }, 'instructorIds onRoster'],
  ])
    expect(await org.admin.refusal(updateClass, await held.changed(changes))).toBe(
      `invalidInput ${refusal}`,
    );

  const stale = await held.changed({ id: card.id });
  for (const endpoint of [scheduleClass, updateClass, cancelClass])
    expect(await kim.refusal(endpoint, stale)).toBe('forbidden');
  await held.change({ capacity: 5 });
  expect(await org.admin.refusal(updateClass, stale)).toBe('editConflict');
  expect(await kim.inbox()).toEqual(['You have a seat in “Knots”']);

  const { url } = await kim.call(createCalendarFeed);
  const feed = await org.app.server.inject({
    url: new URL(url).pathname,
    headers: { host: org.host },
  });
  expect(feed.body).toMatch(/DTSTART:20250310T090000Z.*SUMMARY:Knots.*LOCATION:Room 1\\, Leeds/s);

  // One reminder, in the reader's zone and then the class's.
  await kim.call(updatePreferences, { timeZone: 'Asia/Tokyo' });
  const reminders = async (instant) => {
    await travel(org, instant, kim);
    await remindOfClasses.run(org.ctx, undefined);
    return (await kim.inbox()).filter((message) => message.includes('coming up'));
  };
  expect(await reminders('2025-03-09T08:45:00Z')).toHaveLength(0);
  expect(await reminders('2025-03-09T09:00:00Z')).toHaveLength(1);
  expect(await reminders('2025-03-09T09:15:00Z')).toHaveLength(1);
  const [{ id }] = (await org.admin.call(listOutbox, { q: 'kim@' })).items;
  expect((await org.admin.call(readMail, { id })).text).toMatch(
    /10 Mar 2025, 18:00\s?–\s?21:00 \(Asia\/Tokyo\) · .*09:00\s?–\s?12:00 \(Europe\/London\)/,
  );

  expect(await org.admin.refusal(deleteLocation, { id: locationId })).toBe('locationHasClasses');
  await travel(org, '2025-03-10T12:00:00Z', kim);
  const later = await held.changed({ meetings: [morningOf('2025-04-01')] });
  expect(await org.admin.refusal(updateClass, later)).toBe('classOver');
  await org.admin.call(deleteLocation, { id: locationId });
  expect(await kim.call(getClass, { classId })).toMatchObject({ room: 'Room 1, Leeds' });
});

describe.skipIf(!hasMailpit)('with a mail server', () => {
  let mailpit, app;
  beforeAll(async () => {
    mailpit = await startMailpit();
    app = await startApp([], { SMTP_URL: mailpit.url, MAIL_FROM: 'learn@example.com' });
  });
  afterAll(async () => {
    await app.stop();
    await mailpit.stop();
  });

  /** Plays a person's mail into a calendar, as a mail program would: the highest sequence of each UID wins. */
  async function calendarOf(address) {
    const entries = new Map();
    for (const mail of await mailpit.received()) {
      if (mail.To[0].Address !== address || mail.Attachments.length === 0) continue;
      const text = (await mail.part(mail.Attachments[0].PartID)).replaceAll(/\r?\n /g, '');
      expect(text + mail.Text + mail.HTML).not.toContain('meet.example.com');
      const value = (name) => new RegExp(`^${name}:(.*)`, 'm').exec(text)[1];
      const [uid, sequence] = [value('UID'), Number(value('SEQUENCE'))];
      if (sequence <= (entries.get(uid)?.sequence ?? -1)) continue;
      entries.set(uid, { sequence, shown: `${value('METHOD')} ${value('DTSTART').slice(4, 13)}` });
    }
    return Object.fromEntries([...entries].map(([uid, { shown }]) => [uid, shown]));
  }

  test('invitations update in place, and are cancelled with the seat, the meeting or the class', async () => {
    const org = await newOrganisation(app);
    const [kim, lee, tom, una] = await peopleCalled(org, 'Kim', 'Lee', 'Tom', 'Una');
    const held = await newClass(org, await newCourse(org, 'Knots'), {
      meetings: [morningOf('2025-03-10'), morningOf('2025-03-11')],
      instructorIds: [tom.id],
      meetingUrl: 'https://meet.example.com/secret',
      capacity: 1,
    });
    const { classId } = held;
    for (const person of [kim, lee]) await person.call(bookClass, { classId });

    const file = (await kim.send(classes.downloadClassCalendar, { classId })).body;
    const uids = file.replaceAll(/\r\n /g, '').match(/(?<=UID:).*/g);
    expect(file).not.toContain('meet.example.com');
    expect(await lee.refusal(classes.downloadClassCalendar, { classId })).toBe('noSeat');
    const expectCalendar = (name, ...shown) =>
      expect
        .poll(() => calendarOf(`${name}@example.com`), { timeout: 60_000, interval: 200 })
        .toEqual(Object.fromEntries(shown.map((entry, index) => [uids[index], entry])));

    await held.change({ meetings: [morningOf('2025-03-10'), morningOf('2025-03-12', '10:00')] });
    for (const name of ['kim', 'tom'])
      await expectCalendar(name, 'REQUEST 0310T0900', 'REQUEST 0312T1000');
    await expectCalendar('lee');

    await kim.call(leaveClass, { classId });
    await held.change({ meetings: [morningOf('2025-03-10')], instructorIds: [una.id] });
    for (const name of ['kim', 'tom'])
      await expectCalendar(name, 'CANCEL 0310T0900', 'CANCEL 0312T1000');
    await expectCalendar('lee', 'REQUEST 0310T0900', 'CANCEL 0312T1000');

    await held.change({ capacity: 2 });
    await kim.call(bookClass, { classId });
    await expectCalendar('kim', 'REQUEST 0310T0900', 'CANCEL 0312T1000');

    await org.admin.call(cancelClass, { classId, note: 'Snow' });
    await expectCalendar('lee', 'CANCEL 0310T0900', 'CANCEL 0312T1000');
    await expectCalendar('una', 'CANCEL 0310T0900');
  });
});
