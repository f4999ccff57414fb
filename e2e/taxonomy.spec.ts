import { scratchFile } from '#testing/scratch.ts';
import { expect, pick, test } from './support/test.ts';

test('an administrator imports a spreadsheet, merges a duplicate, and edits the role', async ({
  as,
}) => {
  const page = await as('recruiter');
  const dialog = page.getByRole('dialog');
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Parts of the taxonomy' }).getByRole('link', { name });

  await page.goto('/admin/taxonomy/import');
  await page
    .getByLabel('Drop your spreadsheet here')
    .setInputFiles(
      scratchFile('Role,Skill,Level\nGrid Analyst,Number crunching,3\nGrid Analyst,SQL,Guru\n'),
    );
  await expect(page.getByText('New skills include: Number crunching')).toBeVisible();
  await expect(page.getByText('“Guru” is not a level.')).toBeVisible();
  await page.getByRole('button', { name: 'Import the rest' }).click();
  await expect(page.getByText(/^Imported on/)).toBeVisible();

  await tab('Skills').click();
  await page.getByRole('searchbox', { name: 'Search skills' }).fill('crunching');
  await page.getByRole('button', { name: 'Actions for Number crunching' }).click();
  await page.getByRole('menuitem', { name: 'Merge into another skill' }).click();
  await pick(dialog, 'The skill to keep', 'Statistics');
  await dialog.getByRole('button', { name: 'Merge skills' }).click();
  await expect(page.getByRole('row', { name: /^Statistics/ })).toBeVisible();

  await tab('Job roles').click();
  await page.getByRole('searchbox', { name: 'Search job roles' }).fill('grid analyst');
  await page.getByRole('button', { name: 'Edit Grid Analyst' }).click();
  await expect(dialog.getByLabel('Level needed in Statistics')).toHaveValue('3');
  await pick(dialog, 'Add a skill that it needs', 'Python');
  await dialog.getByRole('button', { name: 'Save changes' }).click();
  await expect(
    page.getByRole('row', { name: /^Grid Analyst/ }).getByRole('cell', { name: '2' }),
  ).toBeVisible();

  await page.getByRole('switch', { name: 'Our organisation has Grid Analyst' }).press('Space');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('In the library');
  await expect(page.getByRole('button', { name: 'Adopt this role' })).toBeVisible();
});
