import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import setUpScratch from '#testing/global-setup.ts';
import { openDashboards } from './analytics.ts';
import { reportCompliance } from './compliance.ts';
import { describe, floorsOf, missesTarget } from './describe.ts';
import { timeEveryGet } from './every-get/index.ts';
import { exportReports, openReports } from './export.ts';
import { importHistory } from './history.ts';
import { importEsco, importOnet, importPeople } from './imports.ts';
import { listTitles, mapTitles } from './job-titles.ts';
import { measureFloor } from './load/floor.ts';
import { loads, runLoads } from './load/index.ts';
import type { Result } from './measure.ts';
import { changePathway, recountPathway } from './pathway.ts';
import { countFilters, rankRoles, rankVacancies } from './ranking.ts';
import { findRoutes, findRoutesAfresh } from './routes.ts';
import { fillRuleGroup } from './rule-group.ts';
import { uploadToDisk, uploadToS3 } from './upload.ts';

/** Each returns its results, or the reason why it could not run. `npm run bench -- NAME...` runs only some of these and of `loads`. */
const benchmarks: Record<string, () => Promise<Result | Result[] | string>> = {
  people: importPeople,
  esco: importEsco,
  onet: importOnet,
  history: importHistory,
  'rule-group': fillRuleGroup,
  'titles-list': listTitles,
  'titles-map': mapTitles,
  compliance: reportCompliance,
  analytics: openDashboards,
  export: exportReports,
  reports: openReports,
  'every-get': timeEveryGet,
  'rank-roles': rankRoles,
  'rank-vacancies': rankVacancies,
  filters: countFilters,
  routes: findRoutes,
  'routes-cold': findRoutesAfresh,
  'pathway-change': changePathway,
  'pathway-recount': recountPathway,
  'upload-disk': uploadToDisk,
  'upload-s3': uploadToS3,
};

const print = (line: string) => process.stdout.write(`${line}\n`);

const names = [...Object.keys(loads), ...Object.keys(benchmarks)];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
if (!chosen.every((name) => names.includes(name)))
  throw new Error(`The benchmarks are: ${names.join(', ')}.`);

const results: Result[] = [];
let floorPerSecond: number | undefined;

function report(measured: Result | string) {
  if (typeof measured === 'string') return void print(measured);
  const result = { ...measured, floors: floorPerSecond && floorsOf(measured, floorPerSecond) };
  print(describe(result));
  results.push(result);
}

const cleanUp = setUpScratch();
try {
  if (process.env.TRELLIS_TEST_DATABASE_URL) {
    const floor = await measureFloor();
    report(floor);
    floorPerSecond = floor.rowsPerSecond;
    if (chosen.some((name) => name in loads)) await runLoads(chosen, report);
  } else print('The company was not measured: it needs TRELLIS_TEST_DATABASE_URL.');

  for (const [name, benchmark] of Object.entries(benchmarks))
    if (chosen.includes(name)) for (const result of [await benchmark()].flat()) report(result);
} finally {
  await cleanUp();
}

const machine = { cores: availableParallelism(), cpu: cpus()[0]?.model, node: process.version };
mkdirSync('bench/results', { recursive: true });
writeFileSync('bench/results/latest.json', `${JSON.stringify({ machine, results }, null, 2)}\n`);
print('Written to bench/results/latest.json');
if (results.some(missesTarget)) process.exitCode = 1;
