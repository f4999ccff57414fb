import { expect, test } from 'vitest';
import { pageEventAt } from './analytics-pages.ts';
import { comparedPeriod, financialPeriods, splitPeriod } from './analytics-periods.ts';

test('financial quarters follow the first month of the year, and the latest runs to today', () => {
  expect(financialPeriods('2025-02-10', 4, 'quarter', 2)).toEqual([
    { from: '2025-01-01', to: '2025-02-10', quarter: 4, year: '2024/25' },
    { from: '2024-10-01', to: '2024-12-31', quarter: 3, year: '2024/25' },
  ]);
  expect(financialPeriods('2025-01-31', 2, 'quarter', 1)).toMatchObject([
    { from: '2024-11-01', quarter: 4 },
  ]);
  expect(financialPeriods('2025-02-10', 1, 'year', 2)[1]).toMatchObject({
    from: '2024-01-01',
    to: '2024-12-31',
    year: '2024',
  });
});

test.each([
  ['2025-04-01 2025-06-30', 'previous', '2025-01-01 2025-03-31'],
  ['2025-04-01 2025-05-10', 'previous', '2025-02-01 2025-03-10'],
  ['2025-03-05 2025-03-11', 'previous', '2025-02-26 2025-03-04'],
  ['2025-02-01 2025-02-28', 'year', '2024-02-01 2024-02-29'],
])('%s is compared (%s) with %s', (period, comparison, earlier) => {
  const [from, to] = period.split(' ');
  expect(Object.values(comparedPeriod({ from, to }, comparison)).join(' ')).toBe(earlier);
});

test('the columns of a chart cover their period once', () => {
  expect(splitPeriod({ from: '2025-01-31', to: '2025-03-01' }, 'month')).toEqual([
    { from: '2025-01-31', to: '2025-01-31' },
    { from: '2025-02-01', to: '2025-02-28' },
    { from: '2025-03-01', to: '2025-03-01' },
  ]);
});

test.each([
  ['/career', '', 'landing'],
  ['/career/project/new', '?duplicate=4', 'duplicateProject'],
  ['/career/detail/project/edit-the-wiki', '', 'projectDetails'],
  ['/career/detail/project/wiki/edit', '', 'editProject'],
  ['/career/mentorship', '', 'careerPage'],
  ['/smartsearch', '?type=card&q=sql', 'search'],
  ['/smartsearch', '', 'other'],
])('%s%s is counted as %s', (path, search, name) => {
  expect(pageEventAt(path, search)).toBe(name);
});
