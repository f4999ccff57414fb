import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { confirmClearTitles, listJobTitles } from '#contract/job-titles.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, signedIn } from './organisation.ts';

const people = 100_000;
const roles = 2500;
const spellings = ['ROLE', 'Senior ROLE', 'Sr. ROLE', 'ROLE II'];

/** Letters, because a digit would be read as a grade. */
const roleName = (number: number) =>
  `${Array.from(String(number % roles), (digit) => 'bcdfghklmn'[Number(digit)]).join('a')} specialist`;

const csvFile = (header: string, count: number, row: (number: number) => string) =>
  scratchFile(
    [header, ...Array.from({ length: count }, (_, number) => row(number))].join('\n'),
    'rows.csv',
  );

async function withTitles(
  measure: (call: Awaited<ReturnType<typeof signedIn>>['call']) => Promise<Result>,
) {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'Job titles were not measured: TRELLIS_TEST_DATABASE_URL is not set.';
  const settings = await newOrganisation('postgres');
  const titleOf = (number: number) =>
    spellings[Math.floor(number / roles) % spellings.length]?.replace('ROLE', roleName(number));
  const files = {
    taxonomy: csvFile('Role,Skill', roles, (number) => `${roleName(number)},Planning`),
    people: csvFile(
      'Employee ID,Name,Job title',
      people,
      (number) => `E${number},Al Bo,${titleOf(number)}`,
    ),
  };
  for (const [kind, file] of Object.entries(files)) {
    const { code, stderr } = await trellis(settings, 'import', kind, file);
    assert.equal(code, 0, stderr);
  }

  const server = await startServer(settings);
  try {
    return await measure((await signedIn(server.url)).call);
  } finally {
    await server.stop();
  }
}

export const listTitles = () =>
  withTitles(async (call) => ({
    name: 'List 10,000 job titles of 100,000 people',
    database: 'postgres',
    ...(await repeat(() =>
      secondsFor(async () => {
        const { clear } = await call(listJobTitles, { pageSize: 50 });
        assert.deepEqual(clear, { titles: roles * spellings.length, people });
      }),
    )),
  }));

/** One run, from the request until everyone has their role. */
export const mapTitles = () =>
  withTitles(async (call) => {
    const seconds = await secondsFor(async () => {
      assert.equal((await call(confirmClearTitles, {})).titles, roles * spellings.length);
      while ((await call(listJobTitles, {})).peopleBehind > 0) await setTimeout(3000);
    });
    return {
      name: 'Give 100,000 people their roles',
      database: 'postgres',
      seconds,
      runs: [seconds],
    };
  });
