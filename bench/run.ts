import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import setUpScratch from '#testing/global-setup.ts';
import { assignToEveryone } from './assign.ts';
import { reportCompliance } from './compliance.ts';
import { openDirectory } from './directory.ts';
import { importHistory } from './history.ts';
import { openHome } from './home.ts';
import { importEsco, importOnet, importPeople } from './imports.ts';
import { listTitles, mapTitles } from './job-titles.ts';
import type { Result } from './measure.ts';
import { countMentorFilters, rankMentors, searchMentorsByWord } from './mentors.ts';
import { changePathway, recountPathway } from './pathway.ts';
import { countFilters, rankRoles, rankVacancies } from './ranking.ts';
import { findRoutes, findRoutesAfresh } from './routes.ts';
import { fillRuleGroup } from './rule-group.ts';
import { saveBookmarks, saveScores } from './scorm.ts';
import { searchLibrary } from './search.ts';
import { rankCandidates } from './sourcing.ts';
import { uploadToDisk, uploadToS3 } from './upload.ts';

/** Each returns its result, or the reason why it could not run. `npm run bench -- NAME...` runs only some. */
const benchmarks: Record<string, () => Promise<Result | string>> = {
  people: importPeople,
  esco: importEsco,
  onet: importOnet,
  history: importHistory,
  'rule-group': fillRuleGroup,
  'titles-list': listTitles,
  'titles-map': mapTitles,
  assign: assignToEveryone,
  compliance: reportCompliance,
  directory: openDirectory,
  search: searchLibrary,
  'rank-roles': rankRoles,
  'rank-vacancies': rankVacancies,
  filters: countFilters,
  routes: findRoutes,
  'routes-cold': findRoutesAfresh,
  sourcing: rankCandidates,
  'rank-mentors': rankMentors,
  'search-mentors': searchMentorsByWord,
  'mentor-filters': countMentorFilters,
  home: openHome,
  'pathway-change': changePathway,
  'pathway-recount': recountPathway,
  'scorm-bookmark': saveBookmarks,
  'scorm-score': saveScores,
  'upload-disk': uploadToDisk,
  'upload-s3': uploadToS3,
};

const print = (line: string) => process.stdout.write(`${line}\n`);

const usesTooMuch = ({ memory }: Result) => memory && memory.megabytes >= memory.target;

function describe(result: Result): string {
  const { name, database, seconds, rowsPerSecond, target, memory, meanwhile } = result;
  const others = meanwhile
    ? `, answering ${meanwhile.answered} other requests in ${meanwhile.middle} s, or at worst ${meanwhile.slowest} s`
    : '';
  const rise = memory
    ? `, memory up by ${memory.megabytes} MB (${usesTooMuch(result) ? 'MISSES' : 'within'} ${memory.target} MB)`
    : '';
  const rate = rowsPerSecond ? `, ${rowsPerSecond} a second` : '';
  const verdict = target ? ` (${seconds <= target ? 'within' : 'MISSES'} ${target} s)` : '';
  return `${name}, ${database}: ${seconds} s${rate}${verdict}${rise}${others}`;
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const results: Result[] = [];
const cleanUp = setUpScratch();
try {
  for (const name of chosen) {
    const benchmark = benchmarks[name];
    if (!benchmark) throw new Error(`The benchmarks are: ${Object.keys(benchmarks).join(', ')}.`);
    const result = await benchmark();
    print(typeof result === 'string' ? result : describe(result));
    if (typeof result !== 'string') results.push(result);
  }
} finally {
  await cleanUp();
}

const machine = { cores: availableParallelism(), cpu: cpus()[0]?.model, node: process.version };
mkdirSync('bench/results', { recursive: true });
writeFileSync('bench/results/latest.json', `${JSON.stringify({ machine, results }, null, 2)}\n`);
print('Written to bench/results/latest.json');
if (results.some(({ seconds, target = Infinity }) => seconds > target) || results.some(usesTooMuch))
  process.exitCode = 1;
