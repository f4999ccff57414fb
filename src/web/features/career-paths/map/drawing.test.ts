import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw } from './drawing.ts';

const anyLines = fc
  .uniqueArray(fc.subarray([1, 2, 3, 4, 5], { maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
    selector: String,
  })
  .map((routes) => routes.map((stops) => [0, ...stops, 9]));

test('at any width, each role is one station, on the map, clear of the others and in its lines’ order', async () => {
  await fc.assert(
    fc.property(anyLines, fc.integer({ min: 280, max: 1130 }), (lines, width) => {
      const { stations, isVertical, height, tracks } = draw(lines, width);
      const [length, breadth] = isVertical ? [height, width] : [width, height];
      expect(stations.map(({ id }) => id).toSorted((a, b) => a - b)).toEqual(
        [...new Set(lines.flat())].toSorted((a, b) => a - b),
      );
      expect(tracks.map(({ path }) => path).join()).not.toMatch(/NaN|Infinity/);

      for (const [index, { point }] of stations.entries()) {
        expect(Math.min(...point, length - point[0], breadth - point[1])).toBeGreaterThan(20);
        for (const other of stations.slice(0, index))
          expect(Math.hypot(point[0] - other.point[0], point[1] - other.point[1])).toBeGreaterThan(
            55,
          );
      }
      for (const line of lines)
        expect(stations.map(({ id }) => id).filter((id) => line.includes(id))).toEqual(line);
    }),
    { seed: 36, numRuns: 500 },
  );
});
