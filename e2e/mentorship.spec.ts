import { getMentorship, updateMentorshipNote } from '#contract/mentorships.ts';
import { api, button, expect, heading, link, test } from './support/test.ts';

const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Opens a dialog by its button, fills its boxes by their labels, sends it, and waits for it to close. */
async function send(page, opener, boxes, submit) {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(boxes))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await button(dialog, submit).click();
  await expect(dialog).toBeHidden();
}

async function giveFeedback(page, opener, rating, comment, submit) {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: rating, exact: true }).check();
  await dialog.getByRole('textbox').fill(comment);
  await button(dialog, submit).click();
  await expect(dialog).toBeHidden();
}

test('a mentorship goes from request to its end', async ({ as, faults }) => {
  const mentee = await as('learner');
  await mentee.goto('/career/mentorship?q=Ingrid');
  await link(mentee, 'Ingrid Solberg').click();
  await expect(mentee.getByRole('heading', { name: 'Ingrid Solberg', level: 1 })).toBeVisible();
  const wish = 'I would like to lead a team one day.';
  await send(
    mentee,
    'Ask for mentorship',
    { 'What would you like help with?': wish },
    'Send request',
  );
  await expect(heading(mentee, 'Request to Ingrid Solberg')).toBeVisible();
  const id = Number(mentee.url().split('/').at(-1));

  const mentor = await as('leader');
  await mentor.goto('/career/mentorship/mine');
  await link(mentor, 'Maya Okafor').click();
  await expect(mentor.getByText(wish)).toBeVisible();
  await send(mentor, 'Accept', {}, 'Accept');
  await expect(heading(mentor, 'Mentorship with Maya Okafor')).toBeVisible();
  await send(mentor, 'Plan a meeting', { Title: 'First talk', Day: dayIn(7) }, 'Send invitation');
  await send(mentor, 'Add a note', { Note: 'Agenda' }, 'Save note');
  await expect(mentor.getByText('Agenda', { exact: true })).toBeVisible();

  await mentee.reload();
  await expect(mentee.getByText('First talk', { exact: true })).toBeVisible();
  await send(mentee, 'Add a goal', { Goal: 'Chair one meeting' }, 'Save goal');
  const goal = mentee.getByRole('checkbox', { name: 'Chair one meeting' });
  await goal.click();
  await expect(goal).toBeChecked();

  // Both edit the note at once, and neither loses a word.
  await mentee.getByRole('button', { name: /^Edit the note/ }).click();
  const editor = mentee.getByRole('dialog');
  await editor.getByRole('textbox').fill('Ask about delegating.');
  const [note] = (await api(mentor, getMentorship, { id })).notes;
  await api(mentor, updateMentorshipNote, { ...note, id, noteId: note.id, text: 'Bring a plan.' });
  await button(editor, 'Save note').click();
  await button(editor, 'Keep both').click();
  await button(editor, 'Save note').click();
  await expect(editor).toBeHidden();
  await expect(mentee.getByText('Bring a plan. Ask about delegating.')).toBeVisible();
  expect(faults.splice(0)).toEqual([`409 /api/v1/mentorships/${id}/notes/${note.id}`]);

  await giveFeedback(mentee, 'End mentorship', 'Very worthwhile', 'Thank you.', 'End mentorship');
  await expect(mentee.getByText('Cancelled', { exact: true })).toBeVisible();
  await mentor.reload();
  await expect(mentor.getByText('Thank you.', { exact: true })).toBeVisible();
  await giveFeedback(mentor, 'Give feedback', 'Worthwhile', 'You are ready.', 'Send feedback');
  await expect(mentor.getByText('You are ready.')).toBeVisible();
  await expect(button(mentor, 'Add a note')).toBeHidden();
});
