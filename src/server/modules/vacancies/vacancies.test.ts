import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { applyToOpportunity, getOwnApplication, listApplicants } from '#contract/applications.ts';
import { detectSkills, dismissDetectedSkill } from '#contract/detection.ts';
import * as vacancies from '#contract/vacancies.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { startOfTest } from '#testing/app.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { closeDueVacancies } from './close-due.ts';

let org, rita, lea, sqlId;
beforeAll(async () => {
  org = await newOrganisation();
  [sqlId] = await org.skills(['PostgreSQL', 'Python']);
  rita = await org.person('Rita', 'marketplace_admin');
  lea = await org.person('Lea');
});

const fields = { title: 'Analyst', description: 'Analyse.', status: 'published' };
const post = (more) => rita.call(vacancies.createVacancy, { ...fields, ...more });
const setStatus = ({ id }, status) => rita.call(vacancies.setVacancyStatus, { id, status });
const apply = ({ id }) => lea.refusal(applyToOpportunity, { opportunityId: id });
const stateIn = async ({ id }) =>
  (await lea.call(getOwnApplication, { opportunityId: id })).application.state;

test('a role’s outline has its wording, skills, level and track', async () => {
  const role = { externalId: 'R', title: 'Analyst', description: 'Counts.', family: null };
  await saveJobRoles(org.ctx, {
    source: null,
    roles: [{ ...role, alternativeLabels: [] }],
    requirements: [
      { from: 'R', to: 'Python', isRequired: true, level: 3 },
      { from: 'R', to: 'PostgreSQL', isRequired: false, level: null },
    ],
  });
  const { db } = org.ctx;
  const term = (kind, name) => ({ kind, name, nameKey: name, position: 1 });
  const [level, track] = await db
    .insertInto('jobTerms')
    .values([term('level', 'Senior'), term('track', 'Expert')])
    .returning('id')
    .execute();
  const { id } = await db
    .updateTable('jobRoles')
    .set({ jobLevelId: level.id, careerTrackId: track.id })
    .returning('id')
    .executeTakeFirst();

  expect(await rita.call(vacancies.getRoleOutline, { id })).toMatchObject({
    description: 'Counts.',
    jobLevel: { name: 'Senior' },
    careerTrack: { name: 'Expert' },
    skills: [
      { name: 'Python', isRequired: true, level: 3 },
      { name: 'PostgreSQL', isRequired: false, level: null },
    ],
  });
});

test('a draft is private until it is published, and only a draft can be deleted', async () => {
  const draft = await post({ status: 'draft', description: '' });
  const { id, slug } = draft;
  expect(await lea.refusal(vacancies.getVacancy, { id: slug })).toBe('opportunityNotAvailable');
  expect(await rita.refusal(vacancies.setVacancyStatus, { id, status: 'published' })).toBe(
    'invalidInput description required',
  );

  const edit = { ...fields, id, version: draft.version, owners: [rita.id] };
  await rita.call(vacancies.updateVacancy, edit);
  expect(await rita.refusal(vacancies.updateVacancy, edit)).toBe('editConflict');
  await setStatus(draft, 'published');
  expect(await lea.call(vacancies.getVacancy, { id: slug })).toMatchObject({
    phase: 'open',
    mayManage: false,
  });
  expect(await rita.refusal(vacancies.deleteVacancy, { id })).toBe('opportunityPublished');
});

test('a refused publication leaves no draft behind', async () => {
  const input = { ...fields, title: 'Wordless', description: '' };
  expect(await rita.refusal(vacancies.createVacancy, input)).toBe(
    'invalidInput description required',
  );
  expect((await rita.call(vacancies.listManagedVacancies, { q: 'wordless' })).total).toBe(0);
});

test('an owner with no permission sees the applicants, and cannot edit', async () => {
  const { id, version } = await post({ owners: [lea.id] });
  expect(await lea.refusal(listApplicants, { opportunityId: id })).toBe('not refused');
  expect(await lea.refusal(vacancies.updateVacancy, { ...fields, id, version })).toBe('forbidden');
});

test('a link to another system takes the place of applying, and must be a web address', async () => {
  expect(await apply(await post({ applyUrl: 'https://jobs.example.com/7' }))).toBe(
    'appliesElsewhere',
  );
  expect(
    await rita.refusal(vacancies.createVacancy, { ...fields, applyUrl: 'javascript:alert(1)' }),
  ).toBe('invalidInput applyUrl url');
});

test('the management list counts applicants, and puts first where one waits', async () => {
  const waiting = await post({ title: 'Listed one', reference: 'REQ-77' });
  await apply(waiting);
  await setStatus(await post({ title: 'Listed two', owners: [lea.id] }), 'closed');
  await post({ title: 'Listed three' });
  const list = async (input) =>
    (await rita.call(vacancies.listManagedVacancies, { q: 'listed', ...input })).items.map(
      (item) => `${item.title.slice(7)} ${item.waiting}/${item.applicants}`,
    );
  expect(await list()).toEqual(['one 1/1', 'three 0/0', 'two 0/0']);
  expect(await list({ sort: 'newest', owner: 'me' })).toEqual(['three 0/0', 'one 1/1']);
  expect(await list({ phase: 'closed' })).toEqual(['two 0/0']);
  expect(await list({ q: 'req 77' })).toEqual(['one 1/1']);
});

test('skills are suggested from a description, until they are dismissed for that vacancy', async () => {
  const subject = { type: 'job_vacancy', id: (await post()).id };
  const input = { subject, text: 'You will tune PostgreSQL and write Python.' };
  await rita.call(dismissDetectedSkill, { subject, skillId: sqlId });
  expect((await rita.call(detectSkills, input)).items).toMatchObject([
    { skill: { name: 'Python' } },
  ]);
  expect(await lea.refusal(detectSkills, input)).toBe('forbidden');
});

test('it opens, stops taking applications and closes on its days, in its own zone', async () => {
  onTestFinished(() => org.clock.set(startOfTest));
  const days = { opensOn: '2025-03-04', applicationDeadline: '2025-03-04', closesOn: '2025-03-05' };
  const vacancy = await post({ ...days, timeZone: 'Australia/Sydney' });
  async function phaseAt(moment) {
    org.clock.set(moment);
    await closeDueVacancies.run(org.ctx);
    return (await rita.call(vacancies.getVacancy, vacancy)).phase;
  }

  expect(await phaseAt('2025-03-03T12:59:00Z')).toBe('scheduled');
  expect(await apply(vacancy)).toBe('opportunityNotAvailable');
  expect(await phaseAt('2025-03-03T13:00:00Z')).toBe('open');
  expect(await apply(vacancy)).toBe('not refused');
  expect(await phaseAt('2025-03-04T13:00:00Z')).toBe('expired');
  expect(await phaseAt('2025-03-05T12:59:00Z')).toBe('expired');
  expect(await stateIn(vacancy)).toBe('applied');
  expect(await phaseAt('2025-03-05T13:00:00Z')).toBe('closed');
  expect(await stateIn(vacancy)).toBe('rejected');
  expect(await rita.refusal(vacancies.setVacancyStatus, { ...vacancy, status: 'published' })).toBe(
    'invalidInput applicationDeadline dateInPast',
  );
});
