import { beforeAll, describe, expect, test } from 'vitest';
import * as career from '#contract/career.ts';
import { addJobTerm, listJobRoles } from '#contract/job-roles.ts';
import { createLocation, deleteLocation } from '#contract/locations.ts';
import { declareSkill } from '#contract/skills.ts';
import { createJobRole } from '#contract/taxonomy-editing.ts';
import { createUnit } from '#modules/people/api.ts';
import { facetNames } from '#rules/career-search.ts';
import { countsOf, post, titlesIn } from '#testing/career.ts';
import { newOrganisation } from '#testing/organisation.ts';

const { findProjects, findVacancies, getCareerFacets } = career;
let org, pat, sql, charts, west, bristol, bath, leeds, sales, analyst, senior;
const vacancies = (input) => titlesIn(pat, findVacancies, input);

beforeAll(async () => {
  org = await newOrganisation();
  const { admin } = org;
  pat = await org.person('Pat');
  [sql, charts] = await org.skills(['SQL', 'Charts']);
  await pat.call(declareSkill, { skillId: sql, level: 2 });

  const place = async (name, more) => (await admin.call(createLocation, { name, ...more })).id;
  west = await place('West');
  bristol = await place('Bristol', { parentId: west, latitude: 51.455, longitude: -2.597 });
  bath = await place('Bath', { parentId: west, latitude: 51.381, longitude: -2.359 });
  leeds = await place('Leeds', { latitude: 53.796, longitude: -1.548 });
  sales = (await createUnit(org.ctx, { name: 'Sales' })).id;
  const retail = (await createUnit(org.ctx, { name: 'Retail', parentId: sales })).id;
  senior = (await admin.call(addJobTerm, { kind: 'level', name: 'Senior' })).id;
  const expert = (await admin.call(addJobTerm, { kind: 'track', name: 'Expert' })).id;
  const role = async (title, more) => (await admin.call(createJobRole, { title, ...more })).id;
  analyst = await role('Analyst', {
    family: 'Data, research and insight',
    jobLevelId: senior,
    careerTrackId: expert,
    skills: [{ id: sql }],
  });
  await role('Designer', { family: 'Design', skills: [{ id: charts }] });

  const vacancy = (...given) => post(org, 'job_vacancy', ...given);
  await vacancy('Data lead', {
    description: 'Owns the warehouse.',
    skillDetails: [{ id: sql }],
    roles: [analyst],
    locations: [bristol, bath],
    divisions: [retail],
    workplaceModel: 'hybrid',
    jobType: 'permanent',
    schedule: 'full_time',
    jobLevelId: senior,
    careerTrackId: expert,
    languages: ['de', 'en'],
  });
  await vacancy('Warehouse planner', {
    skillDetails: [{ id: sql }, { id: charts }],
    locations: [bath],
    workplaceModel: 'on_site',
    maxPositions: 4,
  });
  await vacancy('Éclair baker', { locations: [leeds], workplaceModel: 'on_site', maxPositions: 2 });
  await vacancy('Not open yet', { opensOn: '2025-04-01', skillDetails: [{ id: sql }] });

  const lasting = (title, endDate, more) =>
    post(org, 'project', title, { startDate: '2025-04-01', endDate, ...more });
  await lasting('Six days', '2025-04-06', { remoteWorkPossible: true, timezones: ['Asia/Tokyo'] });
  await lasting('Seven days', '2025-04-07', { requireApplication: false, roles: [analyst] });
  await lasting('A year', '2026-03-31', { divisions: [sales], skillDetails: [{ id: sql }] });
});

test.each([
  ['match', ['Data lead', 'Warehouse planner', 'Éclair baker']],
  ['match_asc', ['Warehouse planner', 'Data lead', 'Éclair baker']],
  ['newest', ['Éclair baker', 'Warehouse planner', 'Data lead']],
  ['oldest', ['Data lead', 'Warehouse planner', 'Éclair baker']],
  ['title', ['Data lead', 'Éclair baker', 'Warehouse planner']],
  ['title_desc', ['Warehouse planner', 'Éclair baker', 'Data lead']],
  ['openings', ['Warehouse planner', 'Éclair baker', 'Data lead']],
])('the sort %s comes before paging', async (sort, titles) => {
  const pages = [1, 2].map((page) => vacancies({ sort, page, pageSize: 2 }));
  expect((await Promise.all(pages)).flat()).toEqual(titles);
});

test('keywords ignore accents, relevance puts titles first, and a page past the end still counts', async () => {
  expect(await vacancies({ q: 'eclair' })).toEqual(['Éclair baker']);
  expect(await vacancies({ q: 'warehouse', sort: 'relevance' })).toEqual([
    'Warehouse planner',
    'Data lead',
  ]);
  expect(await pat.call(findVacancies, { page: 9 })).toEqual({ items: [], total: 3 });
});

test('counts heed every filter but their own, and a location or unit stands for all under it', async () => {
  expect(await countsOf(pat, 'job_vacancy')).toMatchObject({
    scoreRange: { excellent: 1, low: 1 },
    skills: { SQL: 2, Charts: 1 },
    locations: { West: 2, Bath: 2, Bristol: 1, Leeds: 1 },
    units: { Sales: 1, Retail: 1 },
    jobFamily: { 'Data; research and insight': 1 },
    level: { Senior: 1 },
    careerTrack: { Expert: 1 },
    buckets: { all: 3 },
  });
  const narrowed = await countsOf(pat, 'job_vacancy', {
    locations: `${west}`,
    workplaceModel: 'on_site,remote',
  });
  expect(narrowed.workplaceModel).toEqual({ hybrid: 1, on_site: 1, remote: 0 });
  expect(narrowed.locations).toEqual({ West: 1, Bath: 1, Leeds: 1 });
  expect(narrowed.buckets.all).toBe(1);
  expect((await countsOf(pat, 'project')).duration).toEqual({ week: 1, month: 1, half_year: 1 });
  expect(await countsOf(pat, 'job_vacancy', { facet: 'locations', find: 'BR' })).toEqual({
    locations: { Bristol: 1 },
    buckets: expect.anything(),
  });
});

test('every option of every filter finds as many as its count says', async () => {
  const tried = new Set();
  const lists = { job_role: listJobRoles, job_vacancy: findVacancies, project: findProjects };
  for (const [type, endpoint] of Object.entries(lists))
    for (const { name, options } of (await pat.call(getCareerFacets, { type })).facets)
      for (const { value, count } of options) {
        const { total } = await pat.call(endpoint, { [name]: value });
        expect([type, name, value, total]).toEqual([type, name, value, count]);
        tried.add(name);
      }
  // The mentorship module tests its own.
  expect(facetNames.filter((name) => !tried.has(name))).toEqual([
    'program',
    'topics',
    'types',
    'durations',
  ]);
});

test('distance is measured over the globe, in kilometres or miles', async () => {
  // Bath is 18.4 km, or 11.4 miles, from the centre of Bristol.
  const within = (distance, unit) => vacancies({ near: '51.455,-2.597', distance, unit });
  expect(await within(18, 'km')).toEqual(['Data lead']);
  expect(await within(19, 'km')).toEqual(['Data lead', 'Warehouse planner']);
  expect(await within(11, 'mi')).toEqual(['Data lead']);
  expect(await within(12, 'mi')).toEqual(['Data lead', 'Warehouse planner']);
  expect(await vacancies({ near: '54.6,-1.548' })).toEqual(['Éclair baker']);
  expect(await vacancies({ near: '-51.455,177.403' })).toEqual([]);
});

test.each([
  [{ distance: 0.5 }, 'distance distance'],
  [{ distance: 101 }, 'distance distance'],
  [{ near: '91,0' }, 'near point'],
  [{ near: 'Bristol' }, 'near point'],
  [{ locations: '1,2,3,4,5,6' }, 'locations tooMany'],
  [{ skills: '1);drop' }, 'skills notInList'],
  [{ schedule: 'never' }, 'schedule notInList'],
  [{ sort: 'salary' }, 'sort notAnOption'],
])('%j is refused', async (input, cause) => {
  expect(await pat.refusal(findVacancies, input)).toBe(`invalidInput ${cause}`);
});

test('a role counts its open vacancies, and a location that one names cannot be deleted', async () => {
  const { items } = await pat.call(listJobRoles, { sort: 'openings' });
  expect(items.map(({ title, openings }) => [title, openings])).toEqual([
    ['Analyst', 1],
    ['Designer', 0],
  ]);
  expect(await org.admin.refusal(deleteLocation, { id: leeds })).toBe('usedByOpportunity');
});

test('preferences are shown as met, unmet or unstated, and change no score', async () => {
  const kim = await org.person('Kim');
  const list = async () => (await kim.call(findVacancies, { sort: 'title' })).items;
  await kim.call(declareSkill, { skillId: sql, level: 1 });
  const before = await list();
  await kim.call(career.setCareerPreferences, {
    locations: `${west}`,
    level: `${senior}`,
    duration: 'week',
  });
  const after = await list();
  expect(
    after.map(({ preferences }) => preferences.map(({ name, fit }) => `${name} ${fit}`)),
  ).toEqual([
    ['level met', 'locations met'],
    ['level unstated', 'locations unmet'],
    ['level unstated', 'locations met'],
  ]);
  expect(after.map(({ match }) => match)).toEqual(before.map(({ match }) => match));
  expect(await kim.refusal(career.setCareerPreferences, { careerTrack: `${senior}` })).toBe(
    'invalidInput careerTrack unknownItem',
  );
});

describe('settings', () => {
  test('a filter that is not offered is neither counted nor applied', async () => {
    await org.set({ careerFilters: ['skills'] });
    const { facets, hasDistance } = await pat.call(getCareerFacets, { type: 'job_vacancy' });
    expect([facets.map(({ name }) => name), hasDistance]).toEqual([['skills'], false]);
    expect(await vacancies({ locations: `${leeds}`, near: '0,0' })).toHaveLength(3);
    await org.set({ careerFilters: [...facetNames, 'geolocation'] });
  });

  test('a type that is off leaves the summary, and its filters and marks are closed', async () => {
    await org.set({ areVacanciesEnabled: false });
    const { types } = await pat.call(career.getCareerSummary);
    expect(types.slice(0, 2)).toEqual([
      { type: 'job_role', count: 2 },
      { type: 'project', count: 3 },
    ]);
    const target = { type: 'job_vacancy', id: 1, mark: 'bookmark' };
    for (const endpoint of [findVacancies, getCareerFacets, career.getStanding, career.addMark])
      expect(await pat.refusal(endpoint, target)).toBe('featureOff');
    expect((await pat.call(listJobRoles)).items[0].openings).toBe(0);
    await org.set({ areVacanciesEnabled: true });
  });
});

test('a card names its departments where the organisation shows them', async () => {
  const departments = async () =>
    (await pat.call(findVacancies, { q: 'Data lead' })).items[0].departments;
  await org.set({ showsDepartmentsOn: ['project_card'] });
  expect(await departments()).toEqual([]);
  await org.set({ showsDepartmentsOn: ['job_vacancy_card'] });
  expect(await departments()).toEqual(['Retail']);
});
