import { button, expect, expectAccessible, pick, test } from './support/test.ts';

test('an administrator maps job titles to roles, together and one by one', async ({ as }) => {
  const page = await as('admin');
  const dialog = page.getByRole('dialog');
  const row = (title) => page.getByRole('row').filter({ hasText: title });
  await page.goto('/admin/people/job-titles');

  await button(page, 'Confirm clear matches').click();
  await expect(dialog).toContainText('5 people get a job role.');
  await button(dialog, 'Confirm roles').click();
  await expect(row('Sr. Backend Engineer')).toBeHidden();

  await page.getByRole('checkbox', { name: 'Key Account Exec' }).check();
  await button(page, 'Confirm selected').click();
  await button(dialog, 'Confirm roles').click();
  await expect(row('Key Account Exec')).toBeHidden();

  await button(page, 'Choose role for Stores Apprentice').click();
  await pick(dialog, 'Another role', 'Supply Chain Planner');
  await expectAccessible(page);
  await button(dialog, 'Confirm').click();
  await expect(dialog).toBeHidden();

  await page.getByLabel('Which titles to show').selectOption('Confirmed');
  await expect(row('Sr. Backend Engineer')).toContainText('Back-end Engineer');
  await expect(row('Key Account Exec')).toContainText('Account Executive');
  await expect(row('Stores Apprentice')).toContainText('Supply Chain Planner');
});
