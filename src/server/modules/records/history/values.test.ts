import { expect, test } from 'vitest';
import { suggestUses } from './column-names.ts';
import { splitTime, timeReader } from './times.ts';
import { readCredit, readScore, readStatus } from './values.ts';

test('the columns of usual exports are recognised, and a duration with no unit is not guessed at', () => {
  const columns =
    'User ID,Employee Number,User Email,Training Title,Item ID,Date,Transcript Completed Date,Transcript Status,Score (%),Duration,CPD Hours,Valid until';
  expect(suggestUses(columns.split(',')).join()).toBe(
    'ignore,employee_id,email,course_title,course_id,ignore,completed_at,status,score,ignore,hours,expires_on',
  );
});

test.each([
  ['2021-07-04 14:30', '2021-07-04T13:30:00.000Z'],
  ['2021-07-04 2:30:15 p.m.', '2021-07-04T13:30:15.000Z'],
  ['2021-07-04 12:05 AM BST', '2021-07-03T23:05:00.000Z'],
  ['2021-07-04T14:30:00.123Z', '2021-07-04T14:30:00.000Z'],
  ['2021-07-04T23:30:00-05:00', '2021-07-05T04:30:00.000Z'],
  ['2021-07-04 14:30 America/New York', '2021-07-04T18:30:00.000Z'],
  ['2021-03-28 00:30', '2021-03-28T00:30:00.000Z'],
  ['2021-03-28 02:30', '2021-03-28T01:30:00.000Z'],
  ['2021-07-04 14:30 CST', undefined],
  ['2021-07-04 25:30', undefined],
])('%s, in a file from London, is %s', (cell, moment) => {
  const { date, time } = splitTime(cell);
  expect(timeReader('Europe/London')(date, time)?.toISOString()).toBe(moment);
});

test('midnight with no zone is a bare date', () => {
  expect(splitTime('2021-07-04 00:00:00')).toEqual({ date: '2021-07-04' });
  expect(splitTime('7/4/2021 12:00:00 AM')).toEqual({ date: '7/4/2021' });
});

test('scores, credits and statuses are read as systems write them', () => {
  const scores = ['85', '85,5 %', '17/20', '0', '101', 'A', '0/0'];
  expect(scores.map((cell) => readScore(cell, 100))).toEqual([
    85,
    85.5,
    85,
    0,
    undefined,
    undefined,
    undefined,
  ]);
  expect(['0.85', '1', '85%'].map((cell) => readScore(cell, 1))).toEqual([85, 100, 85]);

  const hours = ['1,5', '0.333', '1:30', '01:30:00', '45 min', '0', '-1'];
  expect(hours.map((cell) => readCredit(cell, 'hours'))).toEqual([
    90,
    20,
    90,
    90,
    45,
    0,
    undefined,
  ]);
  expect(['90', '1,200', '1:30'].map((cell) => readCredit(cell, 'minutes'))).toEqual([
    90,
    undefined,
    undefined,
  ]);

  const statuses = [
    'PASSED',
    'Completed (Equivalent)',
    'Completed - Failed',
    'not_started',
    'Maybe',
  ];
  expect(statuses.map(readStatus)).toEqual([
    'complete',
    'complete',
    'unfinished',
    'unfinished',
    undefined,
  ]);
});
