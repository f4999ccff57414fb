import { inviteToOpportunity } from '#contract/applications.ts';
import { getMe } from '#contract/identity.ts';
import { getVacancy } from '#contract/vacancies.ts';
import { api, button, expect, heading, link, pick, test } from './support/test.ts';

test('a vacancy goes from a job role, by way of sourcing, to a confirmed applicant', async ({
  as,
}) => {
  const [priya, maya] = [await as('recruiter'), await as('learner')];
  const title = 'Data Analyst, Smart Meters';

  await priya.goto('/mkp-redirect');
  await expect(
    priya.getByRole('navigation', { name: 'Menu' }).locator('[aria-current=page]'),
  ).toHaveText(['Sourcing']);
  await link(priya, 'New vacancy').click();
  await pick(priya, 'Start from a job role', 'Data Analyst');
  await priya.getByRole('textbox', { name: 'Title', exact: true }).fill(title);
  await button(priya, 'Publish').click();
  await expect(heading(priya, title)).toBeVisible();

  await priya.getByRole('searchbox', { name: 'Search by name' }).fill('Maya Okafor');
  await expect(priya.getByText('1 result', { exact: true })).toBeVisible();
  await expect(priya.getByRole('row', { name: 'Maya Okafor' })).toContainText('Data and Insight');
  await button(priya, 'Shortlist Maya Okafor').click();
  await expect(button(priya, 'Shortlist Maya Okafor')).toHaveAttribute('aria-pressed', 'true');
  const score = await priya.getByText(/^Match: \d+ out of 100$/).textContent();

  await priya.getByRole('switch', { name: 'Hide names' }).click();
  const hidden = priya.getByRole('button', { name: /^Candidate \w{6}$/ });
  await expect(hidden).toHaveCount(20);
  await expect(priya).not.toHaveURL(/Okafor/);
  await priya.getByRole('combobox', { name: 'Whom to show' }).selectOption('The shortlist');
  await expect(hidden).toHaveCount(1);
  await hidden.click();
  const panel = priya.getByRole('dialog', { name: /^Candidate \w{6}$/ });
  await panel.getByRole('textbox', { name: 'New note' }).fill('Has most of what we need.');
  await button(panel, 'Add note').click();
  await expect(button(panel, 'Delete note')).toBeVisible();
  await expect(priya.locator('body')).not.toContainText('Okafor');
  await button(panel, 'Invite to this vacancy').click();
  await priya.getByRole('textbox', { name: 'Message' }).fill('Shall we talk?');
  await button(priya, 'Send invitation').click();
  await expect(panel.getByText('Invited', { exact: true })).toBeVisible();

  const daniel = await as('manager');
  const { id } = await api(priya, getVacancy, { id: new URL(priya.url()).pathname.split('/')[4] });
  const personIds = [(await api(daniel, getMe)).id];
  await api(priya, inviteToOpportunity, { opportunityId: id, personIds });

  await maya.goto('/career');
  await link(maya.getByRole('row', { name: title }), 'Answer').click();
  await expect(heading(maya, 'Your match')).toBeVisible();
  await expect(maya.getByText(score)).toBeAttached();
  const own = maya.getByRole('region', { name: 'Your application' });
  await expect(own).toContainText('Shall we talk?');
  await own.getByRole('button', { name: /^Accept/ }).click();
  await expect(own).toContainText('An owner confirms it next.');

  await priya.goto(`${new URL(priya.url()).pathname}/applicants`);
  const row = priya.getByRole('row', { name: 'Maya Okafor' });
  await row.getByRole('button', { name: /^Confirm/ }).click();
  await expect(row).toContainText('Confirmed');
  await expect(priya.getByText('1 of 1 place taken')).toBeVisible();

  await maya.reload();
  await expect(own).toContainText('Your place is confirmed.');

  await daniel.goto(maya.url());
  await expect(
    daniel.getByText('You are invited, but all the places are now taken.'),
  ).toBeVisible();
  await expect(button(daniel, 'Accept')).toBeDisabled();
});
