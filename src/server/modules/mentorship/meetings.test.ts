import { beforeAll, expect, test } from 'vitest';
import { createCalendarFeed } from '#contract/integrations.ts';
import * as pairs from '#contract/mentorships.ts';
import { peopleCalled } from '#testing/classes.ts';
import { offer, pairUp } from '#testing/mentorship.ts';
import { newOrganisation } from '#testing/organisation.ts';

const { addMentorshipMeeting, cancelMentorshipMeeting, getMentorship, updateMentorshipMeeting } =
  pairs;

let org, skill;

beforeAll(async () => {
  org = await newOrganisation();
  [skill] = await org.skills(['SQL']);
});

async function newPair(...names) {
  const [mentee, mentor] = await peopleCalled(org, ...names);
  return [await pairUp(mentee, await offer(mentor, { [skill]: 3 })), mentee, mentor];
}

/** The invitations that were mailed to someone, oldest first. */
async function invitationsOf({ id }) {
  const notices = await org.ctx.db
    .selectFrom('notifications')
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select('calendar')
    .where('personId', '=', id)
    .where('calendar', 'is not', null)
    .where('mailId', 'is not', null)
    .orderBy('notices.id')
    .execute();
  return notices.map(({ calendar: { key, sequence, when, isCancelled } }) =>
    [key.split('-').at(-1), sequence, isCancelled ? 'cancelled' : when.start.slice(5, 16)].join(
      ' ',
    ),
  );
}

test('both calendars follow a meeting as it is planned, moved and cancelled', async () => {
  const [id, kim, mia] = await newPair('Kim', 'Mia');
  const plan = {
    id,
    title: 'Joins, and more',
    timeZone: 'America/New_York',
    day: '2025-03-07',
    from: '09:00',
    to: '10:00',
  };
  for (const [changes, refusal] of [
    [{ day: '2025-03-01' }, 'day meetingOver'],
    [{ day: '2025-03-09', from: '02:30' }, 'from timeSkipped'],
    [{ to: '09:00' }, 'to endsAtStart'],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone timeZone'],
  ])
    expect(await kim.refusal(addMentorshipMeeting, { ...plan, ...changes })).toBe(
      `invalidInput ${refusal}`,
    );

  const { id: meetingId } = await kim.call(addMentorshipMeeting, plan);
  const moved = { ...plan, meetingId, day: '2025-03-10', version: 1 };
  await mia.call(updateMentorshipMeeting, moved);
  expect(await kim.refusal(updateMentorshipMeeting, moved)).toBe('editConflict');
  // Nothing changes, so nothing is sent.
  await kim.call(updateMentorshipMeeting, { ...moved, version: 2 });

  const { url } = await mia.call(createCalendarFeed);
  const feed = async () =>
    (await org.app.server.inject({ url: new URL(url).pathname, headers: { host: org.host } })).body;
  expect(await feed()).toMatch(/SEQUENCE:2.*DTSTART:20250310T130000Z.*SUMMARY:Joins\\, and more/s);

  await kim.call(cancelMentorshipMeeting, { id, meetingId });
  expect(await mia.refusal(cancelMentorshipMeeting, { id, meetingId })).toBe('meetingClosed');
  const { id: laterId } = await mia.call(addMentorshipMeeting, plan);
  await mia.call(pairs.endMentorship, { id });
  expect(await feed()).not.toContain('VEVENT');
  for (const person of [kim, mia])
    expect(await invitationsOf(person)).toEqual([
      `${meetingId} 1 03-07T14:00`,
      `${meetingId} 2 03-10T13:00`,
      `${meetingId} 3 cancelled`,
      `${laterId} 1 03-07T14:00`,
      `${laterId} 2 cancelled`,
    ]);
});

test('both people keep the goals', async () => {
  const [id, lee, ned] = await newPair('Lee', 'Ned');
  const goal = { id, title: 'Read a query plan', dueOn: '2025-04-01' };
  const { id: goalId } = await lee.call(pairs.addMentorshipGoal, goal);
  const other = await lee.call(pairs.addMentorshipGoal, { id, title: 'Add an index' });
  const reached = { ...goal, goalId, isDone: true, version: 1 };
  await ned.call(pairs.updateMentorshipGoal, reached);
  expect(await lee.refusal(pairs.updateMentorshipGoal, { ...reached, isDone: false })).toBe(
    'editConflict',
  );
  expect((await lee.call(pairs.listMentorships)).items).toMatchObject([
    { goalCount: 2, goalsDone: 1 },
  ]);
  await ned.call(pairs.removeMentorshipGoal, { id, goalId: other.id });
  expect((await lee.call(getMentorship, { id })).goals).toEqual([
    { ...goal, id: goalId, isDone: true, version: 2 },
  ]);
  expect(await ned.inbox()).toEqual(['Your mentorship has a new goal']);
});

test('of two people who edit a note at once, one is told and nothing is overwritten', async () => {
  const [id, ...people] = await newPair('Oli', 'Pat');
  const [oli, pat] = people;
  const { id: noteId } = await oli.call(pairs.addMentorshipNote, { id, text: 'Agenda' });
  const note = { id, noteId, version: 1 };
  const outcomes = await Promise.all(
    people.map((person, index) =>
      person.refusal(pairs.updateMentorshipNote, { ...note, text: `Edit ${index}` }),
    ),
  );
  expect(outcomes.toSorted()).toEqual(['not refused', 'noteChanged']);
  expect((await pat.call(getMentorship, { id })).notes).toMatchObject([
    { text: `Edit ${outcomes.indexOf('not refused')}`, author: 'mentee', mayRemove: false },
  ]);

  expect(await oli.refusal(pairs.removeMentorshipNote, note)).toBe('noteChanged');
  expect(await pat.refusal(pairs.removeMentorshipNote, { ...note, version: 2 })).toBe('forbidden');
  await oli.call(pairs.removeMentorshipNote, { ...note, version: 2 });
  expect((await pat.call(getMentorship, { id })).notes).toEqual([]);
});
