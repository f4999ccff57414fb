import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { assignCard, listMyAssignments } from '#contract/assignments.ts';
import { restoreCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import * as contract from '#contract/history-import.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import { getCompletion, getTranscript, voidCompletion } from '#contract/records.ts';
import { listMySkills } from '#contract/skills.ts';
import { applyHistory, previewHistory, settled, transcriptOf } from '#testing/history.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith, progressOf, publish } from '#testing/outlines.ts';
import { runApply, beginApply } from './apply.ts';
import { forgetRows } from './background.ts';

const staff = `Employee ID,Name,Email,Status,Time zone
007,Bo Li,bo@example.com,active,Pacific/Auckland
008,Cy Roy,cy@example.com,active,
009,Di Gone,di@example.com,left,`;

async function staffed() {
  const org = await newOrganisation();
  await org.importPeople(staff);
  return { org, admin: org.admin, bo: await org.employee('007'), cy: await org.employee('008') };
}

/** Every row of these tables, to tell that nothing changed. */
async function contentsOf({ ctx }, ...tables) {
  const contents = {};
  for (const table of tables)
    contents[table] = (
      await sql`select t::text from ${sql.table(table)} t order by 1`.execute(ctx.db)
    ).rows;
  return contents;
}
const records = [
  'cards',
  'enrolments',
  'completions',
  'certificates',
  'skill_evidence',
  'duties',
  'duty_history',
];

const history = `Training report
Employee Number;User Email;Course Code;Course Name;Completion Date;Status;Score;Credit Hours;Expiry Date
007;;;Fire safety;03/04/2021;Completed;80;1,5;
007;;;fire  safety;03/04/2021 16:00;Passed;90;1,5;
;CY@example.com;FL-1;Forklift licence;05/06/2022;Completed;;8;05/06/2026
009;;FL-1;Forklift licence;01/02/2022;Completed;;8;
008;;;Fire safety;07/08/2022;Completed;;;
008;;;Ladders;;In progress;;;
7;;;Fire safety;01/01/2020;Completed;;;
008;bo@example.com;;Fire safety;01/01/2020;Completed;;;
008;;;Fire safety;04/05/2025;Completed;;;
;ada@example.com;;Fire safety;01/01/2020;Completed;;;
008;;;=Ladders;01/01/2020;Completed;top;;`;

test('a file’s totals add up, and importing it twice changes nothing', async () => {
  const { org, admin, bo, cy } = await staffed();
  await org.card({ title: 'Fire safety', durationMinutes: 30 });

  const unsure = await previewHistory(admin, history);
  expect(unsure.failure).toMatchObject({
    code: 'dateOrderNeeded',
    params: { row: 3, column: 'Completion Date' },
  });

  const untouched = await contentsOf(org, ...records);
  const preview = await previewHistory(admin, history, { dateOrder: 'dmy' });
  const totals = {
    rows: 11,
    repeated: 1,
    skipped: 1,
    rejected: 5,
    people: 3,
    minutes: 90 + 480 + 480 + 30,
  };
  expect(preview.summary).toMatchObject({ ...totals, new: 4, known: 0, recordOnly: 1 });
  expect(await contentsOf(org, ...records)).toEqual(untouched);

  const { id } = preview;
  const { items } = await admin.call(contract.listHistoryRows, { id, show: 'rejected' });
  expect(items.map((row) => `${row.id} ${row.note.code}`)).toEqual([
    '9 idLostZeros',
    '10 twoPeople',
    '11 futureDate',
    '12 ownRecord',
    '13 badScore',
  ]);
  expect((await admin.send(contract.downloadRejectedHistory, { id })).body).toContain(
    "13,Score: “top” is not a score from 0 to 100.,008,,,'=Ladders,01/01/2020",
  );

  expect((await applyHistory(admin, preview)).summary).toEqual(preview.summary);
  expect(
    (await admin.send(contract.downloadHistoryTotals, { id })).body.split('\n').slice(1, 9),
  ).toEqual([
    'file,,,,,11,4,0,1,1,5,3,18',
    'year,2025,,,,1,0,0,0,0,1,0,0',
    'year,2022,,,,3,3,0,0,0,0,2,16.5',
    'year,2021,,,,2,1,0,1,0,0,1,1.5',
    'year,2020,,,,4,0,0,0,0,4,0,0',
    'year,,,,,1,0,0,0,1,0,0,0',
    'course,,,Fire safety,Fire safety,7,2,0,1,0,4,2,2',
    'course,,FL-1,Forklift licence,Forklift licence,2,2,0,0,0,0,2,16',
  ]);

  // 16:00 in the stated zone is the next day in Auckland.
  expect(await transcriptOf(bo, bo)).toEqual(['2021-04-04 Fire safety']);
  const [, licence] = (await cy.call(getTranscript, { personId: cy.id })).items;
  expect(await cy.call(getCompletion, licence)).toMatchObject({
    title: 'Forklift licence',
    completedOn: '2022-06-05',
    source: 'imported',
    card: null,
    certificate: { status: 'valid', expiresOn: '2026-06-05' },
    origin: { fileName: 'history.csv', row: 5, recordedBy: { name: 'Ada Admin' } },
  });
  expect((await admin.call(listCards, { status: 'archived' })).total).toBe(0);
  const [{ card }] = (await admin.call(contract.listHistoryCourses, { id, q: 'fl-1' })).items;
  expect(await admin.refusal(getCard, { id: String(card.id) })).toBe('cardNotAvailable');
  expect(await admin.refusal(restoreCard, card)).toBe('cardNotAvailable');

  // Neither a void, nor another zone, nor a new card of the same name makes a row new again.
  await admin.call(voidCompletion, { id: licence.id, version: 0, reason: 'Someone else’s' });
  await org.card({ title: 'Forklift licence' });
  const once = await contentsOf(org, ...records);
  const again = await previewHistory(admin, history, { dateOrder: 'dmy', timeZone: 'Asia/Tokyo' });
  expect((await applyHistory(admin, again)).summary).toMatchObject({ ...totals, new: 0, known: 4 });
  expect(await contentsOf(org, ...records)).toEqual(once);

  await org.ctx.db.deleteFrom('files').execute();
  await forgetRows(org.ctx);
  expect((await admin.call(contract.listHistoryRows, { id })).total).toBe(0);
  expect(
    (await admin.call(contract.listHistoryImports)).items.map(({ summary }) => summary.rows),
  ).toEqual([11, 11]);
});

test('courses are matched, and overlapping files that are applied at once record each completion once', async () => {
  const { org, admin, cy } = await staffed();
  const first = await org.card({ title: 'First aid' });
  const twin = await org.card({ title: 'Twin' });
  await org.card({ title: 'Twin' });
  const file = (...rows) => ['Employee ID,Course ID,Course title,Completed on', ...rows].join('\n');
  const shared = [`008,${first.slug},,2020-01-01`, `008,${first.id},Welding,2020-01-02`];

  const one = await previewHistory(
    admin,
    file(...shared, '008,,Twin,2020-01-03', '008,,Lunch,2020-01-04'),
  );
  const { items } = await admin.call(contract.listHistoryCourses, one);
  expect(items.map(({ match }) => match)).toEqual([
    'slug',
    'record_only',
    'ambiguous',
    'record_only',
  ]);
  expect(one.summary).toMatchObject({ new: 3, rejected: 1, ambiguous: 1 });
  await admin.call(contract.matchHistoryCourse, { id: one.id, course: 3, to: twin.id });
  await admin.call(contract.matchHistoryCourse, { id: one.id, course: 4, to: 'left_out' });
  expect((await settled(admin, one)).summary).toMatchObject({ new: 3, skipped: 1, rejected: 0 });

  const other = await previewHistory(admin, file(...shared, `008,${first.id},,2019-01-01`));
  const colleague = await org.person('Eve', 'admin');
  expect(await colleague.refusal(contract.applyHistoryImport, other)).toBe('importOfAnother');
  const ctx = { ...org.ctx, actor: { ...org.ctx.actor, id: admin.id } };
  for (const { id } of [one, other]) await beginApply(ctx, id);
  await Promise.all([one, other, other].map(({ id }) => runApply(ctx, id)));

  const [a, b] = [await settled(admin, one), await settled(admin, other)];
  expect([a.summary.new + b.summary.new, a.summary.known + b.summary.known]).toEqual([4, 2]);
  expect(await transcriptOf(cy, cy)).toEqual([
    '2020-01-03 Twin',
    '2020-01-02 Welding',
    '2020-01-01 First aid',
    '2019-01-01 First aid',
  ]);
});

test('history takes its place among the cycles, earns what it should, and tells nobody', async () => {
  const { org, admin, cy } = await staffed();
  const [skillId] = await org.skills(['Lifting']);
  const owed = await org.card({
    title: 'Owed',
    skills: [{ id: skillId, level: 2 }],
    certificate: { validMonths: 24 },
  });
  const [done, changed, lapsed] = [
    await org.card({ title: 'Done' }),
    await org.card({ title: 'Changed' }),
    await org.card({ title: 'Lapsed' }),
  ];
  const pathway = await org.card({
    cardType: 'pathways',
    title: 'Path',
    certificate: {},
    ...outlineWith([[owed, done]]),
  });
  await publish(admin, changed, { change: 'retraining', title: 'Changed since' });
  for (const card of [owed, changed, lapsed, pathway])
    await admin.call(assignCard, { cardId: card.id, personIds: [cy.id] });
  await cy.call(startCard, pathway);
  await cy.call(startCard, owed);
  await cy.call(completeCard, done);
  const told = () =>
    Promise.all(
      ['notifications', 'mails'].map((table) =>
        org.ctx.db.selectFrom(table).select('personId').execute(),
      ),
    );
  const before = await told();

  const preview = await previewHistory(
    admin,
    `Employee ID,Course,Date,Expires
    008,Owed,2024-06-01,
    008,Owed,2022-06-01,
    008,Done,2023-01-01,
    008,Done,2025-03-03,
    008,Changed since,2024-01-01,
    008,Lapsed,2020-01-01,2021-01-01`,
  );
  expect((await applyHistory(admin, preview)).summary).toMatchObject({ new: 5, known: 1 });
  await vi.waitUntil(async () => (await progressOf(cy, pathway)) === 'completed 100', {
    timeout: 60_000,
  });

  expect((await cy.call(getProgress, owed)).completedAt).toBe('2024-06-01T12:00:00.000Z');
  expect((await cy.call(getProgress, done)).completedAt).toBe('2025-03-03T09:00:00.000Z');
  expect(await cy.call(getProgress, changed)).toMatchObject({
    state: 'in_progress',
    outdatedCompletionAt: '2024-01-01T12:00:00.000Z',
  });
  expect(await progressOf(cy, lapsed)).toBe('not_started 0');
  const cycles = await org.ctx.db
    .selectFrom('enrolments')
    .select(['cardId', 'cycle', 'isCurrent', 'completedAt'])
    .orderBy('cycle')
    .execute();
  const cyclesIn = ({ id }) =>
    cycles
      .filter(({ cardId }) => cardId === id)
      .map(({ cycle, completedAt, isCurrent }) => [
        cycle,
        completedAt?.getUTCFullYear(),
        isCurrent,
      ]);
  expect(cyclesIn(done)).toEqual([
    [1, 2023, false],
    [2, 2025, true],
  ]);
  expect(cyclesIn(owed)).toEqual([
    [1, 2022, false],
    [2, undefined, false],
    [3, 2024, true],
  ]);

  const open = (await cy.call(listMyAssignments)).items.map(({ card }) => card.title);
  expect(open).toEqual(['Changed since', 'Lapsed']);
  expect((await cy.call(listMySkills)).items).toMatchObject([{ name: 'Lifting', level: 2 }]);
  const { items } = await cy.call(getTranscript, { personId: cy.id });
  expect(
    items.map(({ title, certificate }) => `${title} ${certificate?.status ?? ''}`.trim()),
  ).toEqual([
    'Path valid',
    'Done',
    'Owed valid',
    'Changed',
    'Done',
    'Owed expired',
    'Lapsed expired',
  ]);
  expect(await told()).toEqual(before);
});
