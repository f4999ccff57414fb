import type { Connections } from './connections.ts';

/** Who is waiting for a connection. Whether it is the database or the processor that falls behind, work piles up here. */
export interface WaitingLine {
  length(): number;
  longestWaitMs(): number;
}

export function withWaitingLine(inner: Connections) {
  // A set keeps its order, so the first has waited longest.
  const waiting = new Set<{ since: number }>();

  const connections: Connections = {
    ...inner,
    async borrow() {
      const place = { since: performance.now() };
      waiting.add(place);
      try {
        return await inner.borrow();
      } finally {
        waiting.delete(place);
      }
    },
  };
  const line: WaitingLine = {
    length: () => waiting.size,
    longestWaitMs() {
      const [first] = waiting;
      return first ? performance.now() - first.since : 0;
    },
  };
  return { connections, line };
}
