import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as contract from '#contract/analytics.ts';
import { dashboardNames, groupDashboardNames } from '#rules/analytics-dashboards.ts';
import { sizes } from './company/size.ts';
import { onStage, type Stage } from './load/stage.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { runSql, withSql } from './organisation.ts';

const administrator = 1;
const target = 0.5;
const database = 'postgres';

/** Two years in which each person came on 24 days a year, and opened a page of the marketplace on a third of them. */
const addVisits = ({ settings, size }: Stage) =>
  runSql(
    settings,
    `insert into page_events (day, person_id, page, times)
      select distinct current_date - (random() * 729)::int, id,
        (array['other', 'other', 'other', 'search', 'landing', 'jobRoles'])[1 + visit % 6], 1
      from people cross join generate_series(1, 48) as visit where id <= ${size.people} order by 1, 2
      on conflict do nothing`,
    'analyze page_events',
  );

/** The largest of each, which is the most work. */
const findFilters = ({ settings }: Stage) =>
  withSql(settings, async (sql) => {
    const [ids] = await sql<Record<'unit' | 'location' | 'group', string>>(`select
      (select parent_id from org_units where parent_id is not null group by 1 order by count(*) desc limit 1) as unit,
      (select location_id from people where location_id is not null group by 1 order by count(*) desc limit 1) as location,
      (select id from groups order by members_count desc limit 1) as "group"`);
    assert.ok(ids);
    return {
      unitId: Number(ids.unit),
      locationId: Number(ids.location),
      groupId: Number(ids.group),
    };
  });

async function refresh(stage: Stage): Promise<Result> {
  const isWaiting = async () =>
    (
      await withSql(stage.settings, (sql) =>
        sql('select from fact_refreshes where requested_at is not null'),
      )
    ).length > 0;
  const seconds = await secondsFor(async () => {
    await stage.call(administrator, contract.refreshAnalytics, {});
    while (await isWaiting()) await sleep(500);
  });
  return { name: 'Work out the facts for analytics', database, seconds, runs: [seconds] };
}

/** The result is the middle of three runs with the slowest of the choices. */
async function slowestOf(name: string, choices: (() => Promise<unknown>)[]): Promise<Result> {
  const timed = [];
  for (const ask of choices) timed.push(await repeat(() => secondsFor(ask)));
  const [slowest] = timed.toSorted((a, b) => b.seconds - a.seconds);
  assert.ok(slowest);
  return { name, database, target, ...slowest };
}

async function measure(stage: Stage): Promise<Result[]> {
  await addVisits(stage);
  const results = [await refresh(stage)];
  const { unitId, locationId, groupId } = await findFilters(stage);
  const filters = [{}, { unitId }, { locationId }, { groupId }];

  const firstRuns = [];
  for (const dashboard of dashboardNames) {
    const ask = async (filter = {}) => {
      const { headlines } = await stage.call(administrator, contract.getAnalytics, {
        dashboard,
        ...filter,
      });
      assert.ok(headlines.length > 0);
    };
    firstRuns.push(await secondsFor(ask));
    results.push(
      await slowestOf(
        `Dashboard ${dashboard}`,
        filters.map((filter) => () => ask(filter)),
      ),
    );
  }
  const ofGroup = groupDashboardNames.map(
    (dashboard) => () =>
      stage.call(administrator, contract.getGroupAnalytics, { dashboard, groupId }),
  );
  const rows = (['completions', 'nonLearners', 'gaps'] as const).map(
    (figure) => () => stage.call(administrator, contract.listFigureRows, { figure, page: 500 }),
  );
  return [
    ...results,
    await slowestOf('Dashboards of the largest group', ofGroup),
    await slowestOf('Rows behind a figure', rows),
    {
      name: 'Slowest first opening of a dashboard in a process',
      database,
      target,
      seconds: Math.max(...firstRuns),
      runs: firstRuns,
    },
  ];
}

/** Every dashboard over twelve months against the twelve before: for everyone, and narrowed in each way. */
export const openDashboards = async () =>
  process.env.TRELLIS_TEST_DATABASE_URL
    ? onStage(sizes.full, measure)
    : 'Analytics was not measured: it needs TRELLIS_TEST_DATABASE_URL.';
