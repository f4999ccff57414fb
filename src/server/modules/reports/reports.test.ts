import { beforeAll, expect, test } from 'vitest';
import { createAccessRole } from '#contract/access-roles.ts';
import { assignCard } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { setPersonRoles } from '#contract/people.ts';
import { correctCompletion, voidCompletion } from '#contract/records.ts';
import { hideAssignment } from '#contract/reliefs.ts';
import { reportTemplates } from '#contract/reports-templates.ts';
import * as reports from '#contract/reports.ts';
import { declareSkill } from '#contract/skills.ts';
import { createCustomField, setCustomValues } from '#modules/people/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { isAboutPerson, isOnlyFilter, measuresFor, operatorsOf } from '#rules/reports.ts';
import { complete, settled } from '#testing/assignments.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { apply, move, postProject } from '#testing/projects.ts';
import { readWorkbook } from '#testing/workbook.ts';

let org, admin, max, nia, lea, kim, oli, gus, ana, uma, circle, secret, band;

const run = (reader, definition, paging = {}) =>
  reader.call(reports.runReport, { definition, ...paging });
const lines = async (reader, definition) =>
  (await run(reader, definition)).rows.map((row) => row.map((cell) => cell ?? '-').join(' '));
const listed = async (reader, dataset, columns, ...filters) =>
  (await lines(reader, { dataset, columns, filters })).toSorted();
const idIn = async (table, where) =>
  (
    await org.ctx.db
      .selectFrom(table)
      .select('id')
      .where((eb) => eb.and(where))
      .executeTakeFirst()
  ).id;

beforeAll(async () => {
  org = await newOrganisation();
  ({ admin } = org);
  await org.set({
    orgTimeZone: 'Asia/Tokyo',
    allow_users_to_hide_assignments_from_manager: true,
    doProjectsNeedRelease: true,
  });
  await org.importPeople(`id,name,email,manager,department,job title
Max,Max,max@example.com,,Sales,Head
Nia,Nia,nia@example.com,,Legal,Head
Lea,Lea,lea@example.com,Max,Sales,=1+1
Kim,Kim,kim@example.com,Max,Sales,Seller
Oli,Oli,oli@example.com,Nia,Legal,Lawyer`);
  [max, nia, lea, kim, oli] = await Promise.all(
    ['Max', 'Nia', 'Lea', 'Kim', 'Oli'].map(org.employee),
  );
  [gus, ana, uma] = [await org.person('Gus'), await org.person('Ana'), await org.person('Uma')];
  for (const [{ id }, name, unitId] of [
    [ana, 'Analyst', null],
    [uma, 'Legal analyst', await idIn('orgUnits', { name: 'Legal' })],
  ]) {
    const role = { name, unitId, permissions: ['MANAGE_ANALYTICS'] };
    const { key } = await admin.call(createAccessRole, role);
    await admin.call(setPersonRoles, { id, roles: [key], version: 1 });
  }
  [ana, uma] = [await org.signedIn(ana.id), await org.signedIn(uma.id)];

  const field = { name: 'Band', type: 'number', options: [], isRequired: false };
  const { id: fieldId } = await createCustomField(org.ctx, {
    ...field,
    visibility: 'administrators',
  });
  band = `field-${fieldId}`;
  await setCustomValues(org.ctx, lea.id, [{ fieldId, value: '9' }]);
  await setCustomValues(org.ctx, kim.id, [{ fieldId, value: '10' }]);

  circle = await gus.call(createGroup, { name: 'Circle', access: 'open' });
  await oli.call(joinGroup, circle);
  const knots = await org.card({ title: 'Knots', durationMinutes: 90 });
  const sails = await org.card({ title: 'Sails', durationMinutes: 30 });
  secret = await org.card({ title: 'Merger', audience: 'chosen', personIds: [lea.id] });
  await admin.call(assignCard, {
    cardId: knots.id,
    personIds: [lea.id, kim.id, oli.id],
    priority: 'mandatory',
  });
  await max.call(assignCard, { cardId: knots.id, personIds: [kim.id], priority: 'optional' });
  await admin.call(assignCard, { cardId: sails.id, personIds: [kim.id], priority: 'optional' });
  await gus.call(assignCard, { cardId: sails.id, groupIds: [circle.id], priority: 'optional' });
  await settled(org);
  await kim.call(hideAssignment, { cardId: sails.id, isHidden: true });
  for (const [person, card] of [
    [lea, knots],
    [lea, secret],
    [oli, knots],
    [oli, sails],
    [max, sails],
    [nia, sails],
  ])
    await complete(org, person.id, card.id);
  const recordOf = async ({ id }) => ({
    id: await idIn('completions', { personId: id }),
    version: 0,
    reason: 'A slip',
  });
  await admin.call(voidCompletion, await recordOf(nia));
  await admin.call(correctCompletion, {
    ...(await recordOf(max)),
    completedOn: '2024-02-01',
    creditMinutes: 120,
  });
});

test('each reader gets their own people, and a group’s leader only what a colleague sees', async () => {
  const columns = ['person', 'email', band];
  expect(await listed(max, 'people', columns)).toEqual([
    'Kim kim@example.com',
    'Lea lea@example.com',
  ]);
  expect(await listed(uma, 'people', ['person'])).toEqual(['Nia', 'Oli']);
  expect(await listed(gus, 'people', columns)).toEqual(['Gus -', 'Oli -']);
  expect(
    await listed(gus, 'people', columns, { field: 'email', op: 'contains', text: 'oli' }),
  ).toEqual([]);

  const byBand = {
    dataset: 'people',
    columns: ['person', band],
    filters: [{ field: band, op: 'isSet' }],
  };
  expect(await lines(admin, { ...byBand, sort: { column: band, isDescending: true } })).toEqual([
    'Kim 10',
    'Lea 9',
  ]);
  expect(await ana.refusal(reports.runReport, { definition: byBand })).toBe('reportFieldClosed');

  expect((await lea.call(reports.getReportCatalogue)).datasets).toEqual([]);
  expect((await lea.call(reports.listReportChoices, { field: 'person' })).items).toEqual([]);
  for (const endpoint of [reports.runReport, reports.countReport, reports.createReport])
    expect(
      await lea.refusal(endpoint, { name: 'Mine', definition: { dataset: 'people', columns } }),
    ).toBe('reportDataClosed');
});

test('learning follows corrections, and a private card shows only to those who read the record', async () => {
  const columns = ['person', 'card'];
  const open = ['Lea Knots', 'Max Sails', 'Oli Knots', 'Oli Sails'];
  expect(await listed(admin, 'learning', columns)).toEqual([...open, 'Lea Merger'].toSorted());
  expect(await listed(ana, 'learning', columns)).toEqual(open);
  expect(await listed(max, 'learning', columns)).toEqual(['Lea Knots', 'Lea Merger']);
  expect(await listed(uma, 'learning', columns)).toEqual(['Oli Knots', 'Oli Sails']);
  expect(await listed(gus, 'learning', columns)).toEqual(['Oli Sails']);
  const named = { field: 'card', ids: String(secret.id) };
  expect((await ana.call(reports.listReportChoices, named)).items).toEqual([]);

  const summary = {
    dataset: 'learning',
    groupBy: [{ field: 'unit' }],
    measures: [
      { of: 'count' },
      { of: 'people' },
      { of: 'sum', field: 'hours' },
      { of: 'average', field: 'hours' },
    ],
    sort: { column: 'sum:hours', isDescending: true },
  };
  expect(await lines(ana, summary)).toEqual(['Sales 2 2 3.5 1.75', 'Legal 2 1 2 1']);
  expect(await run(ana, summary, { pageSize: 1 })).toMatchObject({
    total: 2,
    rows: [{ length: 5 }],
  });

  const onTheDay = {
    field: 'completedOn',
    op: 'betweenDays',
    from: '2024-02-01',
    to: '2024-02-01',
  };
  expect(await listed(ana, 'learning', ['person', 'completedOn'], onTheDay)).toEqual([
    'Max 2024-02-01',
  ]);
  await org.set({ financialYearStart: 'april' });
  const groupBy = [{ field: 'completedOn', span: 'quarter' }];
  const byQuarter = {
    dataset: 'learning',
    groupBy,
    measures: [{ of: 'count' }],
    filters: [onTheDay],
  };
  expect(await lines(ana, byQuarter)).toEqual(['2023/24 Q4 1']);

  const oldestFirst = {
    dataset: 'learning',
    columns: ['person', 'completedOn'],
    sort: { column: 'completedOn', isDescending: false },
  };
  expect(await run(ana, oldestFirst, { pageSize: 1 })).toMatchObject({
    total: null,
    rows: [['Max', '2024-02-01']],
  });
  expect(await run(ana, oldestFirst, { pageSize: 3, page: 2 })).toMatchObject({
    total: 4,
    rows: [['Lea', expect.any(String)]],
  });
  expect(await ana.call(reports.countReport, { definition: oldestFirst })).toEqual({ total: 4 });
});

test('overlapping assignments are one row, and a hidden one is kept from managers and analysts', async () => {
  const columns = ['person', 'card', 'priority', 'assignmentState'];
  const team = ['Kim Knots mandatory not_started', 'Lea Knots mandatory completed'];
  expect(await listed(max, 'assignments', columns)).toEqual(team);
  const ofKim = { field: 'person', op: 'isAmong', ids: [kim.id] };
  expect(await listed(ana, 'assignments', ['card'], ofKim)).toEqual(['Knots']);
  expect(await listed(admin, 'assignments', ['card'], ofKim)).toEqual(['Knots', 'Sails']);
  const ofOli = { ...ofKim, ids: [oli.id] };
  expect(await listed(gus, 'assignments', columns, ofOli)).toEqual([
    'Oli Sails optional completed',
  ]);
  expect(await lines(ana, reportTemplates.mandatoryByUnit)).toEqual([
    'Legal 1 0 1',
    'Sales 0.5 0 2',
  ]);
});

test('skills show levels, and no peer’s rating until there are three', async () => {
  const [skillId] = await org.skills(['Rigging']);
  await kim.call(declareSkill, { skillId, level: 1 });
  const rate = ({ id }, level) =>
    recordEvidence(org.ctx, [
      { personId: lea.id, skillId, level, source: 'peer', originId: id, confirmedBy: id },
    ]);
  const columns = ['person', 'skill', 'level', 'isVerified'];
  await rate(kim, 3);
  await rate(oli, 3);
  expect(await listed(max, 'skills', columns)).toEqual(['Kim Rigging Beginner no']);
  await rate(nia, 1);
  expect(await listed(max, 'skills', columns)).toContain('Lea Rigging Intermediate yes');
  expect(await lines(ana, reportTemplates.commonSkills)).toEqual(['Rigging 2 1.5 0.5']);
  expect(await listed(nia, 'skills', columns)).toEqual([]);
});

test('an application is its owner’s to see, and a manager learns only of a share or a release', async () => {
  const columns = ['person', 'applicationState', 'releaseStatus'];
  const project = await postProject(gus);
  const sent = await apply(lea, project);
  await apply(kim, project, { isShared: true });
  expect(await listed(max, 'applications', columns)).toEqual(['Kim applied -']);
  await move(gus, sent, 'approved');
  expect(await listed(max, 'applications', columns)).toEqual([
    'Kim applied -',
    'Lea - pendingapproval',
  ]);
  const isPending = { field: 'applicationState', op: 'is', values: ['pending'] };
  expect(await listed(max, 'applications', columns, isPending)).toEqual([]);
  expect(await listed(gus, 'applications', columns, isPending)).toEqual([
    'Lea pending pendingapproval',
  ]);
  expect(await listed(nia, 'applications', columns)).toEqual([]);
  const definition = reportTemplates.applicationFunnel;
  expect(await ana.refusal(reports.runReport, { definition })).toBe('reportDataClosed');
});

test('every field can be shown, sorted, grouped, measured and filtered', async () => {
  const operands = {
    text: 'a',
    ids: [1, 2],
    min: 0.5,
    max: 2,
    from: '2020-01-01',
    to: null,
    period: 'thisYear',
  };
  for (const reader of [admin, max])
    for (const { key: dataset, fields } of (await reader.call(reports.getReportCatalogue)).datasets)
      for (const field of fields.filter(({ key }) => dataset === 'people' || !isAboutPerson(key))) {
        const { key, type, options } = field;
        const values = options.map(({ value }) => value);
        const filters = operatorsOf(field).map((op) => ({ field: key, op, values, ...operands }));
        const column = isOnlyFilter(key) ? 'person' : key;
        const list = { dataset, columns: [column], sort: { column, isDescending: true } };
        const measures = [{ of: 'count' }, ...measuresFor[type].map((of) => ({ of, field: key }))];
        const groups = await run(reader, { ...list, groupBy: [{ field: column }], measures });
        expect(groups.rows.reduce((sum, row) => sum + row[1], 0)).toBe(
          (await run(reader, list)).total,
        );
        // No row passes a condition and its opposite.
        const isNever = { field: 'person', op: 'isEmpty' };
        const opposed = type === 'flag' ? [...filters, isNever] : filters;
        expect((await run(reader, { ...list, filters: opposed })).rows).toEqual([]);
      }
});

test('a definition that makes no sense is refused by name', async () => {
  const refusal = (parts) =>
    admin.refusal(reports.runReport, {
      definition: { dataset: 'learning', columns: ['card'], ...parts },
    });
  expect(await refusal({ columns: [] })).toBe('invalidInput definition.columns required');
  expect(await refusal({ columns: ['card', 'card'] })).toBe(
    'invalidInput definition.columns repeated',
  );
  expect(await refusal({ measures: [{ of: 'sum', field: 'card' }] })).toBe(
    'invalidInput definition.measures.0 invalid',
  );
  expect(await refusal({ filters: [{ field: 'score', op: 'contains', text: '1' }] })).toBe(
    'invalidInput definition.filters.0.op notAnOption',
  );
  expect(await refusal({ groupBy: [{ field: 'constructor' }], measures: [{ of: 'count' }] })).toBe(
    'reportFieldClosed',
  );
});

test('a shared report runs with its reader’s rights, only its owner changes it, and exports are safe and audited', async () => {
  const content = {
    name: 'Équipe',
    definition: { dataset: 'people', columns: ['person', 'jobTitle', 'personStatus', band] },
  };
  const { id } = await admin.call(reports.createReport, content);
  expect(await max.refusal(reports.downloadReportCsv, { id })).toBe('notFound');
  const shares = { id, version: 1, personIds: [max.id], groupIds: [circle.id] };
  expect(await admin.refusal(reports.shareReport, { ...shares, personIds: [lea.id] })).toBe(
    'invalidInput personIds cannotRunReport',
  );
  await admin.call(reports.shareReport, shares);
  expect(await admin.refusal(reports.updateReport, { ...content, id, version: 1 })).toBe(
    'editConflict',
  );
  for (const endpoint of [reports.updateReport, reports.shareReport, reports.deleteReport])
    expect(await max.refusal(endpoint, { ...content, ...shares, version: 2 })).toBe('forbidden');
  expect((await gus.call(reports.listReports)).items).toMatchObject([{ id, isOwn: false }]);
  expect((await gus.inbox())[0]).toMatch(/shared the report “Équipe” with you$/);
  expect(await oli.refusal(reports.getReport, { id })).toBe('notFound');

  const csv = await max.send(reports.downloadReportCsv, { id });
  expect(csv.headers['content-disposition']).toMatch(/"equipe-[\d-]+\.csv"/);
  expect(csv.body).toBe(
    `\uFEFFPerson,Job title,Employment status\nKim,Seller,Active\nLea,'=1+1,Active\n`,
  );
  const workbook = await readWorkbook(
    (await admin.send(reports.downloadReportXlsx, { id })).rawPayload,
  );
  expect(workbook.Rows).toContainEqual(['Lea', '=1+1', 'Active', '9']);
  expect(workbook.About).toContainEqual(['Time zone', 'Asia/Tokyo']);
  const { items } = await admin.call(listAuditEntries, { action: 'report.exported' });
  expect(items.map(({ actor }) => actor.id)).toEqual([admin.id, max.id]);

  await admin.call(reports.deleteReport, { id });
  expect((await max.call(reports.listReports)).total).toBe(0);
});
