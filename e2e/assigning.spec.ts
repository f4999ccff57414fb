import { button, expect, expectAccessible, heading, link, test } from './support/test.ts';

test('a recurring assignment goes to a group, says why it came, and is withdrawn', async ({
  as,
  faults,
}) => {
  const [admin, learner] = [await as('admin'), await as('learner')];
  const title = 'Forecasting energy demand';
  await admin.goto('/admin/assignments/given');
  await button(admin, 'Assign learning').click();
  const dialog = admin.getByRole('dialog');
  await dialog.getByRole('searchbox').fill(title);
  await dialog.getByRole('button', { name: title }).click();

  await dialog.getByRole('tab', { name: 'Groups' }).click();
  await dialog.getByRole('checkbox', { name: 'Data circle' }).check();
  await dialog.getByLabel('Recommended').check();
  await dialog.getByLabel('Message').fill('Before each forecast review.');
  await dialog.getByRole('tab', { name: 'Recurring assignment' }).click();
  await dialog.getByLabel('Assign this again and again').check();
  await dialog.getByLabel('Frequency').selectOption('Quarterly');
  await dialog.getByLabel('End date').fill('2020-01-01');
  await expect(dialog.getByText('The end date must come after the start date.')).toBeVisible();
  expect(faults.splice(0)).toEqual(['400 /api/v1/assignments/schedule-preview']);
  await dialog.getByLabel('End date').clear();
  await expect(dialog.getByRole('table', { name: 'Coming dates' }).getByRole('row')).toHaveCount(5);
  await expectAccessible(admin);

  await button(dialog, 'Review').click();
  await dialog.getByRole('button', { name: /people will get it/ }).click();
  await expect(dialog.getByText('Data Analyst').first()).toBeVisible();
  await button(dialog, 'Assign').click();
  await link(admin, title).click();

  await learner.goto('/learning');
  await learner.getByRole('article').filter({ hasText: title }).getByRole('link').click();
  const why = learner.locator('section', { has: heading(learner, 'Assigned to you') });
  await expect(why).toContainText('Recommended');
  await expect(why).toContainText('You have it as a member of Data circle.');
  await expect(why).toContainText('Every quarter · This is cycle 1');
  await expect(why).toContainText('Before each forecast review.');

  await button(admin, 'Withdraw from everyone').click();
  await button(dialog, 'Withdraw').click();
  await expect(admin.getByText('Withdrawn', { exact: true })).toBeVisible();
  await learner.reload();
  await expect(heading(learner, title)).toBeVisible();
  await expect(why).toBeHidden();
});
