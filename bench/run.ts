import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import setUpScratch from '#testing/global-setup.ts';
import { importEsco, importPeople } from './imports.ts';
import type { Result } from './measure.ts';
import { fillRuleGroup } from './rule-group.ts';

/** Each returns its result, or the reason why it could not run. `npm run bench -- NAME...` runs only some. */
const benchmarks: Record<string, () => Promise<Result | string>> = {
  people: importPeople,
  esco: importEsco,
  'rule-group': fillRuleGroup,
};

const print = (line: string) => process.stdout.write(`${line}\n`);

function describe({ name, database, seconds, rowsPerSecond, target }: Result): string {
  const rate = rowsPerSecond ? `, ${rowsPerSecond} a second` : '';
  const verdict = target ? ` (${seconds <= target ? 'within' : 'MISSES'} ${target} s)` : '';
  return `${name}, ${database}: ${seconds} s${rate}${verdict}`;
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
if (results.some(({ seconds, target = Infinity }) => seconds > target)) process.exitCode = 1;
