import { listJobRoles } from '#contract/job-roles.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { scratchFile } from '#testing/scratch.ts';
import { smallEscoZips } from '#testing/small-esco.ts';
import { createCardOf } from './support/authoring.ts';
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

const password = 'correct horse battery';
const cardTitle = 'First steps';
const slowly = { timeout: 120_000 };

test('the loop runs on small files', { tag: '@core' }, ({ empty, newVisitor }) =>
  runLoop(empty, newVisitor, {
    peopleFile: scratchFile('Staff no;Name;Manager\n007;"Roy, Hélène";Bo Li\n008;Bo Li;\n'),
    people: '2',
    escoFiles: smallEscoZips().map((zip, index) => scratchFile(zip, `esco-${index}.zip`)),
    taxonomy: 'Skills: 4 · Job roles: 2 · Requirements: 3',
    skipped: '1 relation was skipped',
    learner: 'Hélène Roy',
    manager: 'Bo Li',
    role: 'Vineyard worker',
    declared: 'Tend plants',
    taught: 'Prune vines',
  }),
);

test('the loop runs on the reference company and on ESCO', ({ empty, newVisitor }) => {
  test.skip(!hasReferenceData, 'TRELLIS_REFERENCE_DATA is not set.');
  return runLoop(empty, newVisitor, {
    peopleFile: referenceFiles.people,
    people: '1,204',
    escoFiles: referenceFiles.esco,
    taxonomy: 'Skills: 13,896 · Job roles: 3,007',
    skipped: '67 relations were skipped',
    learner: 'Lena Aakre',
    manager: 'Kristofer Mantia',
    role: 'Data scientist',
    declared: 'Data mining',
    taught: 'Statistics',
  });
});

async function runLoop(server, newVisitor, data) {
  const admin = await newVisitor(server);
  await setUp(admin, server.welcomeLink);
  await importPeople(admin, data);
  await importTaxonomy(admin, data);
  await publishAndAssign(admin, data);

  const learner = await signInWithLink(admin, await newVisitor(server), data.learner);
  await declareSkill(learner, data.declared);

  await menu(learner, 'Career').click();
  await link(learner, 'Job roles').click();
  await learner.getByRole('searchbox', { name: 'Search job roles' }).fill(data.role);
  await link(learner, data.role).click();
  await expect(heading(learner, data.role)).toBeVisible();
  const promise = await learner.getByText(/^Adds .* points?, from/).textContent();
  const [, from, to] = /from (.+) to (.+)\.$/.exec(promise);
  await expect(learner.getByText(`${from} of 100 points`)).toBeVisible();
  const rolePage = learner.url();
  const { id } = (await api(learner, listJobRoles, { q: data.role })).items.find(
    ({ title }) => title === data.role,
  );
  const before = await api(learner, getRoleMatch, { id });
  expect(before.bestNextStep.card.title).toBe(cardTitle);
  expect(before.bestNextStep.gain).toBeGreaterThan(0);

  await menu(learner, 'My learning').click();
  await expect(heading(learner, 'My learning')).toBeVisible();
  await expect(learner.getByRole('article')).toContainText([/First steps.*Due 31 Jan 2099/]);
  await menu(learner, 'Home').click();
  await expect(heading(learner, 'Up next')).toBeVisible();
  await link(learner, `Start “${cardTitle}”`).click();
  await button(learner, 'Mark as completed').click();
  await expect(learner.getByText('New skill: Intermediate')).toBeVisible();
  await expectAccessible(learner);

  await learner.goto(rolePage);
  await expect(learner.getByText(`${to} of 100 points`)).toBeVisible();
  const after = await api(learner, getRoleMatch, { id });
  expect(after.exactScore - before.exactScore).toBeCloseTo(before.bestNextStep.gain, 8);

  const manager = await signInWithLink(admin, await newVisitor(server), data.manager);
  await menu(manager, 'My team').click();
  await expect(manager.getByRole('row', { name: data.learner })).toContainText('Completed');
}

async function setUp(page, welcomeLink) {
  await page.goto(welcomeLink);
  await page.getByRole('button', { name: 'Set up my organisation' }).click();
  await page.getByLabel('Organisation name').fill('Acme');
  await page.getByLabel('First name').fill('Ada');
  await page.getByLabel('E-mail address').fill('ada@acme.test');
  await page.getByLabel('Password', { exact: true }).fill(password);
  await expectAccessible(page);
  await button(page, 'Create organisation').click();
}

async function importPeople(page, { peopleFile, people }) {
  await link(page, 'Import people').click();
  await page.locator('input[type=file]').setInputFiles(peopleFile);
  await button(page, 'Preview changes').click();
  await expect(page.getByText('Nothing has been changed yet.')).toBeVisible(slowly);
  await expectAccessible(page);
  await button(page, `Import ${people} people`).click();
  await expect(page.getByText('The import is finished')).toBeVisible(slowly);
}

async function importTaxonomy(page, { escoFiles, taxonomy, skipped }) {
  await menu(page, 'Skills and roles').click();
  await expect(heading(page, 'Skills and roles')).toBeVisible();
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page.getByLabel('Drop the ESCO or O*NET downloads here').setInputFiles(escoFiles);
  await expect(page.getByText(taxonomy)).toBeVisible(slowly);
  await expect(page.getByText(skipped)).toBeVisible();
  await expect(page.getByText('uses the ESCO classification').first()).toBeVisible();
}

async function publishAndAssign(page, { taught, learner }) {
  await menu(page, 'Leave administration').click();
  await createCardOf(page, 'Article', cardTitle);
  await page.getByRole('textbox', { name: 'Text' }).fill('Begin at the beginning.');
  await pick(page, 'Skills it teaches', taught);
  await page.getByLabel(`Level taught in ${taught}`).selectOption('Intermediate');
  await button(page, 'Publish').click();

  await button(page, 'Assign').click();
  await page.getByRole('dialog').getByRole('searchbox').fill(learner);
  await page.getByRole('checkbox', { name: learner }).first().check();
  await page.getByLabel('Due date').fill('2099-01-31');
  await button(page, 'Review').click();
  await expect(page.getByText('1 person will get it.')).toBeVisible();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Assign').click();
  await expect(page.getByText('Assigned to 1 person.')).toBeVisible();
}

async function signInWithLink(admin, page, name) {
  await admin.goto(`/admin/people?q=${encodeURIComponent(name)}`);
  await button(admin, name).click();
  await button(admin, 'Create a password link').click();
  await page.goto(await admin.getByLabel('Password link').inputValue());
  await page.getByLabel('New password').fill(password);
  await expectAccessible(page);
  await button(page, 'Set password and sign in').click();
  for (const step of [1, 2, 3, 4, 5]) {
    await expect(page.getByText(`Step ${step} of 5`)).toBeVisible();
    await button(page, step < 5 ? 'Continue' : 'Finish').click();
  }
  return page;
}

async function declareSkill(page, skill) {
  await menu(page, 'My skills').click();
  await button(page, 'Add a skill').first().click();
  await pick(page, 'Skill', skill);
  await page.getByRole('radio', { name: 'Beginner' }).check();
  await button(page, 'Add to my skills').click();
  await expect(page.getByRole('row', { name: skill })).toContainText('You rated yourself Beginner');
}
