import { readFile } from 'node:fs/promises';
import { bookClass } from '#contract/classes.ts';
import { readPdf } from '#testing/pdf.ts';
import { personaEmail, samplePassword } from '../src/server/sample/accounts.ts';
import { createCardOf, publish } from './support/authoring.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  pick,
  test,
} from './support/test.ts';

const title = 'Isolating a battery';
const box = (scope, name) => scope.getByLabel(name, { exact: true });

/** The day and time in UTC, some minutes from now. */
function clockIn(minutes) {
  const text = new Date(Date.now() + minutes * 60_000).toISOString();
  return { day: text.slice(0, 10), time: text.slice(11, 16) };
}

async function setMeeting(dialog, startsInMinutes) {
  const start = clockIn(startsInMinutes);
  await box(dialog, 'Day').fill(start.day);
  await box(dialog, 'From').fill(start.time);
  await box(dialog, 'To').fill(clockIn(startsInMinutes + 90).time);
}

test('a class is scheduled, fills, promotes from its line, moves, and its attendance earns a certificate', async ({
  as,
  faults,
  newVisitor,
  sample,
}) => {
  const meetingUrl = `${sample.url}/healthz`;
  const author = await as('admin');
  await author.goto('/');
  await createCardOf(author, 'Instructor-led course', title);
  await author
    .getByRole('textbox', { name: 'What the course covers' })
    .fill('Lock it, then test it.');
  await button(author, 'Schedule a class').click();
  const form = author.getByRole('dialog');
  await setMeeting(form, 3 * 24 * 60);
  await form.getByRole('combobox', { name: 'Time zone' }).fill('UTC');
  await author.getByRole('option', { name: 'UTC', exact: true }).click();
  await pick(form, 'Instructors', 'Daniel Reyes');
  await box(form, 'Seats').fill('1');
  await button(form, 'Schedule').click();
  await expect(
    form.getByText('Give a location, a room or address, or a meeting link.'),
  ).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^400 .*classes$/)]);
  await expectAccessible(author);
  await pick(form, 'Location', 'Leeds');
  await box(form, 'Meeting link').fill(meetingUrl);
  await button(form, 'Schedule').click();
  await expect(author.getByText('0 of 1 booked')).toBeVisible();
  await author.getByRole('switch', { name: /^Award a certificate/ }).check();
  const address = await publish(author, title);

  const rosterAddress = await link(author, 'Roster').getAttribute('href');
  const classId = Number(rosterAddress.split('=')[1]);
  await api(await as('recruiter'), bookClass, { classId });

  const learner = await as('learner', { viewport: { width: 360, height: 740 } });
  await learner.goto(address);
  await button(learner, 'Join the waiting list').click();
  await expect(learner.getByText('Number 1 in line', { exact: true })).toBeVisible();
  await expect(heading(learner, 'Your class')).toBeFocused();

  // The instructor is a plain member, and finds the class among his own.
  const instructor = await as('manager');
  await instructor.goto('/learning/classes');
  await link(instructor.getByRole('listitem').filter({ hasText: title }), 'Roster').click();
  const rows = instructor.getByRole('list', { name: 'Roster' }).getByRole('listitem');
  await expect(rows).toHaveText([/Priya Raman.*Booked/, /Maya Okafor.*Number 1 in line/]);
  await button(instructor, 'Remove Priya Raman').click();
  await button(instructor.getByRole('dialog'), 'Remove').click();
  await expect(rows).toHaveText([/Maya Okafor.*Booked/]);

  await author.getByRole('button', { name: /^More for the class/ }).click();
  await author.getByRole('menuitem', { name: 'Edit class' }).click();
  await setMeeting(form, -5);
  await button(form, 'Save changes').click();
  await expect(author.getByText('Under way')).toBeVisible();

  await learner.goto('/notifications');
  await expect(learner.getByText(`A seat came free in “${title}”, and it is yours`)).toBeVisible();
  await learner.getByText(`Your class of “${title}” has changed`).click();
  const launch = await link(learner, 'Join the class').getAttribute('href');
  await expectAccessible(learner);

  // The same address is in her calendar, on a device where she is not signed in.
  const laptop = await newVisitor(sample);
  await laptop.goto(launch);
  await laptop.getByRole('textbox').first().fill(personaEmail('learner'));
  await box(laptop, 'Password').fill(samplePassword);
  await button(laptop, 'Sign in').click();
  await expect(laptop).toHaveURL(meetingUrl);

  await instructor.reload();
  await expect(rows.last()).toContainText('Joined online');
  await button(instructor, 'Mark Maya Okafor as attended').click();
  await box(instructor, 'Score').fill('92');
  await button(instructor, 'Save the mark').click();
  await expect(rows.last()).toContainText(/Attended.*Score: 92.*Completed the course/);
  await expectAccessible(instructor);

  await learner.goto(address);
  await expect(learner.getByText('You completed this on')).toBeVisible();
  const [download] = await Promise.all([
    learner.waitForEvent('download'),
    link(learner, 'Get certificate').click(),
  ]);
  const [{ text }] = await readPdf(await readFile(await download.path()));
  expect(text).toMatch(/Maya Okafor.*Isolating a battery/s);
});
