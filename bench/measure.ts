export interface Result {
  name: string;
  database: 'embedded' | 'postgres';
  /** The middle one of the runs. */
  seconds: number;
  runs: number[];
  rowsPerSecond?: number;
  /** The most seconds that it may take. */
  target?: number;
  /** Other requests that were made during the runs, and the seconds that they took. */
  meanwhile?: { answered: number; middle: number; slowest: number };
  /** How far the server's memory rose, in the worst of the runs, and what that must stay below. */
  memory?: { megabytes: number; runs: number[]; target: number };
}

const runCount = 3;

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Number(((performance.now() - start) / 1000).toFixed(2));
}

/** Runs a trial several times. It sets itself up afresh, and returns the seconds of the part that counts. */
export async function repeat(
  trial: () => Promise<number>,
): Promise<Pick<Result, 'seconds' | 'runs'>> {
  const runs: number[] = [];
  while (runs.length < runCount) runs.push(await trial());
  return { runs, seconds: runs.toSorted((a, b) => a - b)[Math.floor(runCount / 2)] ?? 0 };
}
