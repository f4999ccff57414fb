import { createCard } from '#contract/authoring.ts';
import { createCourseSource, importCatalogue } from '#contract/course-sources.ts';
import { urlOf } from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import { getMe } from '#contract/identity.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import { paths } from '#rules/paths.ts';
import { republish } from '#testing/cards.ts';
import { samplePassword } from '../src/server/sample/accounts.ts';
import { publish } from './support/authoring.ts';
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

const title = 'Becoming a site lead';

async function writeJourney(author) {
  const make = (cardType, name, more) =>
    api(author, createCard, { cardType, title: name, ...more });
  const cards = [];
  for (const name of ['Site basics', 'Site reading', 'Running a site', 'Site debrief'])
    cards.push(await make('article', name, { body: `All about ${name}.`, status: 'published' }));
  const outline = { sections: [{ title: 'On site', items: [{ cardId: cards[2].id }] }] };
  const journey = await make('journey', title, { outline });

  await author.goto(`/journeys/${journey.slug}/edit/content`);
  await expect(author.getByRole('textbox', { name: 'Introduction' })).toBeVisible();
  async function add(name) {
    await button(author, 'Add a step').click();
    await author.getByRole('menuitem', { name: new RegExp(`^${name}`) }).click();
    return author.getByRole('group', { name, exact: true });
  }
  await pick(await add('Prerequisites'), 'Content to complete', 'Site basics');
  await add('Approval to enrol');
  await pick(await add('Pre-work'), 'Content to complete', 'Site reading');
  await pick(await add('Post-work'), 'Content to complete', 'Site debrief');
  await (
    await add('Evaluation')
  )
    .getByLabel('Question 1', { exact: true })
    .fill('Was it worth it?');
  await (await add('Acknowledgement')).getByLabel('Statement').fill('I will run a safe site.');
  await (await add('E-signature')).getByLabel('What the signature means').fill('This is my work.');
  const last = await add('Completion approval');
  await last.getByLabel('People whom I choose').check();

  await button(author, 'Publish').click();
  await expect(last).toContainText('Choose at least one approver');
  await pick(last, 'Approvers', 'Daniel Reyes');
  await expectAccessible(author);
  return { ...journey, path: await publish(author, title) };
}

test('a journey is taken through all eight gates, and no call gets past one', async ({
  as,
  faults,
}) => {
  test.slow();
  const author = await as('leader');
  const { id, path } = await writeJourney(author);
  expect(faults.splice(0)).toEqual([`400 /api/v1/cards/${id}`]);
  const learner = await as('learner', { viewport: { width: 390, height: 800 } });
  const manager = await as('manager');
  const step = (name) => learner.getByRole('listitem', { name, exact: true });
  const dialog = learner.getByRole('dialog');
  const headers = { 'x-csrf-token': (await api(learner, getMe)).csrfToken };

  /** Starting a journey counts its items again, so that too could complete it. */
  async function expectPending(name) {
    await expect(step(name).getByRole('img', { name: /To do now|Waiting/ })).toBeVisible();
    for (const endpoint of [startCard, completeCard])
      await learner.request.post(urlOf(endpoint, { id }), { headers, data: {} });
    expect((await api(learner, getProgress, { id })).completedAt).toBeNull();
  }
  async function takeRequired(name, card) {
    await expectPending(name);
    await link(step(name), card).click();
    await button(learner, 'Mark as completed').click();
    await expect(learner.getByText('You completed this on')).toBeAttached();
    await learner.goBack();
    await expect(step(name).getByRole('img', { name: 'Done' })).toBeVisible();
  }
  async function decide(verb, words) {
    await manager.goto('/approvals?q=site+lead');
    await button(manager.getByRole('article', { name: 'Maya Okafor' }), verb).click();
    await manager.getByRole('dialog').getByRole('textbox').fill(words);
    await button(manager.getByRole('dialog'), verb).click();
    await expect(manager.getByText('Nothing matches')).toBeVisible();
    await learner.reload();
  }

  await learner.goto(path);
  await expect(heading(learner, 'Before you can start')).toBeVisible();
  await expect(link(learner, 'Start')).toHaveCount(0);
  await expectAccessible(learner);
  await takeRequired('Prerequisites', 'Site basics');

  await button(learner, 'Ask for approval').click();
  await dialog.getByLabel('Message').fill('I lead my first site in May.');
  await button(dialog, 'Send request').click();
  await expect(step('Approval to enrol')).toContainText('Waiting for Daniel Reyes');
  await expectPending('Approval to enrol');
  await decide('Approve', 'Good luck.');
  await takeRequired('Pre-work', 'Site reading');

  await link(learner, 'Start').click();
  await button(learner, 'Mark as completed').click();
  await link(learner, 'Next step').click();
  await expect(learner.getByText('4 steps are left for you')).toBeVisible();
  await takeRequired('Post-work', 'Site debrief');

  await expectPending('Evaluation');
  await button(learner, 'Evaluate').click();
  await button(dialog, 'Send answers').click();
  await expect(dialog).toContainText('This is required.');
  expect(faults.splice(0)).toEqual([`400 /api/v1/cards/${id}/gates/evaluation`]);
  await dialog.getByRole('radio', { name: '4' }).check();
  await dialog.getByRole('textbox').fill('More on scaffolding.');
  await expectAccessible(learner);
  await button(dialog, 'Send answers').click();

  await expectPending('Acknowledgement');
  await button(learner, 'Acknowledge').click();
  await expect(dialog).toContainText('I will run a safe site.');
  await dialog.getByRole('checkbox').check();
  await button(dialog, 'Acknowledge').click();

  await expectPending('E-signature');
  await button(learner, 'Sign').click();
  await expect(dialog).toContainText('This is my work.');
  await dialog.getByLabel('Your password').fill(samplePassword);
  await button(dialog, 'Sign').click();

  await expect(learner.getByText('It now waits for Daniel Reyes.')).toBeVisible();
  await expectPending('Completion approval');
  await decide('Decline', 'Walk me round the site first.');
  await expect(step('Completion approval')).toContainText('Walk me round the site first.');
  await expectPending('Completion approval');
  await button(learner, 'Ask again').click();
  await button(dialog, 'Send request').click();
  await expect(step('Completion approval')).toContainText('Waiting for Daniel Reyes');
  await decide('Approve', 'Well run.');

  await expect(heading(learner, 'Well done')).toBeVisible();
  await link(learner, 'Close the player').click();
  await expect(
    learner.getByText(/Signed by Maya Okafor on .* confirmed by password/),
  ).toBeVisible();

  await button(author, 'More actions').click();
  await author.getByRole('menuitem', { name: 'Evaluation results' }).click();
  await expect(author.getByText('4 out of 5')).toBeVisible();
  await expect(author.getByText('More on scaffolding.')).toBeVisible();
});

test('a gated external course or closed poll is finished, and not marked as completed', async ({
  as,
}) => {
  const [admin, learner] = [await as('admin'), await as('learner')];
  const source = await api(admin, createCourseSource, { name: 'Acme' });
  const content = Buffer.from('id,title,url\n1,Knots,https://example.com/knots');
  const file = await api(admin, uploadImportFile, { name: 'courses.csv', content });
  await api(admin, importCatalogue, { id: source.id, fileId: file.id });
  const imported = async () =>
    (await api(admin, listCards, { cardType: 'external_course', q: 'Knots' })).items;
  await expect.poll(imported).toHaveLength(1);
  const [course] = await imported();
  const poll = await api(admin, createCard, {
    cardType: 'poll',
    title: 'Tea or coffee?',
    status: 'published',
    poll: { options: [{ text: 'Tea' }, { text: 'Coffee' }] },
  });

  const editor = { call: (endpoint, input) => api(admin, endpoint, input) };
  const gates = { acknowledgement: { statement: 'I understand.' } };
  await republish(editor, course, () => ({ gates }));
  await republish(editor, poll, (fields) => ({
    gates,
    poll: { ...fields.poll, closesOn: '2020-01-01' },
  }));
  for (const card of [course, poll]) {
    await api(learner, startCard, { id: card.id });
    await learner.goto(paths.card(card));
    await button(learner, 'I have finished this').click();
    await expect(button(learner, 'Acknowledge')).toBeVisible();
    expect((await api(learner, getProgress, { id: card.id })).completedAt).toBeNull();
  }
});
