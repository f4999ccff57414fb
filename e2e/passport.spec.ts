import { samplePdf } from '#testing/sample-files.ts';
import { button, expect, expectAccessible, heading, link, pick, test } from './support/test.ts';

test('a verified licence makes its holder findable, in the directory and by keyboard in the graph', async ({
  as,
}) => {
  const maya = await as('learner');
  await maya.goto('/me/skills-passport');
  await button(maya, 'Add a certification or licence').click();
  const form = maya.getByRole('dialog');
  await form.getByLabel('Name', { exact: true }).fill('Chartered surveyor');
  await form.getByLabel('Issued by').fill('The Institution');
  await form.getByLabel('Issued on').fill('2024-05-01');
  await form
    .locator('input[type=file]')
    .setInputFiles({ name: 'proof.pdf', mimeType: 'application/pdf', buffer: samplePdf('Proof') });
  await pick(form, 'Skills that it shows (optional)', 'Site surveys');
  await form.getByLabel('Level that it shows in Site surveys').selectOption('Advanced');
  await expect(form.getByText('proof.pdf')).toBeVisible();
  await expectAccessible(maya);
  await button(form, 'Save').click();
  const licence = { name: 'Chartered surveyor' };
  await expect(maya.getByRole('article', licence)).toContainText('Waiting to be verified');

  const daniel = await as('manager');
  await daniel.goto('/approvals');
  await button(daniel.getByRole('article', licence), 'Verify').click();
  await button(daniel.getByRole('dialog'), 'Verify').click();
  await expect(daniel.getByRole('article', licence)).toHaveCount(0);

  await daniel.goto('/skills-directory?q=site+surveys');
  await link(daniel, 'Site surveys').click();
  await daniel.getByRole('combobox', { name: 'Evidence' }).selectOption('Verified only');
  await link(daniel, 'Maya Okafor').click();
  await daniel.getByRole('link', { name: /^Site surveys/ }).press('Enter');
  await expect(heading(daniel, 'Site surveys')).toBeFocused();
  await daniel.getByText('List', { exact: true }).click();
  await expect(daniel.getByRole('listitem').filter({ hasText: /^Maya Okafor/ })).toContainText(
    'Advanced',
  );
  await expectAccessible(daniel);
});
