import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const mostGarbageBytes = 30_000_000;

let collector: unknown;
let leastHeld = Infinity;

function collect(type: 'minor' | 'major'): number {
  if (!collector) {
    setFlagsFromString('--expose-gc');
    collector = runInNewContext('gc');
  }
  if (typeof collector === 'function') Reflect.apply(collector, undefined, [{ type }]);
  const heap = getHeapStatistics();
  return heap.used_heap_size + heap.external_memory;
}

/**
 * Frees what earlier batches left behind. An export keeps little, but on a machine with memory to spare
 * V8 lets nearly 300 MB of its garbage pile up before it collects any.
 */
export function collectGarbage(): void {
  const held = collect('minor');
  leastHeld = held > leastHeld + mostGarbageBytes ? collect('major') : Math.min(leastHeld, held);
}
