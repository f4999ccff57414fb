import { button, expect, expectAccessible, heading, test } from './support/test.ts';

test('only the one-time link opens the sample, whose personas sign in with one click', async ({
  empty,
  newVisitor,
}) => {
  const page = await newVisitor(empty);
  await page.goto('/');
  await expect(page.getByText('open the one-time link')).toBeVisible();

  await page.goto(empty.welcomeLink);
  const sample = page.getByRole('button', { name: 'Explore the sample organisation' });
  await expect(sample).toBeVisible();
  await expectAccessible(page);
  await sample.click();
  // As long as the other tests wait for a sample to be filled.
  await page.getByRole('button', { name: 'Learner: Maya Okafor' }).click({ timeout: 240_000 });
  await expect(heading(page, 'Hello, Maya')).toBeVisible();

  await button(page, 'Account menu for Maya Okafor').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await page.goto(empty.welcomeLink);
  await expect(heading(page, 'Sign in')).toBeVisible();
});
