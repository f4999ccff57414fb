import { expect, test } from 'vitest';
import { resumeAt, stepsOf } from './outline-steps.ts';

const item = (id, rest) => ({
  card: { id },
  isOptional: false,
  state: 'not_started',
  lock: null,
  ...rest,
});
const outline = (id, ...items) => ({ id, isMet: false, sections: [{ items }] });
const idsOf = (steps) => steps.map((step) => step.item.card.id);

test('a card that is there twice is one step, and is open if either place is', () => {
  const locked = { lock: { reason: 'order' } };
  const steps = stepsOf({
    root: outline(100, item(101, locked), item(2), item(1)),
    nested: [outline(101, item(1), item(3))],
  });
  expect(idsOf(steps)).toEqual([3, 2, 1]);
  expect(idsOf(steps.filter(({ lock }) => lock))).toEqual([3]);
});

test('outlines that share their items at every depth are each walked once', () => {
  const nested = Array.from({ length: 60 }, (_, id) => outline(id, item(id + 1), item(id + 2)));
  expect(idsOf(stepsOf({ root: nested[0], nested }))).toEqual([60, 61]);
});

test('a learner resumes at or after their place, and is sent back only for what is required', () => {
  const steps = stepsOf({
    root: outline(
      100,
      item(1, { isOptional: true }),
      item(2),
      item(3, { state: 'completed' }),
      item(4),
      item(5, { state: 'completed' }),
    ),
    nested: [],
  });
  expect(idsOf([null, 2, 3, 5].map((place) => resumeAt(steps, place)))).toEqual([1, 2, 4, 2]);
});
