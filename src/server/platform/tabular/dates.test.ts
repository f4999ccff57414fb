import { expect, test } from 'vitest';
import { readDate } from './dates.ts';

test.each([
  '2021-03-14',
  '2021/3/14',
  '20210314',
  '2021-03-14T00:00:00Z',
  '2021-03-14 09:30',
  '2021年3月14日',
  '14 Mar 2021',
  '14-MAR-21',
  'March 14th, 2021',
  'Sunday, March 14, 2021',
  '14. März 2021',
  '14 de marzo de 2021',
  '44269',
])('%s is 14 March 2021 in either order', (text) =>
  expect(readDate(text, 2025)).toEqual({ dmy: '2021-03-14', mdy: '2021-03-14' }),
);

test.each([
  ['03/04/2021', '2021-04-03', '2021-03-04'],
  ['14.03.2021', '2021-03-14', undefined],
  ['3/14/99 0:00', undefined, '1999-03-14'],
  ['2021-02-30', undefined, undefined],
  ['2021', undefined, undefined],
  ['soon', undefined, undefined],
])('%s is %s day first and %s month first', (text, dmy, mdy) =>
  expect(readDate(text, 2025)).toEqual({ dmy, mdy }),
);
