import { getMe } from '#contract/identity.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { listNotifications } from '#contract/notifications.ts';
import { getOwnAssessment, getReview, listReceivedRatings } from '#contract/skill-assessments.ts';
import { listMySkills, listSkills } from '#contract/skills.ts';
import { createJobRole } from '#contract/taxonomy-editing.ts';
import { paths } from '#rules/paths.ts';
import { samplePdf } from '../src/server/testing/sample-files.ts';
import { signInNewcomer } from './support/admin.ts';
import { api, button, expect, expectAccessible, link, menu, pick, test } from './support/test.ts';

const [learning, forecasting] = ['Machine learning', 'Time series analysis'];

const choose = (page, group, level) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name: level }).check();

async function rate(peer, levels) {
  await peer.goto(paths.receivedRequests);
  await button(peer.getByRole('row', { name: 'Maya Okafor' }), 'Rate').click();
  await choose(peer, learning, levels[0]);
  await choose(peer, forecasting, levels[1]);
  await button(peer, 'Send ratings').click();
  await expect(peer.getByRole('row', { name: 'Maya Okafor' })).toContainText('Answered');
}

test('a level and a match follow a CV, a self-assessment, three peers and the manager', async ({
  as,
  newVisitor,
  sample,
}) => {
  const [maya, manager, priya, admin] = await Promise.all(
    ['learner', 'manager', 'recruiter', 'admin'].map((persona) => as(persona)),
  );
  const noor = await newVisitor(sample);
  await signInNewcomer(admin, noor, 'Noor');
  // Each of its two skills is worth 50 points at Advanced, and so a third of that for each level.
  const skills = [];
  for (const q of [learning, forecasting])
    skills.push({
      id: (await api(admin, listSkills, { q })).items[0].id,
      level: 3,
      isRequired: true,
    });
  const role = await api(admin, createJobRole, { title: 'Forecaster', skills });

  const score = async () => (await api(maya, getRoleMatch, role)).score;
  const line = (page, skill) => page.getByRole('listitem').filter({ hasText: skill });

  await test.step('skills from a CV count once they are accepted', async () => {
    await maya.goto(paths.updateSkills);
    await maya.locator('input[type=file]').setInputFiles({
      name: 'cv.pdf',
      mimeType: 'application/pdf',
      buffer: samplePdf('I built machine learning models.', 'I taught time series analysis.'),
    });
    await expect(button(maya, `Accept ${learning}`)).toBeVisible();
    expect((await api(maya, getRoleMatch, role)).skills.map(({ heldLevel }) => heldLevel)).toEqual([
      0, 0,
    ]);
    for (const skill of [learning, forecasting]) {
      await button(maya, `Accept ${skill}`).click();
      await maya.getByRole('menuitem', { name: 'Beginner' }).click();
      await expect(button(maya, `Accept ${skill}`)).toHaveCount(0);
    }
    expect(await score()).toBe(33);
  });

  await test.step('a self-assessment', async () => {
    await menu(maya, /^Assessment/).click();
    await link(maya, 'Rate yourself').click();
    await choose(maya, learning, 'Intermediate');
    await button(maya, 'Save my ratings').click();
    await expect(line(maya, learning)).toContainText('Now Intermediate');
    expect(await score()).toBe(50);
  });

  await test.step('two peers’ ratings reveal nothing', async () => {
    await link(maya, 'Peers').click();
    await button(maya, 'Ask for ratings').click();
    for (const name of ['Priya Raman', 'Tomasz Nowak', 'Noor']) await pick(maya, 'Peers', name);
    for (const name of ['Daniel Reyes', learning, forecasting])
      await maya.getByRole('checkbox', { name }).check();
    await expectAccessible(maya);
    await button(maya, 'Send request').click();
    await button(maya, 'Remind Noor').click();
    await expect(button(maya, 'Remind Noor')).toBeDisabled();

    const { id: personId } = await api(maya, getMe);
    const seen = () =>
      Promise.all([
        ...[getOwnAssessment, listReceivedRatings, listMySkills, listNotifications].map((call) =>
          api(maya, call),
        ),
        api(maya, getRoleMatch, role),
        api(manager, getReview, { personId }),
      ]);
    const before = await seen();
    await Promise.all([priya, admin].map((peer) => rate(peer, ['Advanced', 'Advanced'])));
    expect(await seen()).toEqual(before);
    await link(maya, 'Overview').click();
    await expect(line(maya, learning)).toContainText(/Peers\s*Not rated/);
  });

  await test.step('the third makes an average, which is rounded down', async () => {
    await rate(noor, ['Advanced', 'Intermediate']);
    await maya.reload();
    await expect(line(maya, learning)).toContainText(/Now Advanced.*Peers\s*Advanced/);
    await expect(line(maya, forecasting)).toContainText(/Now Intermediate.*Peers\s*Intermediate/);
    expect(await score()).toBe(83);
  });

  await test.step('the manager’s rating is the level, even where it is lower', async () => {
    await manager.goto(paths.receivedRequests);
    await link(manager.getByRole('row', { name: 'Maya Okafor' }), 'Review').click();
    await choose(manager, learning, 'Intermediate');
    await manager.getByLabel(`Comment on ${learning}`).fill('Next, take one into production.');
    await button(manager, 'Send review').click();
    await expect(manager.getByText('Your review is sent to Maya Okafor.')).toBeVisible();

    await maya.goto(paths.skillReviews);
    await expect(maya.getByRole('row', { name: learning })).toContainText('into production');
    await link(maya, 'Overview').click();
    await expect(line(maya, learning)).toContainText(
      /Now Intermediate.*Peers\s*Advanced\s*Manager\s*Intermediate/,
    );
    await maya.goto(paths.role(role.id));
    await expect(maya.getByText('Match: 67 out of 100').first()).toBeAttached();
  });
});
