import { Readable } from 'node:stream';
import { storeImportFile } from '#modules/files/api.ts';
import { updateSettings } from '#modules/org/api.ts';
import { correctCompletion, importHistory, recordByHand } from '#modules/records/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { writeCsv, type CsvRow } from '#platform/tabular/write-csv.ts';
import { seededRandom } from './random.ts';
import { dayIn, daysAgo, lookUp, type Sample } from './sample.ts';

/** What the system before Trellis held. A `yearly` course was taken in each of the last four years, and the others once. */
const oldCourses = [
  {
    code: 'HS-101',
    title: 'Fire safety and evacuation',
    hours: 1.5,
    isYearly: true,
    isScored: true,
  },
  { code: 'CO-110', title: 'Code of conduct', hours: 1, isYearly: true, isScored: true },
  { code: 'CO-200', title: 'Company learning days', hours: 12, isYearly: true },
  { code: 'HS-240', title: 'Fire warden training', hours: 7, validYears: 3, isScored: true },
  { code: 'PD-310', title: 'Running projects', hours: 14 },
  { code: 'PD-150', title: 'Negotiation workshop', hours: 6 },
];

function historyRows(now: Context, { people }: Sample): CsvRow[] {
  // Its own, so that the rest of the sample does not depend on this part.
  const random = seededRandom(2021);
  const takers = people.filter(({ persona }, index) => persona ?? index % 8 === 0);
  const rows = takers.flatMap(({ employeeId, daysEmployed, persona }) =>
    oldCourses.flatMap(({ code, title, hours, isYearly, isScored, validYears }, index) =>
      (isYearly ? [0, 1, 2, 3] : [index % 3]).flatMap((yearsBack) => {
        const days = 100 + yearsBack * 365 + random.below(150);
        if (!persona && days > daysEmployed) return [];
        const isDone = Boolean(persona) || random.chance(0.9);
        const score = isDone && isScored ? 80 + 5 * random.below(5) : null;
        const expiry = isDone && validYears ? dayIn(now, validYears * 365 - days) : null;
        const [status, day] = isDone ? ['Completed', dayIn(now, -days)] : ['In progress', null];
        return [[employeeId, code, title, status, day, score, hours, expiry]];
      }),
    ),
  );
  const contractor = [
    'C-0417',
    'HS-101',
    'Fire safety and evacuation',
    'Completed',
    dayIn(now, -400),
    90,
    1.5,
    null,
  ];
  return [...rows, ...rows.slice(0, 2), contractor];
}

/** Years of history from an earlier system, a correction to it, and a course that was taken elsewhere. */
export async function fillRecords(now: Context, sample: Sample): Promise<void> {
  const personaId = lookUp(sample.people.map(({ id, persona }) => ({ id, name: persona })));
  const admin = asPerson(now, personaId('admin'));
  const personId = personaId('learner');
  await updateSettings(daysAgo(admin, 95), [
    { key: 'isClcActive', value: true },
    { key: 'clcYearlyHours', value: 25 },
  ]);

  // From the command line, which can import the administrator's own rows too.
  const ctx = daysAgo(now, 90);
  const header = [
    'Employee Number',
    'Course Code',
    'Course Title',
    'Status',
    'Completion Date',
    'Score',
    'Credit Hours',
    'Expiry Date',
  ];
  const content = Readable.from(writeCsv(header, [historyRows(now, sample)]), {
    objectMode: false,
  });
  await importHistory(
    ctx,
    await storeImportFile(ctx, 'training-history.csv', { content, declaredSize: undefined }),
  );

  const { id } = await ctx.db
    .selectFrom('completions')
    .innerJoin('cards', 'cards.id', 'cardId')
    .select('completions.id')
    .where((eb) => eb.and({ personId, title: 'Negotiation workshop' }))
    .executeTakeFirstOrThrow();
  await correctCompletion(daysAgo(admin, 80), {
    id,
    version: 0,
    creditMinutes: 720,
    reason:
      'The trainer’s register shows both days of the workshop. The old system had only the first.',
  });
  await recordByHand(daysAgo(admin, 60), {
    personId,
    title: 'Energy data seminar',
    completedOn: dayIn(now, -64),
    score: null,
    creditMinutes: 60,
    expiresOn: null,
    reason: 'Certificate of attendance seen.',
  });
}
