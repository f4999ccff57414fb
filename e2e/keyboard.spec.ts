import { createCard } from '#contract/authoring.ts';
import { paths } from '#rules/paths.ts';
import { personaEmail, samplePassword } from '../src/server/sample/accounts.ts';
import { keysOf } from './support/keys.ts';
import { api, button, expect, heading, link, menu, test } from './support/test.ts';

// After the first address, nothing here clicks, fills or sets the focus. `keysOf` checks the focus after every key.

/** The desktop at 200% zoom, where the bars that stay in view cover the most. */
const zoomed = { viewport: { width: 640, height: 400 } };

const searchbox = (scope, name) => scope.getByRole('searchbox', { name });

async function goByPalette(page, words, option) {
  const keys = keysOf(page);
  const palette = page.getByRole('dialog', { name: 'Search or go to…' });
  await keys.press('Control+k');
  await expect(palette.getByRole('combobox')).toBeFocused();
  await page.keyboard.type(words);
  const wanted = palette.getByRole('option', { name: option }).first();
  const id = await wanted.getAttribute('id');
  while ((await palette.getByRole('combobox').getAttribute('aria-activedescendant')) !== id)
    await keys.press('ArrowDown');
  await keys.press('Enter');
}

test('an employee signs in, passes a quiz, adds a skill and applies for a vacancy', async ({
  as,
  newVisitor,
  sample,
  faults,
}) => {
  const title = 'Fuses in brief';
  await api(await as('admin'), createCard, {
    cardType: 'quiz',
    title,
    status: 'published',
    quiz: { questions: [{ type: 'true_false', text: 'A fuse limits voltage.', isTrue: false }] },
  });
  const page = await newVisitor(sample);
  const keys = keysOf(page);
  const dialog = page.getByRole('dialog');

  await test.step('signing in', async () => {
    await page.goto(paths.signIn);
    const password = page.getByLabel('Password', { exact: true });
    await keys.type(page.getByLabel('E-mail address'), personaEmail('learner'));
    await keys.type(password, 'not the password');
    await keys.use(button(page, 'Sign in'));
    await keys.expectAnnounced('or the password, is not right.');
    await expect(button(page, 'Sign in')).toBeFocused();
    expect(faults.splice(0)).toEqual(['401 /api/v1/session']);
    await keys.type(password, samplePassword);
    await keys.press('Enter');
    await expect(heading(page, 'Hello, Maya')).toBeFocused();
  });

  await test.step('the palette and the account menu give the focus back', async () => {
    for (const [opener, opened] of [
      [button(page, 'Search or go to…'), dialog],
      [button(page, 'Account menu for Maya Okafor'), page.getByRole('menu')],
    ]) {
      await keys.use(opener);
      await expect(opened.locator(':focus')).toBeVisible();
      await keys.press('Escape');
      await expect(opened).toHaveCount(0);
      await expect(opener).toBeFocused();
    }
    await keys.use(link(page, 'Skip to the content'));
    await expect(page.getByRole('main')).toBeFocused();
  });

  await test.step('finding and passing a quiz', async () => {
    await keys.use(menu(page, 'Library'));
    await keys.expectArrival('Library');
    await keys.type(searchbox(page, 'Search the library'), title);
    await keys.expectAnnounced(/^1 result$/);
    await keys.use(link(page, title));
    await keys.expectArrival(title);
    await keys.use(button(page, 'Start the quiz'));
    await keys.use(page.getByRole('radio', { name: 'True' }), 'ArrowDown');
    await keys.use(button(page, 'Finish the quiz'));
    await keys.use(button(page, 'Hand in'));
    await expect(dialog).toContainText('You scored 100%.');
    await keys.use(button(dialog, 'Close'));
    await expect(dialog).toHaveCount(0);
  });

  await test.step('adding a skill', async () => {
    await keys.use(menu(page, 'My skills'));
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
    const opener = button(page, 'Add a skill');
    await keys.use(opener);
    await expect(dialog.getByRole('combobox', { name: 'Skill' })).toBeFocused();
    await page.keyboard.type('Site surveys');
    await keys.press('Enter');
    await keys.use(dialog.getByRole('radio').first(), 'Space');
    await keys.use(button(dialog, 'Add to my skills'));
    await keys.expectAnnounced('Site surveys is in your skills.');
    await expect(opener).toBeFocused();
  });

  await test.step('applying for a vacancy', async () => {
    const vacancy = 'Back-end Engineer, Billing';
    await page.setViewportSize(zoomed.viewport);
    await goByPalette(page, 'Engineer, Billing', new RegExp(`^${vacancy}`));
    await keys.expectArrival(vacancy);
    await keys.use(button(page, 'Apply'));
    await keys.type(dialog.getByRole('textbox', { name: 'Message' }), 'I know the data.');
    await keys.use(button(dialog, 'Send application'));
    await keys.expectAnnounced('Your application is sent.');
    await expect(button(page, 'Apply')).toHaveCount(0);
    await keys.expectFocusInSight();
  });
});

test('a manager assigns and approves, and an author reorders an outline, at 200% zoom', async ({
  as,
}) => {
  await test.step('assigning', async () => {
    const page = await as('manager', zoomed);
    const [keys, dialog] = [keysOf(page), page.getByRole('dialog')];
    await page.goto(paths.givenAssignments());
    await keys.use(button(page, 'Assign learning').first());
    await keys.type(dialog.getByRole('searchbox'), 'Forecasting energy');
    await expect(dialog.getByRole('button', { name: 'Put the point first' })).toHaveCount(0);
    await keys.use(dialog.getByRole('button', { name: 'Forecasting energy demand' }));
    await keys.use(dialog.getByRole('checkbox', { name: 'Maya Okafor' }), 'Space');
    await keys.use(button(dialog, 'Review'));
    await expect(dialog.getByText('1 person will get it.')).toBeVisible();
    await keys.use(button(dialog, 'Assign'));
    await keys.expectAnnounced('Assigned to 1 person.');

    await keys.use(button(page, 'Open the menu'));
    await keys.use(dialog.getByRole('link', { name: /^Approvals/ }));
    await keys.expectArrival('Approvals');
    const approvals = button(page, 'Approve');
    await keys.tabTo(approvals.nth(1));
    const waiting = await approvals.count();
    await keys.press('Enter');
    await keys.use(button(dialog, 'Approve'));
    await keys.expectAnnounced('The request was approved.');
    await expect(approvals).toHaveCount(waiting - 1);
    await keys.expectFocusInSight();
    // Going backwards is what puts the focus under the header.
    await keys.tabTo(page.getByRole('main').getByRole('link').last());
    await keys.tabTo(page.getByRole('searchbox').first());
  });

  await test.step('reordering', async () => {
    const page = await as('leader', zoomed);
    const keys = keysOf(page);
    const items = [];
    for (const title of ['Hoist', 'Rig', 'Steer']) {
      const card = { cardType: 'article', title, body: 'Read me.', status: 'published' };
      items.push({ cardId: (await api(page, createCard, card)).id });
    }
    const { slug } = await api(page, createCard, {
      cardType: 'pathways',
      title: 'Learn to sail',
      outline: { sections: [{ title: '', items }] },
    });
    const handles = page.getByRole('button', { name: /^Reorder / });
    const order = () => handles.evaluateAll((all) => all.map((one) => one.ariaLabel.slice(8)));

    await page.goto(`/pathways/${slug}/edit/content`);
    await keys.use(button(page, 'Move Hoist down'));
    await keys.expectAnnounced('Moved to place 2.');
    await expect(button(page, 'Move Hoist down')).toBeFocused();
    expect(await order()).toEqual(['Rig', 'Hoist', 'Steer']);

    // The focus goes to the row that takes the place of one that is removed.
    await keys.use(button(page, 'Remove Hoist'));
    await expect(page.locator('li:focus')).toContainText('Steer');
    await keys.expectAnnounced('Draft saved');
  });
});

test('nothing moves for someone who asks for reduced motion', async ({ as }) => {
  const page = await as('learner');
  await page.goto('/');
  await expect(heading(page, 'Up next')).toBeVisible();
  const moving = () =>
    page.locator('body *').evaluateAll(
      (all) =>
        all.filter((element) => {
          const { transitionDuration, animationDuration } = getComputedStyle(element);
          return /[1-9]/.test(transitionDuration + animationDuration);
        }).length,
    );
  expect(await moving()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await moving()).toBeGreaterThan(0);
});
