import assert from 'node:assert/strict';
import { z } from 'zod';
import { createCard } from '#contract/authoring.ts';
import { startServer, trellis, type Settings } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, signedIn } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const rows = 100_000;
const people = 10_000;
const courses = 200;
/** The first of the courses are cards here, and every fifth of those gives a certificate. The rest become record-only. */
const cards = 50;

/** Ten completions for each person, of five courses taken twice, as a report with times of day. */
function historyFile(): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const [person, turn] = [1 + (index % people), Math.floor(index / people)];
    const course = (person * 7 + (turn % 5) * 41) % courses;
    const day = `${1 + (index % 28)}/${1 + (person % 12)}/${2015 + turn} ${8 + (index % 9)}:${10 + (index % 50)}`;
    return `${String(person).padStart(6, '0')},C-${course},Course ${course},Completed,${day},${60 + (index % 41)},1.5`;
  });
  return ['Employee ID,Course Code,Course Title,Status,Completion Date,Score,Hours', ...lines].join(
    '\n',
  );
}

async function addCards(settings: Settings): Promise<void> {
  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    for (let course = 0; course < cards; course += 1) {
      const certificate = course % 5 === 0 ? { validMonths: 24 } : null;
      const card = { title: `Course ${course}`, body: 'Text.', certificate };
      await call(createCard, { ...card, cardType: 'article', status: 'published' });
    }
  } finally {
    await server.stop();
  }
}

/** The whole command: reading, matching, counting and recording. */
export async function importHistory(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'History was not measured: TRELLIS_TEST_DATABASE_URL does not name a server.';
  const [staff, history] = [scratchFile(peopleFile(people)), scratchFile(historyFile())];

  const timing = await repeat(async () => {
    const settings = await newOrganisation('postgres');
    await trellis(settings, 'import', 'people', staff);
    await addCards(settings);
    return secondsFor(async () => {
      const { code, stdout, stderr } = await trellis(
        settings,
        'import',
        'history',
        history,
        '--json',
      );
      assert.equal(code, 0, stderr);
      assert.equal(z.object({ new: z.int() }).parse(JSON.parse(stdout)).new, rows);
    });
  });
  return {
    name: 'Import 100,000 past completions',
    database: 'postgres',
    ...timing,
    rowsPerSecond: Math.round(rows / timing.seconds),
  };
}
