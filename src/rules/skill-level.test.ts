import { expect, test } from 'vitest';
import { levelFromEvidence } from './skill-level.ts';

const on = (day) => new Date(2025, 0, day);
const piece = (source, level, day = 1, more = {}) => ({
  source,
  level,
  recordedAt: on(day),
  expiresAt: null,
  isVerified: ['manager', 'peer', 'project'].includes(source),
  ...more,
});

test.each([
  ['no evidence', [], 0],
  ['the highest, with no manager rating', [piece('declared', 1), piece('content', 2)], 2],
  [
    'not what has expired',
    [piece('credential', 3, 1, { expiresAt: on(10) }), piece('declared', 1)],
    1,
  ],
  [
    'the latest manager rating, over older evidence',
    [piece('project', 3, 1), piece('manager', 2, 2), piece('manager', 1, 3)],
    1,
  ],
  [
    'not a higher declaration since the rating',
    [piece('manager', 1, 1), piece('declared', 3, 2)],
    1,
  ],
  [
    'higher verified evidence since the rating',
    [piece('manager', 1, 1), piece('project', 3, 2)],
    3,
  ],
  ['nothing from two peers', [piece('peer', 3), piece('peer', 3)], 0],
  [
    'the average of three peers, rounded down',
    [piece('peer', 3), piece('peer', 3), piece('peer', 2)],
    2,
  ],
])('a level follows from %s', (_, evidence, level) => {
  expect(levelFromEvidence(evidence, on(20))).toBe(level);
});
