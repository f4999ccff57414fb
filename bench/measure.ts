export interface Result {
  name: string;
  database: 'embedded' | 'postgres';
  /** The middle one of the runs. */
  seconds: number;
  runs: number[];
  rowsPerSecond?: number;
  /** The most seconds that it may take. */
  target?: number;
  /** What one row, request or run costs, in requests to the floor. */
  floors?: number;
  /** All but the slowest one request in 20 were answered within this. */
  p95?: { milliseconds: number; target?: number };
  /** Each part of it that is past its own limit. */
  misses?: string[];
  /** The figures of each of its parts, which are too many to print. */
  parts?: object[];
  /** Other requests that were made during the runs, and the seconds that they took. */
  meanwhile?: { answered: number; middle: number; slowest: number };
  /** The server's memory or how far it rose, in the worst of the runs, and what that must stay below. */
  memory?: { megabytes: number; runs: number[]; target: number };
}

const runCount = 3;

export const middleOf = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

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
  return { runs, seconds: middleOf(runs) };
}
