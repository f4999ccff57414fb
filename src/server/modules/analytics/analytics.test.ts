import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test, vi } from 'vitest';
import { createAccessRole } from '#contract/access-roles.ts';
import { recordPageEvent } from '#contract/analytics-events.ts';
import * as contract from '#contract/analytics.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { setPersonRoles } from '#contract/people.ts';
import { setActivitySettings } from '#contract/social.ts';
import { setSourced } from '#contract/sourcing.ts';
import { getProfile } from '#modules/people/api.ts';
import { dashboardNames, groupDashboardNames, panels } from '#rules/analytics-dashboards.ts';
import { figureNames, figures } from '#rules/analytics-figures.ts';
import { factSources } from '#rules/analytics.ts';
import { playQuarter } from '#testing/analytics.ts';
import { readWorkbook } from '#testing/workbook.ts';
import { refreshFacts } from './facts/refresh.ts';
import { forgetPageEvents } from './page-events.ts';

let org, as, ids, admin;
const quarter = { from: '2025-04-01', to: '2025-06-10' };

beforeAll(async () => {
  ({ org, as, ids } = await playQuarter());
  await refreshFacts.run(org.ctx, undefined);
  admin = await as('admin');
}, 120_000);

const rowsOf = (figure, input = {}, reader = admin) =>
  reader.call(contract.listFigureRows, { figure, ...quarter, ...input });
const valueOf = async (...args) => (await rowsOf(...args)).reading.value;
const namesIn = ({ items }) =>
  items.map(({ person }) => person.name).toSorted((a, b) => a.localeCompare(b));
const open = (dashboard, input = {}, reader = admin) =>
  reader.call(contract.getAnalytics, { dashboard, ...quarter, ...input });
const linesOf = ({ panels: all }, name) =>
  Object.fromEntries(
    all
      .find((panel) => panel.name === name)
      .lines.map(({ label, readings }) => [label, readings.map(({ value }) => value)]),
  );

/** Each figure's value and its number of rows, from the story in `playQuarter`. Private figures have no rows. */
const expected = {
  headcount: [7, 7],
  learners: [4, 4],
  participation: [57.1, 4],
  nonLearners: [3, 3],
  visitors: [5, 5],
  adoption: [71.4, 5],
  nonVisitors: [2, 2],
  completions: [5, 5],
  hours: [4, 5],
  hoursPerPerson: [0.57, 5],
  contentUsed: [2, 2],
  started: [6, 6],
  finishRate: [83.3, 6],
  dropped: [1, 1],
  droppedAtLesson: [1, 1],
  rating: [4.2, null],
  obligations: [5, 5],
  complianceRate: [60, 5],
  overdue: [2, 2],
  peopleOverdue: [2, 2],
  fellDue: [5, 5],
  onTimeRate: [40, 5],
  assigned: [3, 3],
  assignedCompleted: [2, 2],
  assignedRate: [66.6, 3],
  assignedOverdue: [1, 1],
  follows: [2, 2],
  followers: [2, 2],
  channelCompletions: [2, 2],
  searches: [5, null],
  missedSearches: [2, 1],
  demand: [9, 9],
  supply: [8, 8],
  gaps: [4, 4],
  coverage: [55.5, 9],
  scarceSkills: [1, 1],
  scarceHolders: [2, 2],
  scarceDemand: [3, 3],
  inRole: [6, 6],
  ready: [1, 1],
  peopleReady: [1, 1],
  aspirations: [5, null],
  moves: [1, 1],
  peopleMoved: [1, 1],
  mobility: [14.2, 1],
  projectsPosted: [1, 1],
  vacanciesPosted: [1, 1],
  sharedApplications: [1, 1],
  projectsJoined: [5, null],
  projectsFinished: [5, null],
  internalHires: [5, null],
  mentorships: [5, null],
  mentoringMeetings: [5, null],
  careerViews: [6, null],
  careerVisitors: [5, null],
};

test('every figure has the value that is worked out here, and as many rows', async () => {
  const found = {};
  for (const figure of figureNames) {
    const { reading, items } = await rowsOf(figure);
    found[figure] = [reading.value, reading.rows === null ? null : items.length];
  }
  expect(found).toEqual(expected);

  expect(namesIn(await rowsOf('nonLearners'))).toEqual([
    (await getProfile(org.ctx, org.admin.id)).name,
    'Bo',
    'Flo',
  ]);
  expect((await rowsOf('ready')).items).toMatchObject([
    { person: { name: 'Cy' }, item: 'Analyst', kind: 'excellent', value: 100 },
  ]);
  expect((await rowsOf('scarceSkills')).items).toMatchObject([{ item: 'Python', count: 2 }]);
  expect((await rowsOf('moves')).items).toMatchObject([
    { person: { name: 'Flo' }, item: 'Analyst', day: '2025-04-15' },
  ]);
  expect((await rowsOf('hours', { page: 2, pageSize: 2 })).items).toEqual(
    (await rowsOf('hours')).items.slice(2, 4),
  );
});

/** A figure's value again, from its rows alone. */
function workOut(figure, { items, headcount }) {
  const { measure, hits = [], isPerHead } = figures[figure];
  const sum = items.reduce((total, { value }) => total + value, 0);
  const share = items.filter(({ kind }) => hits.includes(kind)).length / items.length;
  const value =
    ({ sum, hours: sum / 60, share }[measure] ?? items.length) / (isPerHead ? headcount : 1);
  if (!Number.isFinite(value)) return null;
  return measure === 'share' || (isPerHead && measure === 'people')
    ? Math.floor(value * 1000 + 1e-9) / 10
    : Math.round(value * 100) / 100;
}

/** Every number on a dashboard, with the input that opens its rows. */
function numbersOn({ headlines, panels: shown, comparedPeriod }) {
  const inPanels = shown.flatMap(({ name, figures: names, lines, units }) =>
    lines.flatMap(({ key, readings, period, compared }) => {
      const { by } = panels[name];
      const [figure] = names;
      if (by === 'time')
        return [
          [readings[0], { figure, ...period }],
          ...(compared ? [[compared, { figure, ...compared.period }]] : []),
        ];
      if (by === 'itemAndUnit')
        return readings.map((reading, at) => [
          reading,
          { figure, by: 'item', key, unitKey: units[at].key },
        ]);
      return readings.map((reading, at) => [reading, { figure: names[at], by, key }]);
    }),
  );
  return [
    ...headlines.map((headline) => [headline, { figure: headline.figure }]),
    ...headlines
      .filter(({ compared }) => compared)
      .map(({ figure, compared }) => [compared, { figure, ...comparedPeriod }]),
    ...inPanels,
  ];
}

test('every number on every dashboard is what its own rows add up to', async () => {
  const period = { from: '2025-04-05', to: '2025-10-04' };
  const cy = await as('Cy');
  const views = [
    ...dashboardNames.map((dashboard) => [
      admin,
      contract.getAnalytics,
      contract.listFigureRows,
      dashboard,
      {},
    ]),
    ...['overview-performance', 'skills'].map((dashboard) => [
      admin,
      contract.getAnalytics,
      contract.listFigureRows,
      dashboard,
      { unitId: ids.Sales },
    ]),
    ...groupDashboardNames.map((dashboard) => [
      cy,
      contract.getGroupAnalytics,
      contract.listGroupFigureRows,
      dashboard,
      { groupId: ids.Crew },
    ]),
  ];
  const seen = new Set();
  for (const [reader, whole, behind, dashboard, filters] of views)
    for (const [{ value, rows }, input] of numbersOn(
      await reader.call(whole, { dashboard, ...period, ...filters }),
    )) {
      const opened = await reader.call(behind, { ...period, ...filters, ...input });
      const { isPrivate } = factSources[figures[input.figure].source];
      expect({ input, value, rows }).toEqual({
        input,
        value: isPrivate ? opened.reading.value : workOut(input.figure, opened),
        rows: isPrivate ? null : opened.items.length,
      });
      seen.add(input.figure);
    }
  expect(figureNames.filter((figure) => !seen.has(figure))).toEqual([]);
}, 120_000);

test('dashboards compare with an earlier period, and are narrowed by unit, location and group', async () => {
  const overview = await open('overview-performance');
  expect(overview.comparedPeriod).toEqual({ from: '2025-01-01', to: '2025-03-10' });
  expect(
    Object.fromEntries(
      overview.headlines.map(({ figure, value, compared }) => [figure, [value, compared?.value]]),
    ),
  ).toMatchObject({
    completions: [5, 1],
    headcount: [7, 8],
    complianceRate: [60, undefined],
  });
  expect(linesOf(overview, 'unitsCompared')).toEqual({
    Works: [75, 4, 4, 0.88, 66.6],
    Sales: [50, 2, 1, 0.25, 50],
    null: [0, 1, 0, 0, null],
  });
  expect(linesOf(await open('skills'), 'supplyAndDemand')).toEqual({
    SQL: [3, 3, 2, 33.3],
    Python: [3, 2, 2, 33.3],
    Welding: [3, 3, 0, 100],
  });
  expect(linesOf(await open('skills'), 'skillsByUnit').SQL).toEqual([0, 50]);
  expect(
    Object.keys(
      linesOf(await open('adoption', { unitId: ids.Sales }), 'adoptionByUnit'),
    ).toSorted(),
  ).toEqual(['Export', 'Sales']);

  expect(await valueOf('completions', { unitId: ids.Sales })).toBe(1);
  expect(await valueOf('completions', { locationId: ids.Hull })).toBe(4);
  expect(namesIn(await rowsOf('headcount', { groupId: ids.Crew, locationId: ids.Hull }))).toEqual([
    'Cy',
    'Di',
    'Ed',
  ]);
  // Ann finished at 23:30 in UTC, which was the next day in London.
  expect(namesIn(await rowsOf('completions', { from: '2025-04-06', to: '2025-04-06' }))).toEqual([
    'Ann',
  ]);

  const refusal = (input) =>
    admin.refusal(contract.getAnalytics, { dashboard: 'learning', ...input });
  expect(await refusal({ from: '2025-04-02', to: '2025-04-01' })).toBe(
    'invalidInput to endBeforeStart',
  );
  expect(await refusal({ from: '2001-01-01' })).toBe('invalidInput to periodTooLong');
  expect(await refusal({ unitId: 999 })).toBe('invalidInput unitId notInList');
});

test('what is private has no rows and no file, and is hidden for fewer than five people or a group', async () => {
  const hidden = { value: null, isHidden: true, rows: null };
  for (const figure of ['aspirations', 'mentorships', 'projectsJoined', 'careerViews', 'rating']) {
    expect(await rowsOf(figure, { locationId: ids.Hull })).toMatchObject({
      reading: hidden,
      items: [],
    });
    expect((await rowsOf(figure, { groupId: ids.Five })).reading).toEqual(hidden);
    expect(await admin.refusal(contract.downloadFigureCsv, { figure })).toBe('forbidden');
  }
  expect(linesOf(await open('mobility'), 'aspiredRoles')).toEqual({ Lead: [5, 0] });
  expect(linesOf(await open('mobility', { locationId: ids.Hull }), 'aspiredRoles')).toEqual({});
  expect(namesIn(await rowsOf('sharedApplications'))).toEqual(['Ann']);
});

test('rows are exported as text, and the export is audited', async () => {
  const input = { figure: 'overdue', locationId: ids.Hull };
  expect(parse((await admin.send(contract.downloadFigureCsv, input)).body, { bom: true })).toEqual([
    ['Employee ID', 'Name', 'Department', 'Content', 'Kind'],
    ['Ed', 'Ed', 'Works', "'=Safety", 'overdue'],
  ]);
  const workbook = await readWorkbook(
    (await admin.send(contract.downloadFigureXlsx, { figure: 'completions', ...quarter }))
      .rawPayload,
  );
  expect(workbook.Rows).toHaveLength(6);
  const { items } = await admin.call(listAuditEntries, { action: 'analytics.exported' });
  expect(items.map(({ details }) => details)).toMatchObject([
    { figure: 'completions', rows: 5 },
    { ...input, rows: 1 },
  ]);
});

test('a limited role sees its own people, and a group’s leader only what was put before the group', async () => {
  async function holderOf(name, permissions, unitId = null) {
    const { key } = await admin.call(createAccessRole, { name, permissions, unitId });
    const { version } = await getProfile(org.ctx, ids[name]);
    await admin.call(setPersonRoles, { id: ids[name], roles: [key], version });
    return as(name);
  }
  const ann = await holderOf('Ann', ['ADMIN_ONLY', 'MANAGE_ANALYTICS'], ids.Sales);
  expect(namesIn(await rowsOf('headcount', {}, ann))).toEqual(['Ann', 'Bo']);
  expect(await valueOf('completions', { unitId: ids.Works }, ann)).toBe(0);
  expect(await ann.refusal(contract.listFigureRows, { figure: 'missedSearches' })).toBe('notFound');
  const bo = await holderOf('Bo', ['MANAGE_ANALYTICS']);
  expect(await bo.refusal(contract.getAnalytics, { dashboard: 'learning' })).toBe('forbidden');

  const crew = { groupId: ids.Crew, ...quarter };
  const [cy, di] = [await as('Cy'), await as('Di')];
  for (const outsider of [di, ann, bo]) {
    expect(
      await outsider.refusal(contract.getGroupAnalytics, { ...crew, dashboard: 'insights' }),
    ).toBe('forbidden');
    expect(
      await outsider.refusal(contract.downloadGroupFigureCsv, { ...crew, figure: 'assigned' }),
    ).toBe('forbidden');
  }
  const inCrew = async (figure) =>
    namesIn(await cy.call(contract.listGroupFigureRows, { ...crew, figure }));
  expect(await inCrew('completions')).toEqual(['Di', 'Ed']);
  expect(await cy.refusal(contract.listGroupFigureRows, { ...crew, figure: 'gaps' })).toBe(
    'invalidInput figure notAnOption',
  );
  await di.call(setActivitySettings, { showsCompletions: false });
  expect(await inCrew('completions')).toEqual(['Ed']);
  expect(await inCrew('assigned')).toEqual(['Cy', 'Di', 'Ed']);
  expect(
    namesIn(
      await rowsOf('headcount', {}, await holderOf('Cy', ['ADMIN_ONLY', 'MANAGE_GROUP_ANALYTICS'])),
    ),
  ).toEqual(['Cy', 'Di', 'Ed']);
});

test('figures follow at a refresh, and page events are kept only as long as the setting says', async () => {
  const [cy, flo] = [await as('Cy'), await as('Flo')];
  await cy.call(setSourced, { isSourced: false });
  await org.visitor().call(recordPageEvent, { page: 'other' });
  await flo.call(recordPageEvent, { page: 'other' });
  await org.set({ pageEventRetentionDays: 30, financialYearStart: 'april' });
  await forgetPageEvents.run(org.ctx, undefined);
  expect(await valueOf('visitors')).toBe(5);

  org.clock.set('2025-06-10T09:05:00Z');
  await admin.call(contract.refreshAnalytics);
  await vi.waitUntil(async () => !(await open('skills')).isRefreshing, {
    timeout: 60_000,
    interval: 200,
  });
  expect(await open('skills')).toMatchObject({
    refreshedAt: '2025-06-10T09:05:00.000Z',
    financialYearStart: 4,
  });
  expect(namesIn(await rowsOf('visitors'))).toEqual(['Flo']);
  expect([await valueOf('ready'), await valueOf('completions')]).toEqual([0, 5]);

  await org.set({ pageEventRetentionDays: 0 });
  await forgetPageEvents.run(org.ctx, undefined);
  await cy.call(recordPageEvent, { page: 'other' });
  expect(await org.ctx.db.selectFrom('pageEvents').selectAll().execute()).toEqual([]);
});
