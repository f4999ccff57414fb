import { expect, test } from 'vitest';
import { decode, encode, lastItemOf } from './columns.ts';

const factsOf = (person, item, kind, value) => ({
  person: Int32Array.from(person),
  item: Int32Array.from(item),
  kind: Int32Array.from(kind),
  value: Int32Array.from(value),
});

test('numbers of every size come back as they were, whatever was read before', () => {
  const edges = [-(2 ** 31), -1, 255, 256, 65_535, 65_536, 2 ** 24, 2 ** 31 - 1, 0];
  for (const [index, edge] of edges.entries()) {
    const person = [0, 7, 7, Math.max(7, edge)].slice(index % 3);
    const column = (number) => person.map((_, at) => (at === 1 ? number : 0));
    const facts = factsOf(person, column(edge), column(edge & 1), column(~edge));
    expect(decode(encode(facts))).toEqual(facts);
    expect(lastItemOf(encode(facts))).toBe(Math.max(0, edge));
  }
  expect(decode(encode(factsOf([], [], [], []))).person).toHaveLength(0);
});

test('a column takes only the bytes that it needs', () => {
  const people = Array.from({ length: 1000 }, (_, at) => 90_000 + 3 * at);
  const zeros = people.map(() => 0);
  const items = people.map((id) => id % 50_000);
  expect(encode(factsOf(people, items, zeros, zeros))).toHaveLength(16 + 3 * 1000);
});
