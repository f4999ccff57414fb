import { listJobRoles } from '#contract/job-roles.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { api, button, expect, heading, link, pick, test } from './support/test.ts';

test('a project goes from posting, by way of the release, to confirmed skills and a higher match', async ({
  as,
}) => {
  const [ingrid, maya, daniel] = [await as('leader'), await as('learner'), await as('manager')];
  const title = 'Predict battery wear';
  const role = (await api(maya, listJobRoles, { q: 'Data Scientist' })).items.find(
    (one) => one.title === 'Data Scientist',
  );
  const roleScore = async () => (await api(maya, getRoleMatch, { id: role.id })).score;
  const before = await roleScore();

  await ingrid.goto('/career/project/new');
  await ingrid.getByRole('textbox', { name: 'Title' }).fill(title);
  await ingrid
    .getByRole('textbox', { name: 'Description' })
    .fill('We will use machine learning to find the batteries that age fastest.');
  await button(ingrid, 'Add Machine learning').click();
  await pick(ingrid, 'Add a skill that it needs', 'SQL');
  await button(ingrid, 'Publish').click();
  await expect(heading(ingrid, title)).toBeVisible();
  const managePage = ingrid.url();

  await maya.goto('/career/projects?q=battery+wear');
  await link(maya, title).click();
  await expect(heading(maya, 'Your match')).toBeVisible();
  await expect(maya.getByText('Match: 50 out of 100')).toBeAttached();
  await button(maya, 'Apply').click();
  await expect(maya.getByRole('dialog')).toContainText('Daniel Reyes will be asked to release you');
  await maya.getByRole('textbox', { name: 'Message' }).fill('I know the battery data.');
  await button(maya, 'Send application').click();
  const own = maya.getByRole('region', { name: 'Your application' });
  await expect(own).toContainText('The team has your application.');

  await ingrid.goto(managePage);
  const row = ingrid.getByRole('row', { name: 'Maya Okafor' });
  await button(row, 'Approve').click();
  await button(
    ingrid.getByRole('dialog', { name: 'Give Maya Okafor a place?' }),
    'Approve',
  ).click();
  await expect(row).toContainText('Awaiting release');

  await daniel.goto('/approvals');
  const request = daniel.getByRole('article').filter({ hasText: title });
  await button(request, 'Release').click();
  await button(daniel.getByRole('dialog'), 'Release').click();
  await expect(daniel.getByText('Maya Okafor is released.')).toBeVisible();

  await maya.reload();
  await button(own, 'Confirm place').click();
  await expect(own).toContainText('Your place is confirmed.');

  await ingrid.reload();
  await button(row, 'Start').click();
  await button(row, 'Close out').click();
  const closeOut = ingrid.getByRole('dialog');
  await closeOut.getByRole('textbox', { name: 'Feedback' }).fill('A careful first model.');
  await closeOut.getByLabel('Machine learning', { exact: true }).selectOption('Intermediate');
  await button(closeOut, 'Complete').click();
  await expect(row).toContainText('Completed');

  await maya.reload();
  await expect(own).toContainText('A careful first model.');
  await expect(own).toContainText('Machine learning: Intermediate');
  await expect(maya.getByText('Match: 100 out of 100')).toBeAttached();
  await expect(maya.getByText(`Intermediate, from the project “${title}”`)).toBeVisible();
  expect(await roleScore()).toBeGreaterThan(before);

  await button(own, 'History and match when sent').click();
  await expect(maya.getByRole('dialog').getByText('Match: 50 out of 100')).toBeAttached();
});
