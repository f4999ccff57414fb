import { createGroup } from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  menu,
  pick,
  test,
} from './support/test.ts';

const section = (page, title) => page.locator('section', { has: heading(page, title) });

test('a home page is built by drag and keyboard, previewed, and published to one group', async ({
  as,
  faults,
}) => {
  const [admin, learner, outsider] = [
    await as('admin'),
    await as('learner'),
    await as('recruiter'),
  ];
  await api(learner, createGroup, { name: 'Night owls', access: 'open' });
  await admin.goto(paths.homePages);
  await link(admin, 'Add a home page').click();
  await admin.getByLabel('Name', { exact: true }).fill('For night owls');
  await pick(admin, 'Groups', 'Night owls');

  const [main, side] = ['Main column', 'Side column'].map((name) =>
    admin.getByRole('region', { name }),
  );
  for (const name of ['Continue learning', 'From what you follow'])
    await button(main, `Remove ${name}`).click();
  await button(main, 'Add a widget').click();
  await admin.getByRole('menuitem', { name: 'Announcement' }).click();
  await button(admin, 'Publish').click();
  await expect(main.getByLabel('Heading')).toBeFocused();
  expect(faults.splice(0)).toEqual(['400 /api/v1/home-pages']);
  await main.getByLabel('Heading').fill('Welcome, owls');

  await button(main, 'Move Welcome, owls up').focus();
  for (const place of [3, 2, 1]) {
    await admin.keyboard.press('Enter');
    await expect(main.getByRole('listitem').nth(place - 1)).toContainText('Welcome, owls');
  }
  await button(side, 'Move Your groups to the main column').press('Enter');
  await expect(button(main, 'Move Your groups to the side column')).toBeFocused();

  const handles = side.locator('[aria-roledescription]');
  await handles.first().hover();
  const target = await handles.nth(1).boundingBox();
  await admin.mouse.down();
  await admin.mouse.move(target.x + 10, target.y + target.height / 2 + 4, { steps: 8 });
  await expect(admin.getByText(/Your plans.* 2 of 3/).first()).toBeAttached();
  await admin.mouse.up();
  await expect(side.getByRole('listitem')).toHaveText([/Roles that/, /Your plans/, /People you/]);
  await expectAccessible(admin);

  // A click that comes straight after a drag is taken for part of it.
  await button(admin, 'Preview').press('Enter');
  await expect(heading(admin.getByRole('dialog'), 'Welcome, owls')).toBeVisible();
  await admin.keyboard.press('Escape');
  await button(admin, 'Save draft').click();
  await expect(heading(admin, 'For night owls')).toBeVisible();
  await learner.goto('/');
  await expect(heading(learner, 'Continue learning')).toBeVisible();

  await button(admin, 'Publish').click();
  await expect(admin.getByText('The home page is published.')).toBeVisible();
  await learner.reload();
  await expect(learner.locator('main h2')).toContainText([
    'Welcome, owls',
    'Up next',
    'Recommended for you',
    'Featured',
    'Your groups',
    'Your plans',
  ]);
  await expect(heading(learner, 'Continue learning')).toBeHidden();
  await outsider.goto('/');
  await expect(heading(outsider, 'Recommended for you')).toBeVisible();
  await expect(heading(outsider, 'Welcome, owls')).toBeHidden();
});

test('every feed has something, a recommendation is dismissed and brought back, and news is marked', async ({
  as,
}) => {
  const page = await as('learner');
  await page.goto(paths.feed('recommended'));
  const dismiss = page.getByRole('button', { name: /^Do not recommend/ }).first();
  const first = button(page, await dismiss.getAttribute('aria-label'));
  await first.click();
  await expect(first).toBeHidden();
  await button(page, 'Undo').click();
  await expect(first).toBeVisible();

  const tabs = page.getByRole('navigation', { name: 'Feed' });
  const featured = tabs.getByRole('link', { name: /^Featured/ });
  await expect(featured).toHaveText('Featured2');
  for (const [tab, title] of [
    ['Featured', 'Featured'],
    ['Team', 'Team learning'],
    ['Following', 'From what you follow'],
    ['From colleagues', 'Recommended by colleagues'],
    ['Assigned', 'Assigned to you'],
    ['Today', 'Today’s learning'],
  ]) {
    await tabs.getByRole('link', { name: new RegExp(`^${tab}`) }).click();
    await expect(page.getByRole('heading', { name: title, level: 1 })).toBeVisible();
    await expect(page.getByRole('article').first()).toBeVisible();
  }
  await expect(featured).toHaveText('Featured');
  await link(page, 'Only new').click();
  await expect(heading(page, 'New in today’s learning')).toBeVisible();
  await expect(page.getByRole('article').first()).toBeVisible();

  const admin = await as('admin');
  await admin.goto(paths.carousels);
  await button(admin, 'Add a carousel').click();
  await admin.getByRole('menuitem', { name: 'One skill' }).click();
  await pick(admin, 'Skill', 'SQL');
  await button(admin, 'Save changes').click();
  await expect(admin.getByText('Your changes are saved.')).toBeVisible();
  await menu(page, 'Discover').click();
  await expect(link(section(page, 'SQL'), 'Window functions in SQL')).toBeVisible();
  const back = button(page, 'Scroll back in New in the library');
  await expect(back).toBeDisabled();
  await button(page, 'Scroll on in New in the library').click();
  await expect(back).toBeEnabled();
});

test('with nothing published, Discover says so and the home page leads to the first steps', async ({
  asFounder,
}) => {
  const page = await asFounder();
  await page.goto(paths.discover);
  await expect(page.getByText('appears here once it is published')).toBeVisible();
  await page.goto('/');
  await link(page, 'Getting started').click();
  await expect(heading(page, 'Getting started')).toBeVisible();
});
