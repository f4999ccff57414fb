import { expect, test } from 'vitest';
import { z } from 'zod';
import { describeApi } from '#platform/http/openapi.ts';
import { breakingChanges } from './api-changes.ts';

const tree = (name) => {
  const node = z.object({
    name,
    get children() {
      return z.array(node);
    },
  });
  return node;
};
const part = (kind, fields) => z.object({ kind: z.literal(kind), ...fields });

const input = {
  id: z.int(),
  title: z.string().max(100),
  level: z.enum(['low', 'high']),
  note: z.string().nullable().optional(),
  score: z.number(),
};
const output = {
  state: z.enum(['open', 'closed']),
  items: z.array(z.object({ name: z.string(), due: z.string().nullable() })),
  part: z.discriminatedUnion('kind', [part('a', { x: z.int() }), part('b', { y: z.int() })]),
  tree: tree(z.string()),
};

function api({ takes = {}, gives = {}, ...changes } = {}) {
  const object = (fields) =>
    z.object(Object.fromEntries(Object.entries(fields).filter(([, schema]) => schema)));
  const endpoint = {
    name: 'save',
    method: 'PUT',
    path: '/things/{id}',
    access: 'public',
    input: object({ ...input, ...takes }),
    output: object({ ...output, ...gives }),
    ...changes,
  };
  return describeApi('1', [{ name: 'things', endpoints: [endpoint] }]);
}

test.each([
  ['was removed', { path: '/items/{id}' }],
  ['has another operationId', { name: 'store' }],
  ['no longer answers 200', { status: 201 }],
  ['no longer takes every way of signing in that it took', { access: ['ADMIN_ONLY'] }],
  ['path 1 has a lower maximum', { takes: { id: z.int().max(9) } }],
  ['body.note was removed', { takes: { note: undefined } }],
  ['body.note is now required', { takes: { note: z.string().nullable() } }],
  ['body.note no longer takes every null', { takes: { note: z.string().optional() } }],
  ['body.extra is now required', { takes: { extra: z.string() } }],
  ['body.level has lost the value high', { takes: { level: z.enum(['low']) } }],
  ['body.title has a lower maxLength', { takes: { title: z.string().max(99) } }],
  ['body.title has a new pattern', { takes: { title: z.string().max(100).regex(/^a/) } }],
  ['body.title no longer takes every string', { takes: { title: z.enum(['One']) } }],
  ['body.score no longer takes every number', { takes: { score: z.int() } }],
  ['response 200.state was removed', { gives: { state: undefined } }],
  ['response 200.state has lost the value closed', { gives: { state: z.enum(['open']) } }],
  ['response 200.state can now be null', { gives: { state: output.state.nullable() } }],
  ['response 200.state can now be missing', { gives: { state: output.state.optional() } }],
  [
    'response 200.items[].due was removed',
    { gives: { items: z.array(z.object({ name: z.string() })) } },
  ],
  [
    'response 200.part.y was removed',
    { gives: { part: z.union([part('a', { x: z.int() }), part('b')]) } },
  ],
  ['response 200.tree.name can now be null', { gives: { tree: tree(z.string().nullable()) } }],
])('a break is found: %s', (found, change) => {
  expect(breakingChanges(api(), api(change))[0]).toBe(`PUT /things/{}: ${found}`);
});

test('a query parameter cannot go, or become required', () => {
  const read = (takes) => api({ method: 'GET', takes });
  expect(breakingChanges(read(), read({ title: undefined, page: z.int() }))).toEqual([
    'GET /things/{}: query title was removed',
    'GET /things/{}: query page is now required',
  ]);
});

test('taking more, and saying more, breaks nothing', () => {
  const later = api({
    path: '/things/{thingId}',
    takes: {
      id: undefined,
      thingId: z.number(),
      title: z.string().max(200).optional(),
      level: z.string(),
      extra: z.boolean().default(false),
    },
    gives: {
      state: z.enum(['open', 'closed', 'held']),
      items: z.array(z.object({ name: z.string(), due: z.string(), isNew: z.boolean() })),
      part: z.union([...output.part.options, part('c')]),
    },
  });
  expect(breakingChanges(api(), later)).toEqual([]);
});
