import { createCard } from '#contract/authoring.ts';
import { withSettings } from './support/admin.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

test('a learner searches, and an administrator sees what was not found', async ({ as }) => {
  const [page, admin] = [await as('learner'), await as('admin')];
  const article = { cardType: 'article', body: 'Some text.', status: 'published' };
  await api(admin, createCard, { ...article, title: 'Sécurité <b>incendie</b>', language: 'fr' });
  await api(admin, createCard, { ...article, title: 'Incendie: the word', language: 'en' });
  const box = page.getByRole('combobox', { name: 'Search content, people, skills and more' });
  const results = page.getByRole('article');
  const kinds = page.getByRole('navigation', { name: 'Kinds of result' });
  async function searchFor(text) {
    await box.fill(text);
    await box.press('Enter');
  }

  await test.step('the palette suggests, and leads to all results', async () => {
    await page.goto('/content');
    await button(page, 'Search or go to…').first().click();
    const palette = page.getByRole('dialog', { name: 'Search or go to…' });
    await palette.getByRole('combobox').fill('incendie');
    await expect(palette.getByRole('option', { name: /^Sécurité <b>incendie<\/b>/ })).toBeVisible();
    await expectAccessible(page);
    await palette.getByRole('option', { name: 'Search everything for “incendie”' }).click();
    await expect(link(kinds, 'All 2')).toBeVisible();
  });

  await test.step('a facet narrows the results, and Back undoes it', async () => {
    await button(page, 'French 1').click();
    await expect(results).toHaveText([/^Sécurité <b>incendie<\/b>/]);
    await expect(results.locator('mark')).toHaveText('incendie');
    await expectAccessible(page);
    await page.goBack();
    await expect(results).toHaveCount(2);
  });

  await test.step('a mistake is mended', async () => {
    await searchFor('securiet incendie');
    await expect(page.getByText('so these results are for “sécurité incendie”')).toBeVisible();
  });

  await test.step('a suggestion opens by keyboard', async () => {
    await box.fill('incendie the');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Incendie: the word/]);
    await expectAccessible(page);
    for (const key of ['ArrowDown', 'Enter']) await box.press(key);
    await expect(heading(page, 'Incendie: the word')).toBeVisible();
  });

  await test.step('the address chooses the kind', async () => {
    await page.goto('/smartsearch/card?q=data');
    await expect(kinds.locator('[aria-current="page"]')).toHaveText(/^Content/);
    await kinds.getByRole('link', { name: /^Skills/ }).click();
    await expect(page).toHaveURL('/smartsearch?q=data&type=skill');
    await expect(results.getByText('Skill', { exact: true }).first()).toBeVisible();
  });

  await test.step('what finds nothing is listed, without what was only typed', async () => {
    await box.fill('xyloph');
    await searchFor('xylophone tuning');
    await expect(page.getByText('Nothing was found')).toBeVisible();
    await admin.goto('/admin/missed-searches');
    await expect(admin.getByRole('row', { name: /xyloph/ })).toHaveText([/^xylophone tuning/]);
    await button(admin, 'Dismiss “xylophone tuning”').click();
    await expect(admin.getByRole('row', { name: /xyloph/ })).toHaveCount(0);
  });

  await withSettings(admin, { isGlobalSearchEnabled: false }, async () => {
    await page.goto('/smartsearch?q=incendie');
    await expect(page.getByText('Search is switched off')).toBeVisible();
    await link(page, 'Look in the library').click();
    await expect(results).toHaveCount(2);
  });
});
