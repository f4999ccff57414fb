import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { branches, branchKinds, sharePlaces } from '#rules/skills-graph.ts';
import { layOut, rowHeight } from './layout.ts';

test('every node has a row of its own, inside the map', async () => {
  const sizes = fc.uniqueArray(
    fc.tuple(fc.constantFrom(...branches), fc.integer({ min: 1, max: 28 })),
    {
      selector: ([key]) => key,
      minLength: 1,
      maxLength: 5,
    },
  );
  await fc.assert(
    fc.property(sizes, fc.boolean(), (drawn, isWide) => {
      const all = drawn.map(([key, total]) => ({
        key,
        total,
        nodes: Array.from({ length: total }, (_, id) => ({ kind: branchKinds[key], id })),
      }));
      const { placed, height } = layOut(all, isWide);
      expect(placed).toHaveLength(drawn.reduce((sum, [, total]) => sum + total, 0));
      for (const side of Map.groupBy(placed, (one) => one.side).values()) {
        const ys = [0, ...side.map(({ y }) => y), height + rowHeight / 2];
        expect(Math.min(...ys.slice(1).map((y, row) => y - ys[row]))).toBeGreaterThanOrEqual(
          rowHeight,
        );
      }
    }),
  );
});

test('places that a small branch does not need go to the larger ones', () => {
  expect(sharePlaces([40, 1, 9], 14)).toEqual([7, 1, 6]);
  expect(sharePlaces([2, 3], 14)).toEqual([2, 3]);
});
