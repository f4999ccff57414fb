import { createCard, getCard, updateCard } from '#contract/content.ts';
import { signOut } from '#contract/identity.ts';
import { scratchFile } from '#testing/scratch.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

const article = { cardType: 'article', title: 'Knots', body: 'Tie them.', status: 'published' };

test('a form names what is wrong, and keeps what was typed', async ({ as }) => {
  const page = await as('learner');
  await page.goto('/insights/new');
  await page.getByRole('textbox', { name: 'Text' }).fill('Some thoughts.');
  await button(page, 'Publish').click();
  await expect(page.getByLabel('Title')).toBeFocused();
  await expect(page.getByLabel('Title')).toHaveAccessibleDescription('This is required.');

  await link(page.getByRole('main'), 'Library').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('textbox', { name: 'Text' })).toHaveText('Some thoughts.');
});

test('writing survives the end of a session', async ({ as, faults }) => {
  const page = await as('learner');
  await page.goto('/insights/new');
  await page.getByLabel('Title').fill('Kept');
  await api(page, signOut);
  await button(page, 'Save as draft').click();

  const opened = page.context().waitForEvent('page');
  await link(page, 'Sign in again').click();
  await (await opened).getByRole('button', { name: 'Learner:' }).click();
  await expect(heading(await opened, 'Hello, Maya')).toBeVisible();
  await page.bringToFront();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Save as draft').click();
  await expect(heading(page, 'Kept')).toBeVisible();
  expect(faults.splice(0)).toEqual(['401 /api/v1/cards']);
});

test('the second of two editors is told, and can still keep their text', async ({ as, faults }) => {
  const page = await as('admin');
  const { id, slug, version } = await api(page, createCard, article);
  await page.goto(`/insights/${slug}/edit`);
  await page.getByLabel('Title').fill('Mine');
  await api(page, updateCard, { ...article, id, version, title: 'Theirs' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Someone else saved this')).toBeVisible();
  expect((await api(page, getCard, { id: slug })).title).toBe('Theirs');

  await button(page, 'Replace it with mine').click();
  await expect(heading(page, 'Mine')).toBeVisible();
  expect(faults.splice(0)).toEqual([`409 /api/v1/cards/${id}`]);
});

test('a half-typed due date stops an assignment', async ({ as }) => {
  const page = await as('manager');
  await page.goto(`/insights/${(await api(page, createCard, article)).slug}`);
  await button(page, 'Assign').click();
  await page.getByLabel('My direct reports').check();
  await page.getByLabel('Due date').pressSequentially('0101');
  await button(page.getByRole('dialog'), 'Assign').click();
  await expect(page.getByLabel('Due date')).toBeFocused();

  await page.getByLabel('Due date').fill('2099-01-01');
  await expect(page.getByText(/^\d+ people will get it/)).toBeVisible();
});

test('an import asks how dates are written, and reports its bad rows', async ({ as }) => {
  const page = await as('admin');
  await page.goto('/admin/people/imports');
  await page
    .locator('input[type=file]')
    .setInputFiles(
      scratchFile('Badge,Name,Email,Hired\nX1,Al A,,03/04/2021\nX2,Bo B,not an address,\n'),
    );
  await page.getByLabel('Import Badge as').selectOption('Employee id');
  await button(page, 'Preview changes').click();
  await page.getByLabel('Month first').check();
  await button(page, 'Preview changes').click();

  await expect(page.getByRole('row', { name: 'Bo B' })).toContainText(
    '“not an address” is not an e-mail address.',
  );
  await expect(button(page, 'Import 1 person')).toBeEnabled();
  await expectAccessible(page);
});
