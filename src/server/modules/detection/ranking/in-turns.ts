import { setImmediate } from 'node:timers/promises';

const turnMs = 10;

/** Goes through a long list, and lets other requests run every few milliseconds. */
export async function inTurns<T>(
  items: Iterable<T>,
  work: (item: T, index: number) => void,
): Promise<void> {
  let index = 0;
  let turnStart = performance.now();
  for (const item of items) {
    work(item, index++);
    if (performance.now() - turnStart < turnMs) continue;
    await setImmediate();
    turnStart = performance.now();
  }
}
