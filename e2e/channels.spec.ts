import { startWebServer } from '../src/server/testing/web-server.ts';
import { button, expect, expectAccessible, heading, link, pick, test } from './support/test.ts';

const row = (page, text) => page.getByRole('article').filter({ hasText: text });
const tab = (page, name) => page.getByRole('main').getByRole('link', { name });

test('a channel is made, tuned, curated and arranged, and a follower hears of the decisions', async ({
  as,
  faults,
}) => {
  test.slow();
  const site = await startWebServer((_, response) =>
    response.end(`<rss version="2.0"><channel><title>Grid news</title>
      <item><title>Batteries on the grid</title><link>https://example.com/batteries</link></item>
      <item><title>Our summer party</title><link>https://example.com/party</link></item></channel></rss>`),
  );
  const [curator, learner] = [await as('manager'), await as('learner')];
  const dialog = curator.getByRole('dialog');

  await curator.goto('/channels/new');
  await curator.getByLabel('Name', { exact: true }).fill('Future of energy');
  await button(curator, 'Create a channel').click();
  await link(curator, 'Set up rules').click();
  await button(curator, 'Add a rule').click();
  await pick(dialog, 'Skill', 'Forecasting');
  await dialog.getByLabel('Post without review').check();
  await expectAccessible(curator);
  await button(dialog, 'Add rule').click();
  await expect(row(curator, 'Forecasting')).toContainText('so far');
  await button(curator, 'Add a rule').click();
  await dialog.getByLabel('From a feed').check();
  await dialog.getByLabel('Address of the feed').fill(site.url);
  await button(dialog, 'Add rule').click();
  await expect(row(curator, 'Grid news')).toContainText('2 in the feed, 2 new', {
    timeout: 30_000,
  });
  site.stop();
  await expectAccessible(curator);

  await learner.goto('/channels/all?q=future');
  await button(learner, 'Follow Future of energy').click();
  await expect(button(learner, 'Following Future of energy')).toBeVisible();
  await link(learner, 'Future of energy').click();
  await button(learner, 'Suggest content').click();
  await pick(learner, 'Content', 'Pro Git');
  await button(learner, 'Suggest').click();
  await expect(learner.getByRole('dialog')).toBeHidden();
  await learner.goto('/content?q=troubleshoot+halves');
  await link(learner, 'Troubleshoot by halves').click();
  await button(learner, 'Add to channel').click();
  await button(learner, 'Suggest for Future of energy').click();
  await learner.getByLabel('Note for the curators').fill('It works on any system.');
  await expectAccessible(learner);
  await button(learner, 'Send suggestion').click();
  await expect(learner.getByRole('dialog').getByText('Waiting')).toBeVisible();

  await link(curator, 'Future of energy').click();
  await tab(curator, /^Curate/).click();
  await expect(row(curator, 'Troubleshoot by halves')).toContainText('It works on any system.');
  await button(curator, 'Reject Pro Git').click();
  await button(dialog, 'Reject').click();
  await expect(dialog.getByText('Give a reason.')).toBeVisible();
  expect(faults.splice(0)).toEqual(['400 /api/v1/channel-entries/decisions']);
  await button(dialog, 'It is not about this subject.').click();
  await button(dialog, 'Reject').click();
  await expect(row(curator, 'Pro Git')).toHaveCount(0);
  await curator.getByLabel('Select Troubleshoot by halves').check();
  await curator.getByLabel('Select Batteries on the grid').check();
  await expectAccessible(curator);
  await button(curator, 'Approve all selected').click();
  await expect(curator.getByRole('article')).toHaveText([/Our summer party/]);

  await link(curator, 'Edit').click();
  await link(curator, 'Content layout').click();
  await button(curator, 'Add a tab').click();
  await curator.getByLabel('Name of the tab').nth(1).fill('Storage');
  const storage = curator.getByRole('region', { name: 'Storage' });
  await storage.getByLabel('Heading').fill('Batteries');
  await storage.getByLabel('Shows').selectOption('picked');
  await pick(storage, 'Pick content', 'Batteries on the grid');
  await button(curator, 'Save changes').click();
  await expect(curator.getByText('Your changes are saved.')).toBeVisible();
  await link(curator, 'Widgets').click();
  await button(curator, 'Add a widget').click();
  await curator.getByRole('menuitem', { name: 'Note' }).click();
  await curator.getByLabel('Heading').fill('Reading hour');
  await curator.getByLabel('Text', { exact: true }).fill('Fridays at noon.');
  await expectAccessible(curator);
  const saved = curator.waitForResponse(/\/widgets$/);
  await button(curator, 'Save changes').click();
  await saved;

  await learner.goto('/feed/submission');
  await expect(row(learner, 'Pro Git').first()).toContainText('It is not about this subject.');
  await expect(row(learner, 'Troubleshoot by halves')).toContainText('In the channel');
  await link(row(learner, 'Troubleshoot by halves'), 'Future of energy').click();
  await expect(link(learner, 'Forecasting energy demand')).toBeVisible();
  await link(learner, 'Storage').click();
  await expect(learner.getByRole('article')).toHaveText([/Batteries on the grid/]);
  await expect(learner.getByText('Fridays at noon.')).toBeVisible();
  await learner.goto(`${learner.url()}/2`);
  await expect(heading(learner, 'Batteries')).toBeVisible();
  await expect(learner.getByLabel('Search this section')).toBeVisible();
  await link(learner, 'People').click();
  await expect(learner.getByText('Daniel Reyes')).toBeVisible();
  await expect(tab(learner, /^Curate/)).toHaveCount(0);
  await expectAccessible(learner);
});
