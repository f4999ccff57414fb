import { button, expect, heading, link, menu } from './test.ts';

/** Goes from any page in the shell to the editor of a new card. `type` is its name on the page. */
export async function createCardOf(page, type, title) {
  await menu(page, 'Library').click();
  await link(page, 'Create content').first().click();
  await page.getByRole('radio', { name: new RegExp(`^${type}`) }).click();
  await page.getByLabel('Title').fill(title);
  await button(page, 'Continue').click();
  await expect(heading(page, `Edit ${type.toLowerCase()}`)).toBeVisible();
}

/** Publishes a new card from its editor, and returns the address of its page. */
export async function publish(page, title) {
  await button(page, 'Publish').click();
  await expect(heading(page, title)).toBeVisible();
  return new URL(page.url()).pathname;
}

/** Opens a card from any page in the shell, without loading the application again. */
export async function openFromLibrary(page, title) {
  await menu(page, 'Library').click();
  await page.getByRole('searchbox', { name: 'Search the library' }).fill(title);
  await expect(page).toHaveURL(/[?&]q=/);
  await link(page, title).click();
  await expect(heading(page, title)).toBeVisible();
}

export async function expectFinished(page) {
  const dialog = page.getByRole('dialog', { name: 'Well done' });
  await button(dialog, 'Close').click();
  await expect(page.getByText('You completed this on')).toBeVisible();
}
