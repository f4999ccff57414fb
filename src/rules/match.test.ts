import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeMatch, toScore } from './match.ts';

const need = (skillId, level = 2, isRequired = true, relatedSkillIds = []) => ({
  skillId,
  level,
  isRequired,
  relatedSkillIds,
});
const holding = (levels) =>
  new Map(Object.entries(levels).map(([id, level]) => [Number(id), level]));
const points = (match) => match.lines.map((line) => [line.points, line.maxPoints]);

test('required skills share 90 points and optional ones 10, in proportion to the level held', () => {
  const match = computeMatch([need(1), need(2), need(3, 2, false)], holding({ 1: 3, 2: 1, 3: 1 }));
  expect(points(match)).toEqual([
    [45, 45],
    [22.5, 45],
    [5, 10],
  ]);
  expect(match).toMatchObject({ exactScore: 72.5, score: 73, level: 'fair' });
});

test.each([true, false])('one kind of skill takes all 100 points (required: %s)', (isRequired) => {
  expect(
    points(computeMatch([need(1, 2, isRequired), need(2, 2, isRequired)], holding({ 1: 2 }))),
  ).toEqual([
    [50, 50],
    [0, 50],
  ]);
});

test('only the best five optional skills count, and the rest show 0 of 0', () => {
  const optional = [2, 3, 4, 5, 6, 7, 8].map((id) => need(id, 2, false));
  const match = computeMatch([need(1), ...optional], holding({ 7: 1, 8: 2 }));
  expect(points(match)).toEqual([
    [0, 90],
    [2, 2],
    [1, 2],
    [0, 2],
    [0, 2],
    [0, 2],
    [0, 0],
    [0, 0],
  ]);
});

test('the best related skill earns half its own credit, when that beats the skill itself', () => {
  const requirements = [need(1, 3, true, [2, 3])];
  expect(computeMatch(requirements, holding({ 1: 1, 2: 1, 3: 3 })).lines[0]).toMatchObject({
    points: 50,
    related: { skillId: 3, level: 3 },
  });
  expect(computeMatch(requirements, holding({ 1: 2, 3: 3 }))).toMatchObject({
    score: 67,
    lines: [{ related: null }],
  });
  expect(computeMatch([need(1, 1, true, [2])], holding({ 2: 3 })).score).toBe(50);
});

test('an opportunity with no skills has no score', () => {
  expect(computeMatch([], holding({ 1: 3 }))).toBeNull();
});

test.each([
  [85.01, 'excellent'],
  [85, 'good'],
  [85.000_000_000_000_01, 'good'],
  [75.2, 'good'],
  [75, 'fair'],
  [50.4, 'fair'],
  [50, 'low'],
  [0, 'low'],
])('a sum of %d is %s', (sum, level) => expect(toScore(sum).level).toBe(level));

test('possible points add up to 100, and gaining a level never lowers the score', async () => {
  const [skill, level] = [fc.integer({ min: 1, max: 15 }), fc.integer({ min: 1, max: 3 })];
  const requirements = fc.uniqueArray(
    fc.record({
      skillId: skill,
      level,
      isRequired: fc.boolean(),
      relatedSkillIds: fc.array(skill, { maxLength: 3 }),
    }),
    { minLength: 1, selector: (item) => item.skillId },
  );
  await fc.assert(
    fc.property(requirements, fc.array(fc.tuple(skill, level)), skill, (needed, held, gained) => {
      const levels = new Map(held);
      const before = computeMatch(needed, levels);
      expect(before.lines.reduce((sum, line) => sum + line.maxPoints, 0)).toBeCloseTo(100, 8);
      expect(
        computeMatch(needed, levels.set(gained, (levels.get(gained) ?? 0) + 1)).exactScore,
      ).toBeGreaterThanOrEqual(before.exactScore);
    }),
    { seed: 1, numRuns: 500 },
  );
});
