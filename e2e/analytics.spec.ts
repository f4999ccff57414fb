import { readFile } from 'node:fs/promises';
import { recordPageEvent } from '#contract/analytics-events.ts';
import { listGroups } from '#contract/groups.ts';
import { english } from '#web/locales/en/index.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  pick,
  test,
} from './support/test.ts';

test('an administrator narrows a dashboard, and goes from a figure to its definition, its rows and a file', async ({
  as,
}) => {
  const admin = await as('admin');
  await admin.goto('/analytics');
  await expect(heading(admin, 'Analytics overview')).toBeVisible();
  await expect(admin).toHaveURL(/\/analytics\/overview-performance$/);

  await admin.getByLabel('Period').selectOption('Last 90 days');
  await pick(admin, 'Department', 'Operations');
  await expect(button(admin, 'Remove the filter Operations')).toBeVisible();
  await link(admin, 'Learning').click();
  await expect(heading(admin, 'Completions and hours')).toBeVisible();
  await expect(admin.getByLabel('Period')).toHaveValue('Last 90 days');

  const tile = admin.locator('dl').filter({ has: button(admin, 'Completions') });
  const count = Number(await tile.locator('dd').first().textContent());
  expect(count).toBeGreaterThan(10);
  await button(admin, 'Show “Completions over time” as a table').click();
  const weeks = await admin
    .getByRole('table', { name: 'Completions over time' })
    .locator('td:nth-child(2)')
    .allTextContents();
  expect(weeks.reduce((sum, text) => sum + Number(text), 0)).toBe(count);
  await expectAccessible(admin);

  await button(tile, 'Completions').click();
  const dialog = admin.getByRole('dialog');
  await expect(dialog.getByText(/^Completions dated in the period/)).toBeVisible();
  await expect(dialog.getByText(`${count} rows`)).toBeVisible();
  await expectAccessible(admin);
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    link(dialog, 'CSV').click(),
  ]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toHaveLength(
    count + 1,
  );
});

test('a group’s leader opens its analytics from the group, and pages are counted by their kind', async ({
  as,
  faults,
}) => {
  const manager = await as('manager');
  const [{ slug }] = (await api(manager, listGroups, { q: 'New managers' })).items;
  await manager.goto(`/teams/${slug}`);
  await link(manager, 'Analytics').click();
  await expect(button(manager, 'Completion rate')).toBeVisible();
  await link(manager, 'Shared content').click();
  await expect(manager).toHaveURL(/\/analytics\/insights\?groupId=/);
  await expect(button(manager, 'Active learners')).toBeVisible();

  const sent = manager.waitForRequest(
    (request) =>
      request.url().endsWith(recordPageEvent.path) && request.postDataJSON().page !== 'other',
  );
  await manager.goto('/career/job-roles?q=analyst');
  expect((await sent).postDataJSON()).toEqual({ page: 'jobRoles' });

  const learner = await as('learner');
  await learner.goto(`/teams/${slug}/analytics`);
  await expect(heading(learner, english.shell.notAvailable)).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching(/^403 .*\/analytics\/assignment$/)]);
});
