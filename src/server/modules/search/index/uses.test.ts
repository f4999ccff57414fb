import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Uses } from './uses.ts';

test('lists that grow in turn read back as they were written', async () => {
  const step = fc.tuple(fc.nat(2), fc.oneof(fc.nat(200), fc.nat(3_000_000)));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 600, size: 'max' }), async (steps) => {
      const uses = new Uses();
      const lists = [0, 1, 2].map(() => {
        const first = uses.newBlock();
        return { count: 0, first, end: first, last: 0, written: [] };
      });
      for (const [which, distance] of steps) {
        const list = lists[which];
        list.written.push(list.last + distance);
        uses.push(list, list.last + distance);
      }
      for (const list of lists) expect([...uses.read(list)]).toEqual(list.written);
    }),
    { seed: 1 },
  );
});
