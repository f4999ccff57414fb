import { createCardOf, expectFinished, openFromLibrary, publish } from './support/authoring.ts';
import { button, expect, expectAccessible, link, pick, test } from './support/test.ts';

const box = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const radio = (scope, name) => scope.getByRole('radio', { name, exact: true });
const checkbox = (scope, name) => scope.getByRole('checkbox', { name, exact: true });

async function writeOptions(page, [first, ...rest]) {
  await box(page, 'Option 1').fill(first);
  for (const text of rest) {
    await page.keyboard.press('Enter');
    await page.keyboard.insertText(text);
  }
}

async function addQuestion(page, type, text, options) {
  await button(page, type).click();
  await expect(box(page, 'Question')).toBeFocused();
  await page.keyboard.insertText(text);
  if (options) await writeOptions(page, options);
}

async function arrive(as, persona, options) {
  const page = await as(persona, options);
  await page.goto('/content');
  return page;
}

test('a quiz with every type of question is written, paused, passed and reported', async ({
  as,
  faults,
}) => {
  const title = 'Wiring basics';
  const author = await arrive(as, 'admin');
  await createCardOf(author, 'Quiz', title);
  await addQuestion(author, 'Single choice', 'Which wire is live?', ['Blue', 'Brown']);
  await addQuestion(author, 'Multiple choice', 'Which conduct?', ['Copper', 'Glass', 'Steel']);
  for (const option of [1, 3]) await checkbox(author, `Option ${option} is right`).check();
  await addQuestion(author, 'True or false', 'A fuse limits voltage.');
  await radio(author, 'False').check();
  await addQuestion(author, 'Short answer', 'What is the unit of current?');
  await box(author, 'Accepted answers').fill('ampère\namp');
  await addQuestion(author, 'Ordering', 'Smallest first.', ['Watt', 'Kilowatt']);
  await box(author, 'Feedback').fill('A kilowatt is a thousand watts.');

  // Publishing opens the question that is not ready.
  await button(author, 'Publish').click();
  await expect(author.getByText('Mark which one answer is right.', { exact: true })).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^400 /)]);
  await expectAccessible(author);
  await radio(author, 'Option 2 is right').check();
  const address = await publish(author, title);

  const learner = await as('learner', { viewport: { width: 360, height: 740 } });
  await learner.goto(address);
  await button(learner, 'Start the quiz').click();
  await radio(learner, 'Brown').check();
  await learner.keyboard.press('Enter');
  await checkbox(learner, 'Copper').check();
  await checkbox(learner, 'Steel').check();
  await button(learner, 'Finish later').click();
  await expect(button(learner, 'Continue the quiz')).toBeVisible();
  await learner.reload();
  await button(learner, 'Continue the quiz').click();

  await radio(learner, 'False').check();
  await button(learner, 'Next question').click();
  await box(learner, 'Your answer').fill(' AMPERE');
  await learner.keyboard.press('Enter');

  // Whichever way round they come, one move by button and one by keyboard leave them in order.
  await button(learner, 'Move Kilowatt up').click({ force: true });
  const items = learner.getByRole('main').getByRole('listitem');
  await expect(items).toHaveText(['Kilowatt', 'Watt']);
  await button(learner, 'Reorder Kilowatt').press('Space');
  await expect(learner.getByText('Picked up Kilowatt, at place 1 of 2.')).toBeAttached();
  // The keys are listened for only a moment after the item is picked up.
  await expect(async () => {
    await learner.keyboard.press('ArrowDown');
    await expect(learner.getByText('Kilowatt is over place 2 of 2.')).toBeAttached({
      timeout: 1000,
    });
  }).toPass();
  await learner.keyboard.press('Space');
  await expect(items).toHaveText(['Watt', 'Kilowatt']);
  await expectAccessible(learner);
  await button(learner, 'Finish the quiz').click();
  await button(learner, 'Hand in').click();
  await expect(learner.getByRole('dialog')).toContainText('You scored 100%.');
  await expectFinished(learner);
  await expect(learner.getByText('5 of 5 points')).toBeVisible();
  await expect(learner.getByText('A kilowatt is a thousand watts.')).toBeVisible();

  await button(author, 'Try it out').click();
  const trial = author.getByRole('dialog');
  await button(trial, 'Question 5, not answered').click();
  await button(trial, 'Finish the quiz').click();
  await button(trial, 'Hand in').click();
  await expect(trial.getByText('Not passed this time')).toBeVisible();
  await button(trial, 'Close').click();
  await link(author, 'See everyone’s results').click();
  await expect(author.getByRole('row')).toHaveText([/Person/, /Maya Okafor.*Passed100%/]);
});

test('a poll is written and voted in, and a project is sent back and then approved', async ({
  as,
}) => {
  const author = await arrive(as, 'recruiter');
  await createCardOf(author, 'Poll', 'Tea or coffee?');
  await writeOptions(author, ['Tea', 'Coffee']);
  await publish(author, 'Tea or coffee?');
  await createCardOf(author, 'Project', 'Survey a roof');
  await box(author, 'Brief').fill('Measure it, and note any shade.');
  await pick(author, 'Other reviewers', 'Tomasz Nowak');
  await publish(author, 'Survey a roof');

  const learner = await arrive(as, 'leader');
  await openFromLibrary(learner, 'Tea or coffee?');
  await radio(learner, 'Tea').check();
  await button(learner, 'Vote').click();
  await expect(learner.getByText('You completed this on')).toBeVisible();
  await button(learner, 'Change my vote').click();
  await radio(learner, 'Coffee').check();
  await button(learner, 'Vote').click();
  await expect(learner.getByRole('listitem').filter({ hasText: 'Your vote' })).toHaveText(
    /^Coffee.*1 vote, 100%/,
  );

  await openFromLibrary(learner, 'Survey a roof');
  await box(learner, 'Your work, or a note about it').fill('It is 40 square metres.');
  await learner
    .locator('input[type=file]')
    .setInputFiles({ name: 'roof.txt', mimeType: 'text/plain', buffer: Buffer.from('8 by 5') });
  await expect(link(learner, 'roof.txt')).toBeVisible();
  await button(learner, 'Hand in').click();
  await expect(learner.getByText('Waiting for review', { exact: true })).toBeVisible();

  await link(author, 'View submissions').click();
  await expect(author).toHaveURL(/\/project\/viewSubmissions$/);
  const panel = author.getByRole('dialog');
  await button(author, 'Review the work of Ingrid Solberg').click();
  await expect(link(panel, 'roof.txt')).toBeVisible();
  await box(panel, 'Feedback').fill('What about the shade?');
  await button(panel, 'Send back').click();
  await expect(panel).toBeHidden();

  await learner.reload();
  await expect(learner.getByText('What about the shade?').first()).toBeVisible();
  await box(learner, 'Your work, or a note about it').fill('A chimney shades one corner.');
  await button(learner, 'Hand in again').click();
  await expect(button(learner, 'Withdraw and edit')).toBeVisible();

  await author.getByRole('combobox', { name: 'Status' }).selectOption('pending');
  await button(author, 'Review the work of Ingrid Solberg').click();
  await box(panel, 'Score').fill('85');
  await button(panel, 'Approve').click();
  await expect(panel).toBeHidden();
  await learner.reload();
  await expect(learner.getByText('with a score of 85 out of 100')).toBeVisible();
  await expect(learner.getByText('You completed this on')).toBeVisible();
});
