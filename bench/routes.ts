import assert from 'node:assert/strict';
import { getCareerRoutes } from '#contract/career-paths.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { escoJourneys } from '#testing/esco-journeys.ts';
import { startServer } from '#testing/process.ts';
import { hasReferenceData } from '#testing/reference-data.ts';
import { middleOf, type Result } from './measure.ts';
import { runSql, signedIn } from './organisation.ts';
import { filledOrganisation } from './ranking.ts';

/** A thousand recommended moves and two thousand counted ones, each to another role of the same family. */
const knownMovesSql = `
  create temporary table pairs as select row_number() over (order by md5(a.id || ' ' || b.id)) as n, a.id as from_id, b.id as to_id
  from job_roles a join job_roles b on a.family = b.family and a.id <> b.id;
  insert into role_links select from_id, to_id, 'recommended', 'A note.' from pairs where n <= 1000;
  insert into role_moves select from_id, to_id, 5 + n % 50 from pairs where n between 1001 and 3000`;

/** Times whole requests for each of ten pairs of roles, and reports the slowest pair. `before` runs ahead of each request. */
const timeRoutes =
  (name: string, { times, target, before }: { times: number; target?: number; before?: string }) =>
  async (): Promise<Result | string> => {
    if (!process.env.TRELLIS_TEST_DATABASE_URL || !hasReferenceData)
      return `“${name}” was not measured: it needs TRELLIS_TEST_DATABASE_URL and TRELLIS_REFERENCE_DATA.`;
    const settings = await filledOrganisation();
    const server = await startServer(settings);
    try {
      const { call } = await signedIn(server.url);
      async function setOut(from: string, to: string) {
        await runSql(
          settings,
          `update people set job_role_id = (select id from job_roles where lower(title) = lower('${from}'))`,
        );
        const { items } = await call(listJobRoles, { q: to, pageSize: 200 });
        const roleId = items.find(({ title }) => title.toLowerCase() === to.toLowerCase())?.id ?? 0;
        return () => call(getCareerRoutes, { roleId });
      }

      await runSql(settings, 'truncate role_links, role_moves');
      for (const { from, to, via } of escoJourneys) {
        const { routes, stops } = await (await setOut(from, to))();
        const titleOf = (id: number) => stops.find((stop) => stop.id === id)?.title.toLowerCase();
        assert.deepEqual(
          routes[0]?.steps.map(({ roleId }) => titleOf(roleId)),
          [...via, to].map((title) => title.toLowerCase()),
        );
      }

      await runSql(settings, knownMovesSql, 'analyze role_links, role_moves');
      const runs: number[] = [];
      for (const { from, to } of escoJourneys) {
        const request = await setOut(from, to);
        const own: number[] = [];
        while (own.length < times) {
          if (before) await runSql(settings, before);
          const start = performance.now();
          assert.ok((await request()).routes.length > 0);
          own.push(Number(((performance.now() - start) / 1000).toFixed(4)));
        }
        runs.push(middleOf(own));
      }
      return { name, database: 'postgres', seconds: Math.max(...runs), runs, target };
    } finally {
      await server.stop();
    }
  };

export const findRoutes = timeRoutes('Find routes among 3,007 roles', { times: 11, target: 0.2 });

export const findRoutesAfresh = timeRoutes(
  'Find routes among 3,007 roles just after one has changed',
  {
    times: 3,
    before: 'update job_roles set family = family where id = (select min(id) from job_roles)',
  },
);
