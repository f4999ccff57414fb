import { listJobRoles } from '#contract/job-roles.ts';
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

const idOf = async (page, title) =>
  (await api(page, listJobRoles, { q: title })).items.find((role) => role.title === title).id;
const stop = (page, title) =>
  page
    .getByRole('group', { name: 'Map of routes' })
    .getByRole('button')
    .filter({ has: page.getByText(title, { exact: true }) });
const panel = (page) => page.getByRole('region', { name: 'Chosen stop' });

test('a learner makes a skill a goal, then explores the routes to an aspiration by keyboard', async ({
  as,
}) => {
  const page = await as('learner');
  await page.goto('/career');
  await expect(
    page.getByRole('listitem').filter({ has: button(page, 'Machine learning') }),
  ).toContainText('+15 points');
  await button(page, 'Make it a goal: Machine learning').click();
  await expect(button(page, 'Learning goal: Machine learning')).toBeFocused();

  await link(
    page.getByRole('article').filter({ has: link(page, 'Data Scientist') }),
    'See routes',
  ).click();
  await expect(heading(page, 'Routes to Data Scientist')).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(3);
  const plan = `/career/plan/${await idOf(page, 'Data Scientist')}`;
  const take = link(page, 'Plan this route');
  await expect(take).toHaveAttribute('href', `${plan}?via=${await idOf(page, 'Data Engineer')}`);
  await expect(panel(page)).toContainText('Analysts can join the pipeline rota');
  await expectAccessible(page);

  await stop(page, 'Data Engineer').focus();
  await page.keyboard.press('ArrowRight');
  await expect(stop(page, 'Data Scientist')).toBeFocused();
  await expect(panel(page)).toContainText('Once you have the skills for Data Engineer');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('radio', { name: /Direct move/ })).toBeChecked();
  await expect(take).toHaveAttribute('href', plan);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await expect(stop(page, 'Senior Data Analyst')).toBeFocused();
  await expect(panel(page)).toContainText(/\d+ people here have made this move/);

  await expect(page).toHaveURL(new RegExp(`stop=${await idOf(page, 'Senior Data Analyst')}$`));
  await link(panel(page), 'Senior Data Analyst, Tariffs').click();
  await expect(heading(page, 'Senior Data Analyst, Tariffs')).toBeVisible();
  await page.goBack();
  await expect(stop(page, 'Senior Data Analyst')).toHaveAttribute('aria-current', 'step');
});

test('the map runs down a phone, and from the right in a right-to-left language', async ({
  as,
}) => {
  const page = await as('learner', { viewport: { width: 360, height: 640 }, colorScheme: 'dark' });
  const [start, target] = [await idOf(page, 'Data Analyst'), await idOf(page, 'Data Scientist')];
  const at = (id) => page.locator(`[data-stop="${id}"]`);
  await page.goto(`/career/path/${target}`);
  expect((await at(target).boundingBox()).y).toBeGreaterThan(
    (await at(start).boundingBox()).y + 200,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  await stop(page, 'Senior Data Analyst').click();
  await expect(heading(panel(page), 'Senior Data Analyst')).toBeInViewport();
  await button(page, 'Next stop').click();
  await expect(heading(panel(page), 'Data Scientist')).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.evaluate(() => localStorage.setItem('selectedLanguage', 'ar-XB'));
  await page.goto(`/career/path/${target}`);
  expect((await at(start).boundingBox()).x).toBeGreaterThan(
    (await at(target).boundingBox()).x + 400,
  );
  await at(start).click();
  await page.keyboard.press('ArrowLeft');
  await expect(at(await idOf(page, 'Data Engineer'))).toBeFocused();
});

test('a move that an administrator rules out leaves the map, until the link is removed', async ({
  as,
}) => {
  const [admin, learner] = [await as('recruiter'), await as('learner')];
  await admin.goto('/admin/taxonomy/career-paths');
  await button(admin, 'Link two roles').click();
  const dialog = admin.getByRole('dialog');
  await pick(dialog, 'From role', 'Data Analyst');
  await button(dialog, 'Save link').click();
  await expect(dialog.getByRole('combobox', { name: 'To role' })).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await dialog.getByRole('combobox', { name: 'To role' }).fill('Data Scientist');
  await dialog.getByRole('option', { name: 'Data Scientist' }).click();
  await dialog.getByRole('radio', { name: 'Ruled out' }).check();
  await dialog.getByLabel('Note').fill('Spend a year <b>nearby</b> first.');
  await expectAccessible(admin);
  await button(dialog, 'Save link').click();
  await expect(admin.getByRole('row').filter({ hasText: 'Spend a year' })).toContainText(
    'Fewer than 5',
  );

  await learner.goto(`/career/detail/job-role/${await idOf(learner, 'Data Scientist')}`);
  await link(learner, 'See routes').click();
  await expect(learner.getByText('Spend a year <b>nearby</b> first.')).toBeVisible();
  await expect(learner.getByRole('radio', { name: /Direct move/ })).toHaveCount(0);

  await button(admin, 'Remove the link from Data Analyst to Data Scientist').click();
  await button(dialog, 'Remove link').click();
  await expect(dialog).toBeHidden();
  await learner.reload();
  await expect(learner.getByRole('radio', { name: /Direct move/ })).toBeVisible();
});
