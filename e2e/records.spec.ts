import { scratchFile } from '#testing/scratch.ts';
import { button, expect, expectAccessible, link, menu, pick, test } from './support/test.ts';

const history = `Email,Course Name,Completion Date,Score,Hours
learner@demo.test,SQL windows (old),03/04/2021,90,2
learner@demo.test,Ladder training,05/06/2021,,1.5
nobody@demo.test,Ladder training,05/06/2021,,1.5`;

test('history is matched, imported once and corrected, and the learner reads the result', async ({
  as,
}) => {
  const page = await as('admin');
  const dialog = page.getByRole('dialog');
  async function preview() {
    await page.locator('input[type=file]').setInputFiles(scratchFile(history));
    await button(page, 'Preview changes').click();
    await page.getByLabel('Day first').check();
    await button(page, 'Preview changes').click();
    await expect(page.getByText(/Completions:\s2 · People:\s1 · Hours:\s3.5/)).toBeVisible();
  }

  await page.goto('/admin/records/imports');
  await preview();
  await button(page, 'Change what “SQL windows (old)” is recorded as').click();
  await pick(dialog, 'Content', 'Window functions in SQL');
  await button(dialog, 'Save changes').click();
  await expect(page.getByRole('row', { name: 'SQL windows' })).toContainText(
    'Chosen in the preview',
  );
  await button(page, 'Import 2 completions').click();
  await expect(page.getByText('The import is finished')).toBeVisible();
  await link(page, 'Rejected').click();
  await expect(page.getByRole('row', { name: 'nobody@demo.test' })).toContainText(
    'Nobody here has',
  );
  await expectAccessible(page);

  await link(page, 'All imports').click();
  await preview();
  await expect(page.getByText('This file would change nothing.')).toBeVisible();

  await menu(page, 'Learning records').click();
  await page.getByLabel('Search people').fill('learner@demo.test');
  await link(page, 'Maya Okafor').click();
  await page.getByLabel('Search by title').fill('Ladder');
  await button(page, 'Ladder training').click();
  await button(dialog, 'Correct').click();
  await dialog.getByLabel('Score').fill('75');
  await dialog.getByLabel('Reason').fill('From the paper register');
  await button(dialog, 'Save correction').click();
  await expect(dialog.getByText('Score: from (empty) to 75%')).toBeVisible();
  await expectAccessible(page);

  const learner = await as('learner');
  await learner.goto('/notifications');
  await learner.getByRole('link', { name: /corrected your record of “Ladder training”/ }).click();
  await expect(learner.getByRole('dialog')).toContainText('Reason: From the paper register');
  await expect(button(learner, 'Void')).toBeHidden();
  await learner.keyboard.press('Escape');

  const lastYear = String(new Date().getFullYear() - 1);
  await learner.getByLabel('Year', { exact: true }).selectOption(lastYear);
  await expect(learner.getByLabel('Year', { exact: true })).toHaveValue(lastYear);
  await expect(link(learner, `Learning credit in ${lastYear}`)).toBeVisible();
  await expect(link(learner, 'Download CSV')).toHaveAttribute(
    'href',
    new RegExp(`year=${lastYear}$`),
  );
});
