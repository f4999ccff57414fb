import { readFile } from 'node:fs/promises';
import { button, expect, expectAccessible, heading, link, test } from './support/test.ts';

test('an administrator goes from a past day’s figures down to the evidence, and exports what is shown', async ({
  as,
}) => {
  const admin = await as('admin');
  await admin.goto('/admin/compliance');
  await expect(heading(admin, /^Today so far/)).toBeVisible();
  const day = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
  await admin.getByLabel('Day', { exact: true }).fill(day);
  await expect(heading(admin, /as known then$/)).toBeVisible();
  await expectAccessible(admin);

  const figure = link(admin, /, Completed on time: \d+$/).first();
  const count = Number(await figure.textContent());
  await figure.click();
  await link(admin, /: evidence for /)
    .first()
    .click();
  const panel = admin.getByRole('dialog');
  await expect(panel.getByText('Version completed')).toBeVisible();
  await expect(panel.getByText(/^Assigned by /).first()).toBeVisible();
  await admin.keyboard.press('Escape');

  await button(admin, 'Export').click();
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    admin.getByRole('menuitem', { name: /^People as CSV/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`compliance-${day}-as-known-then.csv`);
  const rows = (await readFile(await download.path(), 'utf8')).trim().split('\n').slice(21);
  expect(rows).toEqual(Array(count).fill(expect.stringContaining(',Completed on time,')));
});
