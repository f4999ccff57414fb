import { createCard } from '#contract/authoring.ts';
import { createCardOf, openFromLibrary, publish } from './support/authoring.ts';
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

const article = (author, title) =>
  api(author, createCard, { cardType: 'article', title, body: 'Read me.', status: 'published' });

const handles = (page) => page.getByRole('button', { name: /^Reorder / });
const expectOrder = (page, titles) =>
  expect
    .poll(() => handles(page).evaluateAll((all) => all.map((one) => one.ariaLabel)))
    .toEqual(titles.map((title) => expect.stringContaining(title)));

const marksIn = (scope) => scope.getByRole('listitem').getByRole('img');
const expectMarks = (scope, states) =>
  expect
    .poll(() => marksIn(scope).evaluateAll((all) => all.map((one) => one.ariaLabel)))
    .toEqual(states);

/** Completes an article and goes on, by keyboard alone. */
async function readOn(page, title, onward = 'Next step') {
  await expect(heading(page, title)).toBeVisible();
  await button(page, 'Mark as completed').press('Enter');
  await expect(link(page, onward)).toBeFocused();
  await page.keyboard.press('Enter');
}

async function addLesson(page, section, type, title, action) {
  await button(page, `Add a lesson to ${section}`).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill(title);
  await dialog.getByRole('radio', { name: type }).check();
  await button(dialog, action).click();
  await expect(dialog).toHaveCount(0);
}

async function sitQuiz(page, answer) {
  await button(page, 'Start the quiz').click();
  await page.getByRole('radio', { name: answer }).check();
  await button(page, 'Finish the quiz').click();
  await button(page, 'Hand in').click();
}

test('a course is written with its lesson and its quiz, and passed at the second try', async ({
  as,
  faults,
}) => {
  const [author, learner] = [await as('leader'), await as('recruiter')];
  await author.goto('/');
  await createCardOf(author, 'Course', 'Keeping bees');
  await pick(author, 'Skills it teaches', 'First aid');
  await author.getByRole('switch', { name: /^Lock the order/ }).press('Space');
  await author.getByLabel('Minimum average score').fill('80');
  await addLesson(author, 'Section 1', 'Article', 'Open a hive', 'Add');
  await button(author, 'Add a section').click();
  await addLesson(author, 'Section 2', 'Quiz', 'Hive check', 'Add and write it');
  await button(author, 'True or false').click();
  await author.getByRole('textbox', { name: 'Question', exact: true }).fill('Smoke calms bees.');
  await author.getByRole('radio', { name: 'True' }).check();
  await author.getByRole('tab', { name: 'Rules' }).click();
  await author.getByLabel('Pass mark').clear();
  await link(author, 'Back to the course').click();

  await button(author, 'Remove Hive check').click();
  await button(author, 'Put back: Hive check').click();
  await button(author, 'Publish').click();
  await expect(author.getByText(/^“Open a hive” has no content yet/)).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^400 /)]);
  await link(author, 'Open a hive').click();
  await author.getByRole('textbox', { name: 'Text' }).fill('Use a little smoke.');
  await link(author, 'Back to the course').click();

  await learner.goto(await publish(author, 'Keeping bees'));
  await expectMarks(learner, ['Not started', 'Locked']);
  await link(learner, 'Start').click();
  await button(learner, 'Focus mode').click();
  await readOn(learner, 'Open a hive');
  await expect(heading(learner, 'Hive check')).toBeFocused();
  await expect(learner.getByRole('navigation')).toHaveCount(0);
  await learner.keyboard.press('Escape');
  await link(learner, 'Close the player').click();
  await link(learner, 'Continue').click();

  await sitQuiz(learner, 'False');
  await expect(learner.getByText('needs an average score of 80%, and yours is 0%')).toBeVisible();
  await button(learner, 'Take again: Hive check').click();
  await sitQuiz(learner, 'True');
  await link(learner, 'Finish').click();
  await expect(learner.getByText('You completed “Keeping bees”.')).toBeVisible();
  await expect(learner.getByText('New skill: Beginner')).toBeVisible();
  await expectMarks(learner, ['Completed', 'Completed']);
});

test('a pathway is put in order, added to from a card, and played', async ({ as, faults }) => {
  const [author, learner] = [await as('leader'), await as('recruiter')];
  await article(author, 'Hoist a sail');
  await article(author, 'Rig a dinghy');
  const extra = await article(author, 'Famous regattas');
  await author.goto('/pathways/new');
  await author.getByLabel('Title').fill('Learn to sail');
  await button(author, 'Continue').click();
  await pick(author, 'Add an item', 'Hoist a sail');
  await pick(author, 'Add an item', 'Rig a dinghy');
  await handles(author).last().hover();
  await author.mouse.down();
  const { x, y } = await handles(author).first().boundingBox();
  await author.mouse.move(x, y, { steps: 5 });
  await author.mouse.up();
  await expectOrder(author, ['Rig a dinghy', 'Hoist a sail']);
  await author.getByRole('switch', { name: /^Lock the order/ }).press('Space');
  await expect(author.getByText('Draft saved')).toBeVisible();
  const address = await publish(author, 'Learn to sail');

  await openFromLibrary(author, 'Famous regattas');
  await button(author, 'Add to pathway or journey').click();
  await author.getByRole('radio', { name: 'Learn to sail' }).check();
  await author.getByRole('checkbox', { name: 'Optional' }).check();
  await author.route('**/outline/items', (route) => route.abort(), { times: 1 });
  await button(author, 'Add').click();
  await expect(
    author.getByText('There was an error while adding this insight to your pathway.'),
  ).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^failed: .*outline\/items$/)]);
  await button(author, 'Add').click();
  await expect(author.getByText('This Insight has been added to your Pathway.')).toBeVisible();

  await learner.goto(`${address}/cards/${extra.id}`);
  await expect(learner.getByText('Complete what comes before this first.')).toBeVisible();
  await link(learner, 'Close the player').click();
  await link(learner, 'Start').click();
  await expect(button(learner, 'Next step')).toBeDisabled();
  await readOn(learner, 'Rig a dinghy');
  await readOn(learner, 'Hoist a sail', 'Finish');
  await expect(learner.getByText('You completed “Learn to sail”.')).toBeVisible();
  await expectMarks(learner, ['Completed', 'Completed', 'Not started']);

  await learner.goto(`/one-player/${extra.id}`);
  await button(learner, 'Mark as completed').click();
  await link(learner, 'Finish').click();
  await expect(learner.getByText('You completed “Famous regattas”.')).toBeVisible();
});

test('a journey is released week by week, and finished on a phone', async ({ as }) => {
  const author = await as('leader');
  const learner = await as('recruiter', { viewport: { width: 360, height: 740 } });
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  await article(author, 'Sow the seeds');
  await article(author, 'Pick the beans');
  await author.goto('/');
  await createCardOf(author, 'Journey', 'A kitchen garden');
  await author.getByRole('radio', { name: 'Week by week, from a fixed day' }).check();
  await author.getByLabel('First day').fill(daysAgo(3));
  await pick(author, 'Add to Week 1', 'Sow the seeds');
  await pick(author, 'Add to Week 1', 'Pick the beans');
  await button(author, 'Add a week').click();
  await button(author, 'Move Pick the beans down').press('Enter');
  await expect(author.getByText('Moved to place 1 in Week 2.')).toBeAttached();
  await expect(button(author, 'Move Pick the beans down')).toBeFocused();
  const address = await publish(author, 'A kitchen garden');

  await learner.goto(address.replace('/journey/', '/journeys/'));
  await expectMarks(learner, ['Not started', 'Locked']);
  await link(learner, 'Start').click();
  await readOn(learner, 'Sow the seeds', 'See my progress');
  await expect(learner.getByText(/^You are up to date\. More opens on /)).toBeVisible();

  await link(author, 'Edit').click();
  await author.getByLabel('First day').fill(daysAgo(10));
  await button(author, 'Publish changes').click();
  await publish(author, 'A kitchen garden');

  await learner.reload();
  await button(learner, 'Outline').click();
  await expectMarks(learner.getByRole('dialog'), ['Completed', 'Not started']);
  await learner.getByRole('link', { name: /Pick the beans/ }).click();
  await button(learner, 'Mark as completed').click();
  await link(learner, 'Finish').click();
  await expect(learner.getByText('You completed “A kitchen garden”.')).toBeVisible();
  expect(await learner.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(learner);
});
