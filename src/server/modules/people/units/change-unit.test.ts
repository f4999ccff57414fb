import { expect, test } from 'vitest';
import { createGroup, getGroup } from '#contract/groups.ts';
import { addPerson, listPeople } from '#contract/people.ts';
import {
  cancelUnitChange,
  createUnit,
  deleteUnit,
  getUnit,
  listUnitLevel,
  listUnits,
  moveUnit,
  saveUnitTypes,
  setUnitStatus,
  updateUnit,
} from '#contract/units.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { applyUnitChanges } from './change-unit.ts';
import { getUnit as readUnit, listUnitLevel as readLevel } from './read-units.ts';

async function withUnits() {
  const org = await newOrganisation();
  await org.importPeople('id,name,department\n1,Bo Berg,Sales\n2,Cy Cole,Legal');
  const [legal, sales] = (await org.admin.call(listUnits)).items;
  return { ...org, legal, sales };
}

test('dated changes wait for their day, and the tree can be seen as of any', async () => {
  const { admin, ctx, clock, legal, sales } = await withUnits();
  const effectiveDate = '2025-04-01';
  const north = await admin.call(createUnit, { name: 'North', effectiveDate });
  const move = { id: sales.id, parentId: north.id };
  expect(await admin.refusal(moveUnit, move)).toBe('parentNotOpen');
  expect(await admin.refusal(moveUnit, { ...move, effectiveDate: '2025-03-02' })).toBe(
    'invalidInput effectiveDate dateInPast',
  );
  expect(
    await admin.refusal(addPerson, { firstName: 'Di', employeeId: '3', unitId: north.id }),
  ).toBe('invalidInput unitId unitNotOpen');
  await admin.call(moveUnit, { ...move, effectiveDate });
  expect(await admin.refusal(moveUnit, { id: north.id, parentId: sales.id, effectiveDate })).toBe(
    'unitCycle',
  );
  expect(await admin.refusal(setUnitStatus, { id: legal.id, status: 'closed' })).toBe(
    'unitNotEmpty',
  );
  await admin.call(setUnitStatus, { id: legal.id, status: 'closed', effectiveDate });
  await admin.call(moveUnit, { id: sales.id, parentId: null, effectiveDate: '2025-04-02' });
  await admin.call(cancelUnitChange, (await admin.call(getUnit, sales)).changes[0]);

  const rule = { conditions: [{ field: 'unit', ids: [north.id] }] };
  const group = await admin.call(createGroup, { name: 'North', access: 'mandatory', rule });
  const level = async (input) =>
    (await readLevel(ctx, { page: 1, pageSize: 9, ...input })).items.map(({ name }) => name);
  expect(await level({ asOf: effectiveDate })).toEqual(['North']);
  expect(await level({ asOf: effectiveDate, parentId: north.id })).toEqual(['Sales']);
  await applyUnitChanges.run(ctx, undefined);
  expect((await admin.call(listUnitLevel)).items).toMatchObject([
    { name: 'Legal', peopleWithin: 1, pending: { kind: 'close', effectiveDate } },
    { name: 'North', status: 'planned', hasChild: false },
    { name: 'Sales', pending: { kind: 'move' } },
  ]);

  const now = clock.now().toISOString();
  clock.set('2025-04-03T00:01:00Z');
  await applyUnitChanges.run(ctx, undefined);
  await applyUnitChanges.run(ctx, undefined);
  expect(await level({ asOf: '2025-03-31' })).toEqual(['Legal', 'Sales']);
  expect(await readUnit(ctx, sales)).toMatchObject({
    level: 2,
    path: `${north.id}|${sales.id}`,
    effectiveDate,
    changes: [{ state: 'applied' }],
  });
  expect(await readUnit(ctx, legal)).toMatchObject({
    status: 'active',
    changes: [{ state: 'failed', failure: { code: 'unitNotEmpty' } }],
  });
  expect(await readUnit(ctx, north)).toMatchObject({ peopleCount: 0, peopleWithin: 1 });
  clock.set(now);
  expect((await admin.call(getGroup, group)).membersCount).toBe(group.membersCount + 1);
  expect((await admin.call(listPeople, { unitId: north.id })).total).toBe(1);
});

test('types order the tree, and nothing in use is deleted', async () => {
  const { admin, legal, sales } = await withUnits();
  const types = ['Division', 'Team'].map((label) => ({ label, isEnabled: true }));
  const [division, team] = (await admin.call(saveUnitTypes, { types })).items;
  await admin.call(updateUnit, { ...sales, typeId: division.id });
  await admin.call(updateUnit, { ...legal, typeId: team.id });
  expect((await admin.call(listUnitLevel)).items).toMatchObject([
    { name: 'Sales', type: { label: 'Division', index: 0 } },
    { name: 'Legal' },
  ]);
  expect(await admin.refusal(updateUnit, { ...sales, typeId: null })).toBe('editConflict');
  expect(await admin.refusal(saveUnitTypes, { types: [division] })).toBe('unitTypeInUse');
  await admin.call(saveUnitTypes, { types: [division, { ...team, isEnabled: false }] });
  expect(await admin.refusal(createUnit, { name: 'X', typeId: team.id })).toBe(
    'invalidInput typeId unknownItem',
  );

  const [named, unused] = [
    await admin.call(createUnit, { name: 'X' }),
    await admin.call(createUnit, { name: 'Y' }),
  ];
  await admin.call(createGroup, {
    name: 'X',
    access: 'mandatory',
    rule: { conditions: [{ field: 'unit', ids: [sales.id, named.id] }] },
  });
  expect(await admin.refusal(deleteUnit, sales)).toBe('unitInUse');
  expect(await admin.refusal(deleteUnit, named)).toBe('usedByGroupRule');
  await admin.call(deleteUnit, unused);
  expect((await admin.call(listUnits)).total).toBe(3);
});
