import type { Endpoint } from '#contract/endpoint.ts';
import { modules } from '../../src/server/app/modules.ts';
import { sizes } from '../company/index.ts';
import { middleOf, type Result } from '../measure.ts';
import { megabytesOf } from '../memory.ts';
import { withSql } from '../organisation.ts';
import { isToFirstByte } from './ask.ts';
import { caseFinder } from './cases.ts';
import { onSampledStage, type Served } from './stage.ts';
import { limits, timeEndpoint, type Side } from './time-endpoint.ts';

/** `TRELLIS_BENCH_ONLY` is a pattern for their names. Streams come last, since the server may go on with one that was hung up on. */
function chosenEndpoints(): Endpoint[] {
  const only = new RegExp(process.env.TRELLIS_BENCH_ONLY ?? '');
  return modules
    .flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint))
    .filter(({ method, name }) => method === 'GET' && only.test(name))
    .toSorted((a, b) => Number(isToFirstByte(a)) - Number(isToFirstByte(b)));
}

const withSide = <T>({ settings, origin }: Served, work: (side: Side) => Promise<T>) =>
  withSql(settings, async (sql) => work({ origin, casesOf: await caseFinder(sql) }));

async function measure(full: Side, tenth: Side, pid: Served['pid']): Promise<Result> {
  const parts = [];
  for (const endpoint of chosenEndpoints()) {
    const before = megabytesOf(pid, 'VmHWM');
    const timed = await timeEndpoint(full, tenth, endpoint);
    parts.push({ ...timed, peakRoseByMegabytes: Math.round(megabytesOf(pid, 'VmHWM') - before) });
  }

  const times = parts.flatMap(({ milliseconds }) => milliseconds ?? []);
  const streams = parts.filter(({ timedTo }) => timedTo === 'first byte').length;
  const seconds = Number((Math.max(...times) / 1000).toFixed(3));
  const megabytes = Math.round(megabytesOf(pid, 'VmHWM'));
  return {
    name: `The slowest of ${times.length} GET endpoints (the middle one takes ${middleOf(times)} ms; ${streams} downloads count to their first byte; ${parts.length - times.length} more are not timed)`,
    database: 'postgres',
    seconds,
    runs: [seconds],
    target: limits.milliseconds / 1000,
    memory: { megabytes, runs: [megabytes], target: 300 },
    misses: parts.flatMap(({ misses }) => misses),
    parts: parts.toSorted((a, b) => (b.milliseconds ?? 0) - (a.milliseconds ?? 0)),
  };
}

/** Times each GET endpoint for its slowest reader and subject, and compares pages about one person with a company a tenth the size. */
export async function timeEveryGet(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'The GET endpoints were not timed: TRELLIS_TEST_DATABASE_URL is not set.';
  return onSampledStage(sizes.full, (large) =>
    onSampledStage(sizes.tenth, (small) =>
      withSide(large, (full) => withSide(small, (tenth) => measure(full, tenth, large.pid))),
    ),
  );
}
