import { samplePng } from '#testing/sample-files.ts';
import { button, expect, expectAccessible, heading, link, menu, test } from './support/test.ts';

test('people choose what colleagues see of them, on their profile and on the leaderboard', async ({
  as,
}) => {
  const maya = await as('learner');
  await maya.goto('/me');
  await expect(maya.getByRole('article', { name: 'Reporting Assistant' })).toBeVisible();
  await expectAccessible(maya);

  await button(maya, 'Picture and cover').click();
  const dialog = maya.getByRole('dialog');
  await button(dialog, 'Remove picture').click();
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: samplePng() });
  await expect(button(dialog, 'Remove picture')).toBeVisible();
  const uploaded = await dialog.locator('img[src*="/files/"]').getAttribute('src');
  await button(dialog, 'Save changes').click();
  await expect(
    maya.getByRole('banner').locator(`img[src^="${uploaded.split('?')[0]}"]`),
  ).toBeVisible();

  await button(maya, 'Show or hide').click();
  for (const name of [/^Work experience/, /^Groups/]) {
    const saved = maya.waitForResponse(/profile\/sections/);
    await dialog.getByRole('switch', { name }).press('Space');
    await saved;
  }
  await expectAccessible(maya);
  await button(dialog, 'Done').click();
  await link(maya, 'View as others do').click();
  await expect(link(maya, 'Back to my profile')).toBeVisible();
  await expect(heading(maya, 'Work experience')).toBeVisible();
  await expect(heading(maya, 'Groups')).toHaveCount(0);
  await expect(button(maya, 'Add a certification or licence')).toHaveCount(0);

  const pages = {
    '/me/overview/certifications': 'Certified Data Practitioner',
    '/me/overview/badges': 'Volunteer tutor, 50 hours',
    '/me/overview/groups': 'Hidden from colleagues.',
    '/me/points': 'You completed',
    '/@daniel.reyes/skills-passport': 'Harbour Water',
    '/tomasz.nowak/content/pathways': 'Pathway ·',
    '/@maya.okafor/overview/groups': 'This part of the profile is not shown to colleagues.',
  };
  for (const [address, text] of Object.entries(pages)) {
    await maya.goto(address);
    await expect(maya.getByRole('main')).toContainText(text);
  }

  await menu(maya, 'Leaderboard').click();
  await maya.getByRole('combobox', { name: 'Period' }).selectOption('All time');
  await expect(maya.getByText(/^You are number \d+ of/)).toBeVisible();
  await expectAccessible(maya);
  await maya.getByRole('switch', { name: /^Show me on the leaderboard/ }).press('Space');
  await expect(maya.getByText('You are hidden from the leaderboard')).toBeVisible();

  const first = maya.getByRole('list', { name: 'Ranking' }).getByRole('link').first();
  const name = await first.textContent();
  await first.click();
  await expect(heading(maya, name)).toBeVisible();
  await expect(heading(maya, 'Reporting line')).toBeVisible();
});
