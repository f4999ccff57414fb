import { listOutbox } from '#contract/notifications.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  menu,
  pick,
  test,
} from './support/test.ts';

const bell = (page) => page.getByRole('button', { name: /^Notifications/ });

test('a private group goes from creation to a post, and each side hears without reloading', async ({
  as,
}) => {
  const [owner, member] = [await as('manager'), await as('recruiter')];
  await owner.goto('/teams');
  await link(owner, 'Create a group').click();
  await owner.getByLabel('Name').fill('Chess at lunch');
  await owner.getByRole('radio', { name: 'Private' }).check();
  await button(owner, 'Create a group').click();
  await expect(heading(owner, 'Chess at lunch')).toBeVisible();

  await member.goto('/notifications');
  await button(member, 'Mark all as seen').click();
  await expect(bell(member)).toHaveAccessibleName('Notifications');
  let loads = 0;
  for (const page of [owner, member]) page.on('load', () => (loads += 1));

  await menu(member, 'Groups').click();
  await link(member, 'Chess at lunch').click();
  await expect(member.getByText('This group is private')).toBeVisible();
  await button(member, 'Ask to join').click();
  await member.getByLabel('Message').fill('I have my own board.');
  await expectAccessible(member);
  await button(member, 'Send the request').click();
  await expect(member.getByText('Request sent')).toBeVisible();

  await bell(owner).click();
  await link(owner, 'Priya Raman asked to join Chess at lunch').click();
  await expect(owner.getByRole('row', { name: 'Priya Raman' })).toContainText(
    'I have my own board.',
  );
  await button(owner, 'Approve').click();
  await expect(bell(member)).toHaveAccessibleName('Notifications: 1 new');
  await expect(member.getByText('No posts yet')).toBeVisible();

  await link(owner, 'Posts').click();
  await owner.getByLabel('Write to the group').fill('<b>Thursday</b> at one.');
  await button(owner, 'Post').click();
  await expect(bell(member)).toHaveAccessibleName('Notifications: 2 new');
  await bell(member).click();
  const notification = link(member, 'Daniel Reyes posted in Chess at lunch');
  await expect(notification).toBeVisible();
  await expectAccessible(member);
  await notification.click();
  await expect(member.getByRole('main').getByRole('article')).toContainText(
    '<b>Thursday</b> at one.',
  );
  await expect(bell(member)).toHaveAccessibleName('Notifications: 1 new');
  await link(owner, 'Members').click();
  await button(owner.getByRole('row', { name: 'Priya Raman' }), 'Change role').click();
  await owner.getByRole('radio', { name: 'Sub-admin' }).check();
  await button(owner, 'Save changes').click();
  await expect(link(member, 'Manage posts')).toBeVisible();
  expect(loads).toBe(0);

  await member.goto(member.url().replace('/teams/', '/team/'));
  await expect(member.getByRole('main').getByRole('article')).toContainText('Thursday');
});

test('a rule shows whom it matches while it is written, and the group then holds them', async ({
  as,
}) => {
  const page = await as('admin');
  await page.goto('/org-groups/create');
  await page.getByLabel('Name').fill('Depot surveyors');
  await page.getByRole('radio', { name: 'Mandatory' }).check();
  await page.getByLabel('Fill it by a rule').check();
  await button(page, 'Create a group').click();
  await expect(page.getByText('This is required.')).toBeVisible();

  await pick(page, 'Values', 'Operations');
  const count = page.getByText(/^\d+ people match$/);
  const inDivision = Number.parseInt(await count.textContent(), 10);
  expect(inDivision).toBeGreaterThan(60);

  await button(page, 'Add a condition').click();
  const second = page.getByRole('group', { name: 'Condition 2' });
  await second.getByLabel('Field').selectOption('Job role');
  await pick(second, 'Values', 'Site Surveyor');
  await expect(count).toHaveText(/^\d people match$/);
  const surveyors = Number.parseInt(await count.textContent(), 10);
  await expectAccessible(page);

  await button(page, 'Create a group').click();
  await expect(page.getByText(`Mandatory · ${surveyors} members`)).toBeVisible();
  await link(page, 'Edit').click();
  await expect(page.getByText('When you save, 0 will join and 0 will leave.')).toBeVisible();
  await button(page, 'Delete the group').click();
  await button(page.getByRole('dialog'), 'Delete the group').click();
  await expect(heading(page, 'Groups')).toBeVisible();
});

test('a preference decides what reaches the outbox, where an administrator reads it', async ({
  as,
}) => {
  const [leader, learner, admin] = [await as('leader'), await as('learner'), await as('admin')];
  await leader.goto('/settings/triggers');
  await leader.getByLabel('E-mail: Content is shared with me or my groups').selectOption('At once');
  await expect(leader.getByText('Your changes are saved.')).toBeVisible();

  await learner.goto('/content?q=forecasting+energy');
  await link(learner, 'Forecasting energy demand').click();
  await button(learner, 'Share').click();
  await learner.getByRole('tab', { name: 'Groups' }).click();
  await learner.getByRole('checkbox', { name: 'Data circle' }).check();
  await button(learner, 'Review').click();
  await button(learner.getByRole('dialog'), 'Share').click();
  await expect(learner.getByText('Shared with 1 group.')).toBeVisible();

  const { items } = await api(admin, listOutbox);
  expect(
    items
      .filter(({ subject }) => subject?.includes('Forecasting energy demand'))
      .map(({ person }) => person.name),
  ).toEqual(['Ingrid Solberg']);
  await admin.goto('/admin/outbox');
  await admin
    .getByRole('button', { name: 'Maya Okafor shared “Forecasting energy demand”' })
    .click();
  await expect(admin.frameLocator('iframe').getByText('Hello Ingrid,')).toBeVisible();
});
