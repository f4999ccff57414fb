import { readFile } from 'node:fs/promises';
import { button, expect, expectAccessible, heading, link, menu, test } from './support/test.ts';

async function choose(page, box, option) {
  await page.getByRole('combobox', { name: box, exact: true }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function exportedLines(page) {
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV file' }).click(),
  ]);
  return (await readFile(await download.path(), 'utf8')).trim().split('\n');
}

test('an administrator builds, shares and schedules a report, and a manager gets it for their own team', async ({
  as,
}) => {
  const admin = await as('admin');
  await admin.goto('/reports');
  await link(admin, 'New report').click();
  await admin.getByLabel('About', { exact: true }).selectOption('Learning');
  await admin.getByText('Summary', { exact: true }).click();
  await choose(admin, 'Add a figure', 'Learning hours (total)');
  await choose(admin, 'Add a filter', 'Completed on');
  await admin.getByLabel('Completed on', { exact: true }).selectOption('Last 12 months');
  await button(admin, 'Learning hours (total)').click();
  await expect(admin.getByRole('columnheader').last()).toHaveAttribute('aria-sort', 'descending');
  await expect(admin.getByRole('rowheader', { name: 'Overall' })).toBeVisible();
  await expectAccessible(admin);

  await button(admin, 'Save report').click();
  await admin.getByLabel('Name', { exact: true }).fill('Hours by unit');
  await button(admin, 'Save').click();
  await expect(heading(admin, 'Hours by unit')).toBeVisible();
  await expect(admin.getByText('Completed on: Last 12 months')).toBeVisible();

  await button(admin, 'Share').click();
  await admin.getByRole('combobox', { name: 'People' }).fill('Daniel Reyes');
  await admin.getByRole('option', { name: /^Daniel Reyes/ }).click();
  await button(admin, 'Save changes').click();
  await expect(admin.getByText('Shared with Daniel Reyes.')).toBeVisible();
  await button(admin, 'Schedule').click();
  await admin.getByLabel('How often').selectOption('Every month');
  await admin.getByLabel('Day of the month').selectOption('Last day');
  await expectAccessible(admin);
  await button(admin, 'Save changes').click();
  await expect(admin.getByText(/The next e-mail goes on /)).toBeVisible();
  const ofEveryone = await exportedLines(admin);
  expect(ofEveryone[0]).toBe('Unit,Completions,Learning hours (total)');

  const manager = await as('manager');
  await manager.goto('/');
  await menu(manager, 'Reports').click();
  await link(manager, 'Hours by unit').click();
  await expect(manager.getByText('Shared by Tomasz Nowak.')).toBeVisible();
  await expect(button(manager, 'Share')).toHaveCount(0);
  const ofTeam = await exportedLines(manager);
  expect(ofTeam.length).toBeGreaterThan(1);
  expect(ofTeam.length).toBeLessThan(ofEveryone.length);
});
