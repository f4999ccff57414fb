import { getCareerSummary } from '#contract/career.ts';
import { getMe } from '#contract/identity.ts';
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

test('a search lives in the address, its match is explained, and marks can be undone or shared', async ({
  as,
}) => {
  const page = await as('learner');
  await page.goto('/me/job-vacancy?workplaceModel=hybrid');
  await expect(page).toHaveURL('/career/job-vacancies?workplaceModel=hybrid');
  await button(page, 'Remove Hybrid').click();
  await expect(page).toHaveURL('/career/job-vacancies');

  await button(page, 'Distance').click();
  await pick(page, 'Town', 'Wedel');
  await page.getByRole('textbox', { name: 'Distance' }).fill('101');
  await expect(page.getByText('The value should be between 1 and 100.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Distance' }).fill('30');
  await expectAccessible(page);
  await button(page, 'Search around Wedel').click();
  await expect(page.getByText('Within 30 km of Wedel')).toBeVisible();
  await expect(page.getByRole('article').filter({ hasNotText: 'Hamburg' })).toHaveCount(0);
  await expect(page.getByRole('article').first()).toContainText('Hamburg');
  await button(page, 'Save this search').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Near home');
  await button(page, 'Save search').click();
  await expect(page.getByText('The search is saved.')).toBeVisible();

  await link(page, 'Job roles').click();
  await expect(heading(page, 'Job roles')).toBeVisible();
  await button(page, 'Job family').click();
  await page.getByRole('checkbox', { name: 'Data 4' }).click();
  await expect(page.getByRole('article')).toHaveCount(4);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('article')).toHaveCount(4);

  await button(page, 'Dismiss Data Engineer').click();
  await expect(button(page, 'Dismissed (1)')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(page, 'Dismissed (0)')).toBeVisible();

  await page.getByRole('button', { name: /^Your match with Data Engineer/ }).click();
  const dialog = page.getByRole('dialog');
  const gap = dialog.getByRole('row').filter({ hasText: 'What if I learned this?' }).first();
  await gap.getByRole('checkbox').click();
  const [, imagined] = /to ([\d.]+)\.$/.exec(
    await dialog.getByText(/^With this skill/).textContent(),
  );
  await expectAccessible(page);
  const [, needed] = /eeds (Beginner|Intermediate|Advanced)/.exec(await gap.textContent());
  await gap.getByRole('combobox').selectOption(needed);
  await expect(dialog.getByText(`${imagined} of 100 points`)).toBeVisible();
  await button(dialog, 'Close').click();

  await button(page, 'Aspire to Data Engineer').click();
  await expect(button(page, 'Aspirations (3)')).toBeVisible();
  await menu(page, 'Career').click();
  await expect(link(page, 'Near home')).toBeVisible();
  await page.getByRole('switch', { name: /: Data Engineer$/ }).click();

  const manager = await as('manager');
  await expect
    .poll(async () =>
      (await api(page, getCareerSummary)).aspirations.filter(({ isShared }) => isShared),
    )
    .toHaveLength(2);
  await manager.goto(`/manager-dashboard/people/${(await api(page, getMe)).id}/career`);
  await expect(link(manager, 'Data Engineer')).toBeVisible();
  await expect(link(manager, 'Data Scientist')).toHaveCount(0);
  await expectAccessible(manager);
});
