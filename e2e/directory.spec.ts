import { button, expect, expectAccessible, test } from './support/test.ts';

test('an administrator walks the tree by keyboard, then adds and deactivates a person', async ({
  as,
  faults,
}) => {
  const page = await as('admin');
  const item = (name) => page.getByRole('treeitem', { name: new RegExp(`^${name} `) });
  await page.goto('/admin/people/departments');
  await item('Commercial').waitFor();
  await page.getByRole('tree').focus();
  for (const key of ['o', 'ArrowRight']) await page.keyboard.press(key);
  await item('Supply Chain').waitFor();
  await expectAccessible(page);
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(item('Operations')).toBeFocused();
  for (const key of ['s', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('dialog', { name: 'Supply Chain' }).getByRole('link').click();

  await button(page, 'Add a person').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('First name').fill('Wren');
  await dialog.getByRole('combobox', { name: 'Department' }).fill('supply');
  await page.getByRole('option', { name: 'Supply Chain' }).click();
  await button(dialog, 'Add a person').click();
  await expect(dialog.getByText('Give an e-mail address or an employee id.')).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^4\d\d \/api\/v1\/people$/)]);
  await expectAccessible(page);
  await dialog.getByLabel('Employee id').fill('W-1');
  await button(dialog, 'Add a person').click();

  await expect(dialog.getByText('Department: Supply Chain')).toBeVisible();
  await button(dialog, 'Deactivate').click();
  await button(page.getByRole('dialog', { name: 'Deactivate Wren?' }), 'Deactivate').click();
  await expect(button(dialog, 'Bring back')).toBeVisible();
});
