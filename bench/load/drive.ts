import assert from 'node:assert/strict';
import { Pool } from 'undici';
import { z } from 'zod';
import { urlOf, type Endpoint, type InputOf } from '#contract/endpoint.ts';
import { headersOf, type Size } from '../company/index.ts';
import { middleOf, repeat, type Result } from '../measure.ts';

const clients = 8;

/** One request, and what its answer must be. */
export interface Ask {
  path: string;
  headers?: Record<string, string>;
  body?: string;
  check(body: string): void;
}

/** A read by one person. Its answer must fit the contract, and then pass `check`. */
export const read = <E extends Endpoint>(
  personId: number,
  endpoint: E,
  input: InputOf<E>,
  check: (output: z.output<E['output']>) => void,
): Ask => ({
  path: urlOf(endpoint, input),
  headers: headersOf(personId),
  check: (body) => check(z.parse<E['output']>(endpoint.output, JSON.parse(body))),
});

/** An ordinary member for each number, all different and from all over the company. */
export const member = ({ people }: Size, number: number) =>
  201 + ((number * 7919) % (people - 200));

async function send(pool: Pool, { path, headers, body }: Ask): Promise<string> {
  const response = await pool.request({ path, headers, body, method: body ? 'POST' : 'GET' });
  const text = await response.body.text();
  assert.equal(response.statusCode, 200, `${path}: ${text}`);
  return text;
}

/** Shares numbered pieces of work between the clients. Each takes another as soon as it has finished one. */
export async function inParallel(count: number, work: (index: number) => Promise<unknown>) {
  let next = 0;
  const client = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: clients }, client));
}

interface Load {
  name: string;
  /** In each of the three runs. As many again go first, to warm the server up. */
  requests: number;
  perSecond?: number;
  p95?: number;
  /** The requests that make up the piece of work with this number. No number comes twice. */
  ask(number: number): Ask | Ask[];
}

/** How many pieces of work eight clients get done in a second. Answers are checked after the clock has stopped, since that would take the server's processor. */
export async function measureRate(origin: string, load: Load): Promise<Result> {
  const pool = new Pool(origin, { connections: 2 * clients });
  const p95s: number[] = [];
  let numbered = 0;

  async function run() {
    const work = Array.from({ length: load.requests }, () => [load.ask(numbered++)].flat());
    const answers: string[][] = [];
    const waits: number[] = [];
    const start = performance.now();
    await inParallel(work.length, async (index) => {
      const sentAt = performance.now();
      answers[index] = await Promise.all((work[index] ?? []).map((ask) => send(pool, ask)));
      waits.push(performance.now() - sentAt);
    });
    const seconds = (performance.now() - start) / 1000;
    for (const [index, asks] of work.entries())
      for (const [place, ask] of asks.entries()) ask.check(answers[index]?.[place] ?? '');
    p95s.push(waits.toSorted((a, b) => a - b)[Math.floor(0.95 * waits.length)] ?? 0);
    return Number(seconds.toFixed(3));
  }

  await run();
  const timing = await repeat(run);
  await pool.close();
  return {
    name: load.name,
    database: 'postgres',
    ...timing,
    rowsPerSecond: Math.round(load.requests / timing.seconds),
    target: load.perSecond && Number((load.requests / load.perSecond).toFixed(3)),
    p95: { milliseconds: Number(middleOf(p95s.slice(1)).toFixed(1)), target: load.p95 },
  };
}

/** How long one piece of work takes while nothing else is asked: the middle of `times`, after a fifth as many to warm up. */
export async function measureWait(
  name: string,
  { times = 101, target }: { times?: number; target?: number },
  work: (number: number) => Promise<unknown>,
): Promise<Result> {
  const warmUps = Math.ceil(times / 5);
  const all: number[] = [];
  while (all.length < warmUps + times) {
    const start = performance.now();
    await work(all.length);
    all.push(Number(((performance.now() - start) / 1000).toFixed(4)));
  }
  const runs = all.slice(warmUps);
  return { name, database: 'postgres', seconds: middleOf(runs), runs, target };
}
