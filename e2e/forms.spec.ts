import { createCard, updateCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { signOut } from '#contract/identity.ts';
import { scratchFile } from '#testing/scratch.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

const article = { cardType: 'article', title: 'Knots', body: 'Tie them.', status: 'published' };

test('a form names what is wrong, and keeps what was typed', async ({ as, faults }) => {
  const page = await as('learner');
  await page.goto('/insights/new');
  await page.getByLabel('Title').fill('Thoughts');
  await button(page, 'Continue').click();
  await page.getByRole('textbox', { name: 'Text' }).fill('Some thoughts.');
  await page.getByLabel('Title').clear();
  await button(page, 'Publish').click();
  await expect(page.getByLabel('Title')).toBeFocused();
  await expect(page.getByLabel('Title')).toHaveAccessibleDescription('This is required.');

  await link(page.getByRole('main'), 'Thoughts').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('textbox', { name: 'Text' })).toHaveText('Some thoughts.');

  await page.getByLabel('Title').fill('Second thoughts');
  await link(page.getByRole('main'), 'Thoughts').click();
  await expect(heading(page, 'Second thoughts')).toBeVisible();
  await expect(page.getByText('Some thoughts.')).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.startsWith('400 /api/v1/cards/'))).toEqual([]);
});

test('writing survives the end of a session', async ({ as, faults }) => {
  const page = await as('learner');
  const { id } = await api(page, createCard, { ...article, status: 'draft' });
  await page.goto(`/insights/${id}/edit`);
  await expect(page.getByRole('textbox', { name: 'Text' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await api(page, signOut);
  await page.getByLabel('Title').fill('Kept');

  const opened = page.context().waitForEvent('page');
  await link(page, 'Sign in again').click();
  await (await opened).getByRole('button', { name: 'Learner:' }).click();
  await expect(heading(await opened, 'Hello, Maya')).toBeVisible();
  await page.bringToFront();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await link(page, 'Preview').click();
  await expect(heading(page, 'Kept')).toBeVisible();
  // Skills are suggested after a pause in typing, which may end before or after signing in again.
  const refused = faults.splice(0).filter((fault) => fault !== '401 /api/v1/skill-detections');
  expect(refused).toEqual([`401 /api/v1/cards/${id}`]);
});

test('the second of two editors is told, and can still keep their text', async ({ as, faults }) => {
  const page = await as('admin');
  const { id, slug, version } = await api(page, createCard, article);
  await page.goto(`/insights/${slug}/edit`);
  await expect(page.getByLabel('Title')).toBeVisible();
  await api(page, updateCard, { ...article, id, version, title: 'Theirs' });
  await page.getByLabel('Title').fill('Mine');
  await expect(page.getByText('Someone else saved this')).toBeVisible();
  expect((await api(page, getCard, { id: slug })).title).toBe('Theirs');

  await button(page, 'Replace it with mine').click();
  await button(page, 'Publish changes').click();
  await button(page, 'Publish').click();
  await expect(heading(page, 'Mine')).toBeVisible();
  expect(faults.splice(0)).toEqual([`409 /api/v1/cards/${id}`]);
});

test('a half-typed due date stops an assignment', async ({ as }) => {
  const page = await as('manager');
  await page.goto(`/insights/${(await api(page, createCard, article)).slug}`);
  await button(page, 'Assign').click();
  await page.getByRole('tab', { name: 'Direct reports', exact: true }).click();
  await page.getByLabel('All my direct reports').check();
  await page.getByLabel('Due date').pressSequentially('0101');
  await button(page, 'Review').click();
  await expect(page.getByLabel('Due date')).toBeFocused();

  await page.getByLabel('Due date').fill('2099-01-01');
  await button(page, 'Review').click();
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
