import { expect, test } from 'vitest';
import { withIds, withNames } from './mentions.ts';

const people = [
  { id: 1, name: 'Ann' },
  { id: 2, name: 'Ann Lee (Jr.)' },
  { id: 3, name: '李明' },
];

test.each([
  ['@Ann, @Ann Lee (Jr.)', '<@1>, <@2>'],
  ['@Anna and me@Ann.example', '@Anna and me@Ann.example'],
  ['请@李明看看', '请<@3>看看'],
])('%s is stored as %s, and reads the same again', (typed, stored) => {
  expect(withIds(typed, people)).toBe(stored);
  expect(withNames(stored, people)).toBe(typed);
});
