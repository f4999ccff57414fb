import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, lightestDarkSurface, shadesOf } from './shades.ts';

test('contrast is measured as WCAG measures it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test('any brand colour gives text and buttons that meet AA, in light and dark', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xff_ff_ff }), (number) => {
      const shades = shadesOf(`#${number.toString(16).padStart(6, '0')}`);
      for (const [text, background] of [
        [shades[7], '#ffffff'],
        [shades[7], shades[1]],
        [shades[9], shades[1]],
        [shades[4], lightestDarkSurface],
      ]) {
        expect(contrast(text, background)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
