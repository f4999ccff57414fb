import { createCard } from '#contract/authoring.ts';
import { setRoleLink } from '#contract/career-paths.ts';
import { getMe } from '#contract/identity.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { createJobRole, createSkill } from '#contract/taxonomy-editing.ts';
import { paths } from '#rules/paths.ts';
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

/** Two new roles that follow on from the learner's, with a card for each skill that they require. */
async function addLadder(admin, learner) {
  const needs = {};
  for (const [name, durationMinutes] of [
    ['Tide tables', 20],
    ['Turbine data', 45],
    ['Marine modelling', 90],
    ['Sailing', null],
  ]) {
    const { id } = await api(admin, createSkill, { name });
    needs[name] = { id, level: 2, isRequired: durationMinutes !== null };
    const card = { cardType: 'article', title: `Learn ${name}`, body: 'Text.', durationMinutes };
    if (durationMinutes)
      await api(admin, createCard, { ...card, status: 'published', skills: [needs[name]] });
  }
  const addRole = async (title, count) =>
    (await api(admin, createJobRole, { title, skills: Object.values(needs).slice(0, count) })).id;
  const [stop, target] = [await addRole('Tidal Analyst', 2), await addRole('Tidal Scientist', 4)];
  const { jobRoleId } = await api(learner, getMe);
  await api(admin, setRoleLink, { fromId: jobRoleId, toId: stop, kind: 'recommended' });
  await api(admin, setRoleLink, { fromId: stop, toId: target, kind: 'recommended' });
  await api(admin, setRoleLink, { fromId: jobRoleId, toId: target, kind: 'ruledOut' });
  return target;
}

const ring = (page, name) => page.getByRole('figure', { name, exact: true });
const skillRow = (page, name) => page.getByRole('article', { name, exact: true });
const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });

/** Opens a dialog by its button, and checks that the button has the focus again once the work has closed it. */
async function within(opener, name, work) {
  await opener.click();
  const opened = dialog(opener.page(), name);
  await work(opened);
  await expect(opened).toBeHidden();
  await expect(opener).toBeFocused();
}

test('an aspiration becomes a shared plan, which unlocks as it is learned and ends at the match that it predicted', async ({
  as,
  faults,
}) => {
  const learner = await as('learner');
  const target = await addLadder(await as('admin'), learner);
  await learner.goto(paths.role(target));
  await button(learner, 'Aspire to Tidal Scientist').click();
  await expect(learner.getByRole('switch', { name: /Tidal Scientist/ })).toBeAttached();
  await link(learner, 'See routes').click();
  await link(learner, 'Plan this route').click();
  await learner.getByRole('button', { name: /^Draft my plan/ }).click();

  await expect(link(skillRow(learner, 'Tide tables'), 'Learn Tide tables')).toBeVisible();
  await expect(learner.getByRole('navigation', { name: 'Steps' }).getByRole('listitem')).toHaveText(
    [/Tidal Analyst\s*Draft/, /Tidal Scientist\s*Locked/],
  );
  await expect(learner.getByText('2.6 h', { exact: true })).toBeVisible();
  const predicted = Number(/\d\d/.exec(await ring(learner, 'With this plan').textContent()));
  expect(predicted).toBe(90);
  await expect(ring(learner, 'Today')).toContainText('0 out of 100');
  const address = learner.url();
  await button(learner, 'Start plan').click();
  await expect(link(learner, 'Continue learning')).toBeVisible();
  await within(button(learner, 'Share'), 'Share this plan', async (sharing) => {
    await button(sharing, 'Share with Daniel Reyes').click();
    await expect(button(sharing, 'Stop sharing with Daniel Reyes')).toBeVisible();
    await learner.keyboard.press('Escape');
  });

  const manager = await as('manager');
  await manager.goto(paths.plans);
  await link(manager, 'The way to Tidal Scientist').click();
  await expect(manager.getByText('Maya Okafor shares this plan with you')).toBeVisible();
  await expect(manager.getByRole('button', { name: /^(Add|Remove|Move)/ })).toHaveCount(0);
  const suggest = button(skillRow(manager, 'Turbine data'), 'Suggest content');
  await within(suggest, 'Content for Turbine data', async (choices) => {
    await choices.getByRole('searchbox').fill('Marine');
    await choices.getByRole('button', { name: /^Learn Marine modelling/ }).click();
  });
  await link(manager, 'Open check-in').click();
  await within(button(manager, 'Add an action'), 'Add an action', async (form) => {
    await form.getByLabel('Action', { exact: true }).fill('Visit the barrage');
    await button(form, 'Save').click();
  });

  await learner.reload();
  await expect(skillRow(learner, 'Turbine data')).toContainText('Recommended by Daniel Reyes');
  await link(learner, 'Check-in with Daniel Reyes').click();
  await learner.getByRole('checkbox', { name: 'Visit the barrage' }).click();
  await expect(learner.getByRole('checkbox', { name: 'Visit the barrage' })).toBeChecked();
  await learner.goto(address);

  async function learn(name) {
    await link(learner, 'Continue learning').click();
    await expect(learner.getByRole('heading', { name: `Learn ${name}`, level: 1 })).toBeVisible();
    await button(learner, 'Mark as completed').click();
    await expect(learner.getByText(/^You completed this on/)).toBeVisible();
    await learner.goto(address);
  }
  for (const [name, news, text] of [
    ['Tide tables', 'Phase unlocked', 'Phase 2 is open.'],
    ['Turbine data', 'Step unlocked', 'The next one is Tidal Scientist.'],
  ]) {
    await learn(name);
    await expect(dialog(learner, news)).toContainText(text);
    const seen = learner.waitForResponse(/\/seen$/);
    await button(dialog(learner, news), 'Continue').click();
    await seen;
  }
  await learn('Marine modelling');
  await expect(learner.getByText('Every step is done')).toBeVisible();
  await expect(ring(learner, 'Today')).toContainText(`${predicted} out of 100`);
  expect((await api(learner, getRoleMatch, { id: target })).score).toBe(predicted);

  // The check-in asks again every few seconds, and would be refused at a moment of its own.
  await manager.goto('about:blank');
  await within(button(learner, 'Share'), 'Share this plan', async (sharing) => {
    await button(sharing, 'Stop sharing with Daniel Reyes').click();
    await expect(button(sharing, 'Share with Daniel Reyes')).toBeVisible();
    await learner.keyboard.press('Escape');
  });
  expect(faults).toEqual([]);
  await manager.goto(address);
  await expect(manager.getByText('That could not be found.')).toBeVisible();
  await manager.close();
  expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);
});

test('a plan for one’s own role is built by hand on a phone, and each dialog gives the focus back', async ({
  as,
}) => {
  const page = await as('learner', { viewport: { width: 360, height: 740 } });
  await page.goto(paths.plans);
  await link(page, 'Grow in my role').click();
  await page.getByRole('button', { name: /^Build it myself/ }).click();

  await within(button(page, 'Add skills'), 'Add skills', async (form) => {
    await button(form, 'Add to plan').click();
    await expect(form.getByText('Choose at least one skill')).toBeVisible();
    for (const name of ['Coaching', 'Tax']) await pick(form, 'Any other skill', name);
    await expectAccessible(page);
    await button(form, 'Add to plan').click();
  });
  const coaching = skillRow(page, 'Coaching');
  await within(button(coaching, 'Add content'), 'Content for Coaching', (choices) =>
    choices
      .getByRole('button', { name: /Raises the skill/ })
      .first()
      .click(),
  );
  await expect(coaching.getByRole('link')).toHaveCount(1);
  await within(button(page, 'Add a mentor'), 'Add a mentor', (choices) =>
    choices.getByRole('button', { name: /^Ingrid Solberg/ }).click(),
  );
  await expect(button(page, 'Remove Ingrid Solberg')).toBeVisible();
  await within(button(page, 'Add a project'), 'Add a project', (choices) =>
    choices.getByRole('button', { name: /Uses/ }).first().click(),
  );
  await expect(page.locator('main a[href*="/career/detail/project/"]')).toHaveCount(1);
  await within(page.getByRole('button', { name: /a week$/ }), 'Your weekly pace', async (form) => {
    await form.getByRole('combobox').selectOption('4 h');
    await button(form, 'Save changes').click();
  });
  await expect(button(page, 'At 4 h a week')).toBeVisible();

  await button(page, 'Move Tax').click();
  await dialog(page, 'Move Tax').getByRole('combobox').selectOption('A new phase');
  await button(dialog(page, 'Move Tax'), 'Move').click();
  await expect(heading(page, 'Phase 2')).toBeVisible();
  await within(button(page, 'Remove Tax'), 'Remove this skill?', (asking) =>
    button(asking, 'Cancel').click(),
  );
  await button(page, 'Remove Tax').click();
  await button(page, 'Remove skill').click();
  await expect(heading(page, 'Phase 2')).toBeHidden();
  await expect(page.locator('section:focus')).toContainText('Coaching');

  await button(page, 'Delete').click();
  await button(page, 'Delete plan').click();
  await expect(page.getByText('The plan is deleted.')).toBeVisible();
  await expect(link(page, 'The way to Senior Data Analyst')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Growing as/ })).toHaveCount(0);
});
