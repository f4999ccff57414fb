import { button, expect, expectAccessible, link, test } from './support/test.ts';

test('a person downloads their data, is held and then erased, and the audit chain still holds', async ({
  as,
}) => {
  const learner = await as('learner');
  await learner.goto('/settings/your-data');
  const download = learner.waitForEvent('download');
  await link(learner, 'Download my data').click();
  expect((await download).suggestedFilename()).toBe('my-data.zip');

  const page = await as('admin');
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/privacy?q=Maya+Okafor');
  await button(page, 'Place hold on Maya Okafor').click();
  await dialog.getByLabel('Reason').fill('Case 7');
  await button(dialog, 'Place hold').click();
  await expect(dialog).toBeHidden();
  await button(page, 'Erase Maya Okafor').click();
  await expect(dialog).toContainText('Everything is kept, under a legal hold: Case 7');
  await expect(button(dialog, 'Erase for good')).toBeHidden();
  await page.keyboard.press('Escape');
  await button(page, 'Lift hold on Maya Okafor').click();
  await button(dialog, 'Lift hold').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Erase Maya Okafor').click();
  await expect(dialog.getByRole('region', { name: 'Removed' })).toContainText('Skills and ratings');
  await expectAccessible(page);
  await dialog.getByLabel('to confirm').fill('Maya Okafor');
  await button(dialog, 'Erase for good').click();
  await expect(dialog).toBeHidden();
  await page.goto('/admin/privacy?state=erased');
  await expect(page.getByRole('row', { name: /Erased person/ })).toContainText('by Tomasz Nowak');

  await page.goto('/admin/audit-log?q=tomasz');
  await expect(page.getByRole('row', { name: /Person erased/ })).toContainText('Erased person');
  await button(page, 'Verify the chain').click();
  await expect(dialog).toContainText('The chain holds');
});
