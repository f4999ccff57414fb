import { assignCard } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { getMe } from '#contract/identity.ts';
import { addDays } from '#rules/days.ts';
import { api, button, expect, expectAccessible, heading, link, test } from './support/test.ts';

test('a learner asks for more time, and their manager approves, nudges and exempts from the dashboard', async ({
  as,
}) => {
  const [learner, manager] = [await as('learner'), await as('manager')];
  const { id, name } = await api(learner, getMe);
  const title = 'Working at height';
  const fields = { cardType: 'article', title, body: 'Clip on.', status: 'published' };
  const card = await api(manager, createCard, fields);
  const dueDate = addDays(new Date().toISOString().slice(0, 10), 5);
  await api(manager, assignCard, { cardId: card.id, personIds: [id], dueDate });

  await learner.goto(`/insights/${card.slug}`);
  await button(learner, 'Ask for more time').click();
  await learner.getByLabel('New due date').fill(addDays(dueDate, 10));
  await learner.getByRole('textbox', { name: 'Reason' }).fill('Away on site.');
  await button(learner, 'Send request').click();
  await expect(learner.getByText(/^You asked for time until/)).toBeVisible();

  await manager.goto('/manager-dashboard');
  await expect(manager.getByRole('rowheader', { name })).toBeVisible();
  await expectAccessible(manager);
  const tabs = manager.getByRole('navigation', { name: 'My team' });
  await tabs.getByRole('link', { name: /^Approvals/ }).click();
  await button(manager.getByRole('article').filter({ hasText: title }), 'Approve').click();
  await button(manager.getByRole('dialog'), 'Approve').click();
  await expect(manager.getByText('The request was approved.')).toBeVisible();

  await link(tabs, 'Overview').click();
  await link(manager.getByRole('table'), name).click();
  await expect(heading(manager, name)).toBeVisible();
  await expect(manager.getByText('Reason: Away on site.')).toBeVisible();
  await button(manager, `Nudge ${name} about “${title}”`).click();
  await button(manager, 'Send').click();
  await expect(manager.getByText('Nudged today')).toBeVisible();

  await button(manager, `More for ${name}, “${title}”`).click();
  await manager.getByRole('menuitem', { name: 'Exempt' }).click();
  await manager.getByRole('textbox', { name: 'Reason' }).fill('Never climbs.');
  await button(manager, 'Exempt').click();
  await expect(button(manager, 'End exemption')).toBeVisible();
  await learner.reload();
  await expect(learner.getByText('Reason: Never climbs.')).toBeVisible();
});
