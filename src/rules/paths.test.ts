import { expect, test } from 'vitest';
import { formatByPattern } from './dates.ts';
import { handleIn } from './handles.ts';
import { safeReturnPath } from './paths.ts';

test.each([
  'https://elsewhere.example/',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  '/a/..//elsewhere.example',
  'javascript:alert(1)',
  'content',
  '',
  null,
])('%j is no return path', (path) => {
  expect(safeReturnPath(path)).toBe('/');
});

test('a path on our own site is kept whole', () => {
  expect(safeReturnPath('/content?q=a%20b&page=2#top')).toBe('/content?q=a%20b&page=2#top');
});

test('a first segment is a handle unless it is ours', () => {
  expect(['Maya.O', '@maya', 'join', '@sign_out', 'favicon.ico/', 'x'].map(handleIn)).toEqual([
    'maya.o',
    'maya',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ['DD MMM YYYY', '03 Mar 2025'],
  ['MM-DD-YYYY', '03-03-2025'],
  ['MMM YYYY', 'Mar 2025'],
  ['DD MMM YYYY, hh:mmA z', '03 Mar 2025, 07:05PM EST'],
])('the date format %s', (pattern, text) => {
  expect(formatByPattern(new Date('2025-03-04T00:05Z'), pattern, 'en-US', 'America/New_York')).toBe(
    text,
  );
});

test('day and month keep their places in any language', () => {
  const at = new Date('2025-03-04T12:00Z');
  expect(formatByPattern(at, 'DD/MM/YYYY', 'en-US', 'UTC')).toBe('04/03/2025');
  expect(formatByPattern(at, 'MM/DD/YYYY', 'de', 'UTC')).toBe('03/04/2025');
});
