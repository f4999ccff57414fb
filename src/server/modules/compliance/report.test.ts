import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { createAccessRole } from '#contract/access-roles.ts';
import { assignCard, withdrawWholeAssignment } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createCard } from '#contract/authoring.ts';
import * as contract from '#contract/compliance.ts';
import { createGroup } from '#contract/groups.ts';
import { setPersonRoles } from '#contract/people.ts';
import { correctCompletion, recordByHand } from '#contract/records.ts';
import { endExemption, grantRelief, hideAssignment } from '#contract/reliefs.ts';
import { ensureUnit, moveUnit } from '#modules/people/api.ts';
import { complete, goTo, settled } from '#testing/assignments.ts';
import { statesOf } from '#testing/compliance.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { readWorkbook } from '#testing/workbook.ts';

async function setUp() {
  const org = await newOrganisation();
  await org.importPeople(
    `id,name,department,manager
Head,Head,Company,
Lead,Lead,Sales,Head
Ann,Ann,Sales,Lead
Bo,Bo,Export,Lead
Cy,=Cy,Works,Head
Di,Di,,\n`,
  );
  const units = {};
  for (const name of ['Company', 'Sales', 'Export', 'Works'])
    units[name] = await ensureUnit(org.ctx, name);
  await moveUnit(org.ctx, { id: units.Sales, parentId: units.Company });
  await moveUnit(org.ctx, { id: units.Works, parentId: units.Company });
  await moveUnit(org.ctx, { id: units.Export, parentId: units.Sales });
  const people = await org.ctx.db.selectFrom('people').select(['employeeId', 'id']).execute();
  const ids = Object.fromEntries(people.map(({ employeeId, id }) => [employeeId, id]));
  const personIds = ['Head', 'Lead', 'Ann', 'Bo', 'Cy', 'Di'].map((name) => ids[name]);
  const { id: cardId } = await org.card({ title: 'Safety' });
  const asAdmin = async (endpoint, input) =>
    (await org.signedIn(org.admin.id)).call(endpoint, input);
  const states = async (input) => statesOf(await asAdmin(contract.listComplianceRows, input));
  return { org, units, ids, personIds, cardId, asAdmin, states };
}

test('overlapping assignments are one row, which adds up by unit, manager and group, and exports as it is shown', async () => {
  const { org, units, ids, personIds, cardId, asAdmin, states } = await setUp();
  await org.set({ orgTimeZone: 'America/New_York' });
  const group = await asAdmin(createGroup, {
    name: 'Sellers',
    access: 'mandatory',
    rule: { conditions: [{ field: 'unit', ids: [units.Sales] }] },
  });
  const all = await asAdmin(assignCard, { cardId, personIds, dueDate: '2025-03-20' });
  const sooner = { cardId, personIds: [ids.Ann, ids.Bo], priority: 'optional' };
  await asAdmin(assignCard, { ...sooner, dueDate: '2025-03-05' });
  await asAdmin(assignCard, { ...sooner, cardId: (await org.card({ title: 'Extra' })).id });
  await complete(org, ids.Lead, cardId);
  // It is still 6 March in New York.
  org.clock.set('2025-03-07T04:30:00Z');
  await complete(org, ids.Bo, cardId);
  await org.importPeople('id,name,status\nDi,Di,on_leave\n');
  await goTo(org, '2025-03-10');
  await asAdmin(withdrawWholeAssignment, { id: all.id });
  await settled(org);

  const day = '2025-03-06';
  expect(await states({ day: '2025-03-02' })).toEqual({});
  expect(await states({ day: '2025-03-05' })).toMatchObject({ Ann: 'open', Bo: 'open' });
  expect(await states({ day })).toEqual({
    Head: 'open',
    Lead: 'on_time',
    Ann: 'overdue',
    Bo: 'late',
    '=Cy': 'open',
    Di: 'excused',
  });
  expect(await states({ day, timeZone: 'UTC' })).toMatchObject({ Bo: 'overdue' });
  expect(await states({ day, assignmentId: all.id })).toMatchObject({ Ann: 'open', Bo: 'on_time' });
  expect(await states({})).toEqual({});
  expect(await states({ day, state: 'overdue', q: 'an' })).toEqual({ Ann: 'overdue' });
  expect(await states({ day, directly: 'unit,manager' })).toEqual({ Di: 'excused' });
  expect(Object.keys(await states({ day, groupId: group.id }))).toEqual(['Ann', 'Bo', 'Lead']);

  const rowsOf = async (input) =>
    (await asAdmin(contract.listComplianceRows, { day, priority: 'any', ...input })).items;
  const pages = await Promise.all([1, 2, 3, 4].map((page) => rowsOf({ page, pageSize: 2 })));
  expect(pages.flat()).toEqual(await rowsOf({}));

  const parts = async (input) =>
    (await asAdmin(contract.getComplianceSummary, { day, ...input })).items.map(
      ({ name, isDirect, people, counts }) =>
        `${name}${isDirect ? ' directly' : ''} ${people} ${counts.overdue}`,
    );
  expect(await parts({})).toEqual(['Company 5 1', 'null directly 1 0']);
  expect(await parts({ unitId: units.Company })).toEqual([
    'Sales 3 1',
    'Works 1 0',
    'Company directly 1 0',
  ]);
  expect(await parts({ by: 'manager', managerId: ids.Head })).toEqual([
    'Lead 2 1',
    'Head directly 2 0',
  ]);
  expect(await parts({ by: 'group' })).toEqual(['Sellers 3 1', 'null directly 3 0']);
  expect(await parts({ by: 'card', priority: 'any', sort: 'overdue' })).toEqual([
    'Safety 6 1',
    'Extra 2 0',
  ]);

  const admin = await org.signedIn(org.admin.id);
  expect(await admin.refusal(contract.listComplianceRows, { day: '2025-03-11' })).toBe(
    'invalidInput day dateInFuture',
  );
  const input = { day, unitId: units.Company, priority: 'any' };
  const shown = (await rowsOf(input)).map(({ person, card }) => [person.name, card.title]);
  const book = await readWorkbook(
    (await admin.send(contract.downloadComplianceXlsx, input)).rawPayload,
  );
  expect(book.People.slice(1).map((cells) => [cells[1], cells[4]])).toEqual(shown);
  expect(book.People).toContainEqual(
    expect.arrayContaining(['Bo', 'Export', 'Lead', 'Completed late', '2025-03-05', day]),
  );
  expect(book.Summary.map(([name]) => name).join()).toBe('Unit,Sales,Works,Company (directly)');
  const terms = {
    Day: day,
    Reading: expect.stringContaining('As known then'),
    Filters: 'Priority: any; Unit: Company',
    'Made at': '2025-03-10T09:00:00.000Z',
  };
  expect(Object.fromEntries(book.About)).toMatchObject(terms);

  const csv = parse((await admin.send(contract.downloadComplianceCsv, input)).body, { bom: true });
  expect(Object.fromEntries(csv)).toMatchObject({ ...terms, 'Completion rate': '28.5%' });
  expect(csv.slice(21).map((cells) => [cells[1], cells[4]])).toEqual(
    shown.map(([name, title]) => [name.replace('=', "'="), title]),
  );
  const audit = await admin.call(listAuditEntries, { action: 'compliance.exported' });
  expect(audit.items.map(({ details }) => [details.format, details.day])).toEqual([
    ['csv', day],
    ['xlsx', day],
  ]);
});

test('as known now, a late hire is counted, and a completion counts only within its cycle', async () => {
  const { org, units, ids, cardId, asAdmin, states } = await setUp();
  const group = await asAdmin(createGroup, {
    name: 'Everyone',
    access: 'mandatory',
    rule: { conditions: [{ field: 'unit', ids: [units.Company] }] },
  });
  await asAdmin(assignCard, {
    cardId,
    groupIds: [group.id],
    dueDate: '2025-03-20',
    recurrence: { startDate: '2025-03-10', frequency: 'quarterly', renewalDays: 5 },
  });
  await goTo(org, '2025-03-10');
  await complete(org, ids.Lead, cardId);
  await complete(org, ids.Head, cardId);
  await goTo(org, '2025-04-01');

  const day = '2025-03-25';
  const before = await asAdmin(contract.listComplianceRows, { day });
  const reason = 'On paper';
  for (const [name, completedOn] of Object.entries({
    Ann: '2025-03-05',
    Bo: '2025-03-04',
    Cy: '2025-03-26',
  }))
    await asAdmin(recordByHand, { personId: ids[name], cardId, completedOn, reason });
  const { id } = before.items.find(({ person }) => person.name === 'Lead').completion;
  await asAdmin(correctCompletion, { id, version: 0, completedOn: '2025-02-01', reason });
  await org.importPeople(
    'id,name,department,hire date\nEd,Ed,Works,2025-03-17\nFay,Fay,Works,2025-03-26\n',
  );
  await goTo(org, '2025-04-05');

  expect(await states({ day })).toEqual(statesOf(before));
  expect(await states({ day, reading: 'now' })).toEqual({
    Head: 'on_time',
    Lead: 'overdue',
    Ann: 'on_time',
    Bo: 'overdue',
    '=Cy': 'overdue',
    Ed: 'open',
  });
  const evidence = (name, input) =>
    asAdmin(contract.getComplianceEvidence, { personId: ids[name], cardId, day, ...input });
  expect((await evidence('Ann')).records).toEqual([]);
  expect((await evidence('Ann', { reading: 'now' })).records).toMatchObject([
    { origin: { reason } },
  ]);
  expect((await evidence('Lead')).records).toMatchObject([{ corrections: [] }]);
  expect(await evidence('Lead', { reading: 'now' })).toMatchObject({
    completion: null,
    records: [{ corrections: [{ completedOn: '2025-02-01' }] }],
  });

  // Someone who has left the audience counts until the cycle that they completed is over.
  await org.importPeople('id,name,department\nHead,Head,Elsewhere\n');
  await goTo(org, '2025-06-10');
  expect(await states({ day: '2025-06-09' })).toMatchObject({ Head: 'on_time' });
  expect(await states({})).not.toHaveProperty('Head');
  const [{ groups, cycles }] = (await evidence('Bo', { day: undefined })).assignments;
  expect(groups).toEqual(['Everyone']);
  expect(cycles.map(({ steps }) => steps.map(({ status }) => status))).toEqual([
    ['open'],
    ['open', 'missed'],
  ]);
});

test('people are seen by whoever is in charge of them today, in the places that they had then', async () => {
  const { org, units, ids, personIds, cardId, asAdmin } = await setUp();
  await asAdmin(assignCard, { cardId, personIds });
  const role = { name: 'Sales', unitId: units.Sales, permissions: ['MANAGE_ASSIGNMENTS'] };
  const { key } = await asAdmin(createAccessRole, role);
  await asAdmin(setPersonRoles, { id: ids.Di, roles: [key], version: 1 });
  await goTo(org, '2025-03-10');
  await org.importPeople('id,name,department,manager\nAnn,Ann,Works,Head\nCy,=Cy,Export,Lead\n');

  const day = '2025-03-05';
  const [lead, di, bo] = await Promise.all(['Lead', 'Di', 'Bo'].map(org.employee));
  const seenBy = async (reader) =>
    (await reader.call(contract.listComplianceRows, { day })).items.map(
      ({ person, unit, manager }) => `${person.name} ${unit.name} ${manager.name}`,
    );
  expect(await seenBy(lead)).toEqual(['=Cy Works Head', 'Bo Export Lead']);
  expect(await seenBy(di)).toEqual(['=Cy Works Head', 'Bo Export Lead', 'Lead Sales Head']);
  expect(await lead.call(contract.getComplianceSummary, { day })).toMatchObject({
    people: 2,
    items: [{ name: 'Sales' }, { name: 'Works' }],
  });
  expect((await lead.send(contract.downloadComplianceCsv, { day })).body).not.toContain('Ann');
  const ann = { personId: ids.Ann, cardId, day };
  expect(await lead.refusal(contract.getComplianceEvidence, ann)).toBe('notFound');
  expect(await bo.refusal(contract.listComplianceRows)).toBe('forbidden');

  const { id: hobbyId } = await asAdmin(createCard, {
    cardType: 'article',
    title: 'Hobby',
    body: 'Text.',
    status: 'published',
  });
  await asAdmin(assignCard, { cardId: hobbyId, personIds: [bo.id], priority: 'optional' });
  const hobbies = (reader) =>
    reader.call(contract.listComplianceRows, { priority: 'any', cardId: hobbyId });
  expect((await hobbies(lead)).total).toBe(1);
  await org.set({ allow_users_to_hide_assignments_from_manager: true });
  await bo.call(hideAssignment, { cardId: hobbyId, isHidden: true });
  expect(await hobbies(lead)).toMatchObject({ total: 0, people: 0, chosen: { card: null } });
  expect(
    await lead.refusal(contract.getComplianceEvidence, { personId: bo.id, cardId: hobbyId }),
  ).toBe('notFound');
  expect((await hobbies(di)).total).toBe(1);

  const exempt = { personId: bo.id, cardId };
  const { id } = await asAdmin(grantRelief, { ...exempt, kind: 'exemption', reason: 'Desk work' });
  await goTo(org, '2025-03-12');
  await asAdmin(endExemption, { id });
  const evidenceOn = (date) => asAdmin(contract.getComplianceEvidence, { ...exempt, day: date });
  expect(await evidenceOn(day)).toMatchObject({ state: 'open', reliefs: [] });
  expect(await evidenceOn('2025-03-11')).toMatchObject({
    state: 'exempt',
    reliefs: [{ reason: 'Desk work', approvedBy: { name: 'Ada Admin' }, endedAt: null }],
  });
});
