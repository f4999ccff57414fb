import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { listRuleOptions, previewGroupRule } from '#contract/group-rules.ts';
import * as groups from '#contract/groups.ts';
import { createUnit, moveUnit } from '#contract/people.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { groupMembersChanged } from '../api.ts';
import { followCalendar } from './follow-rules.ts';

const header = 'id,name,department,location,job title,manager,hire date,status,Contract';
const company = [
  '1,Al,Sales,Paris,Head,,2015-01-05,active,Full',
  '2,Bo,Retail,Paris,Agent,1,2020-06-01,active,Part',
  '3,Cy,Retail,Leeds,agent,2,2025-02-20,on leave,Full',
  '4,Di,Legal,,Counsel,,,active,',
  '5,Ed,Retail,Paris,Agent,2,2019-01-07,left,Full',
];

let org;
const load = (rows) =>
  org.importPeople([header, ...rows].join('\n'), { mapping: [['Contract', 'custom']] });
beforeEach(async () => {
  org = await newOrganisation();
  await load(company);
});

const idOf = async (field, q) => (await org.admin.call(listRuleOptions, { field, q })).items[0].id;
const is = async (field, name) => ({ field, ids: [await idOf(field, name)] });
const create = (conditions, access = 'mandatory') =>
  org.admin.call(groups.createGroup, { name: randomUUID(), access, rule: { conditions } });
const members = async ({ id }, show?) =>
  (await org.admin.call(groups.listGroupMembers, { id, show })).items
    .map(({ person, endReason }) => [person.name, endReason].filter(Boolean).join(':'))
    .join(' ');

test('each kind of condition matches whom it says, in the preview and in the group', async () => {
  await org.admin.call(moveUnit, {
    id: await idOf('unit', 'retail'),
    parentId: await idOf('unit', 'sales'),
  });
  await saveJobRoles(org.ctx, {
    source: null,
    roles: [
      { externalId: 'r', title: 'Lawyer', description: '', family: null, alternativeLabels: [] },
    ],
    requirements: [],
  });
  await setJobRoles(org.ctx, [{ personId: (await org.employee('4')).id, jobRoleId: 1 }]);
  const paris = await is('location', 'paris');

  for (const [expected, conditions, match] of [
    ['Ada Admin Al Bo Cy Di', []],
    ['Al Bo Cy', [await is('unit', 'sales')]],
    ['Al Bo', [paris]],
    ['Ada Admin Cy Di', [{ ...paris, isNegated: true }]],
    ['Di', [await is('jobRole', 'law')]],
    ['Bo Cy', [{ field: 'jobTitle', values: ['AGENT', "'; drop table people; --"] }]],
    ['Bo', [await is('manager', 'al')]],
    ['Bo Cy', [await is('above', 'al')]],
    ['Al Bo', [{ field: 'hireDate', to: '2020-06-01' }]],
    ['Cy', [{ field: 'recentHire', days: 12 }]],
    ['', [{ field: 'recentHire', days: 11 }]],
    [
      'Al Cy',
      [{ field: 'custom', customFieldId: await idOf('customField', ''), values: ['full'] }],
    ],
    ['Bo', [paris, await is('unit', 'retail')]],
    ['Al Bo Di', [paris, await is('unit', 'legal')], 'any'],
  ]) {
    const rule = { match, conditions };
    const { count, sample } = await org.admin.call(previewGroupRule, { rule });
    const group = await org.admin.call(groups.createGroup, {
      name: randomUUID(),
      access: 'mandatory',
      rule,
    });
    expect([
      sample.map(({ name }) => name).join(' '),
      await members(group),
      group.membersCount,
    ]).toEqual([expected, expected, count]);
  }
});

test('a changed people file moves people in and out, with one event for each change', async () => {
  const group = await create([await is('location', 'paris')]);
  const events = [];
  const listener = groupMembersChanged.subscribe({
    name: 'test',
    inTransaction: true,
    run: async (_, event) => void events.push(event),
  });
  const { services } = org.ctx;
  org.ctx.services = {
    ...services,
    modules: [...services.modules, { name: 'test', subscriptions: [listener] }],
  };

  org.clock.set('2025-03-05T09:00:00Z');
  const changed = [
    '1,Al,Sales,Paris,,,,left,',
    '2,Bo,Retail,Leeds,,,,active,',
    '3,Cy,Retail,Paris,,,,active,',
    '5,Ed,Retail,Paris,,,,active,',
    '6,Flo,,Paris,,,,active,',
  ];
  await load(changed);
  await load(changed);
  expect(await members(group)).toBe('Cy Ed Flo');
  expect(await members(group, 'former')).toBe('Al:left_organisation Bo:rule');
  expect((await org.admin.call(groups.getGroup, { id: group.id })).membersCount).toBe(3);
  expect(events.map(({ joinedIds, leftIds }) => [joinedIds.length, leftIds.length])).toEqual([
    [0, 1],
    [3, 1],
  ]);
  expect((await org.admin.call(groups.listGroupMembers, { id: group.id })).items[0].joinedAt).toBe(
    '2025-03-05T09:00:00.000Z',
  );
});

test('people follow when their manager or their unit is moved, though their own rows are the same', async () => {
  const underAl = await create([await is('above', 'al')]);
  await org.importPeople('id,manager\n2,4');
  expect(await members(underAl)).toBe('');

  const { id: parentId } = await org.admin.call(createUnit, { name: 'Trade' });
  const inTrade = await create([{ field: 'unit', ids: [parentId] }]);
  const retail = await idOf('unit', 'retail');
  await org.admin.call(moveUnit, { id: retail, parentId });
  expect(await members(inTrade)).toBe('Bo Cy');
  expect(await org.admin.refusal(moveUnit, { id: parentId, parentId: retail })).toBe('unitCycle');
  expect(await org.admin.refusal(createUnit, { name: 'TRADE' })).toBe(
    'invalidInput name nameTaken',
  );
});

test('a recent hire leaves with the calendar', async () => {
  const group = await create([{ field: 'recentHire', days: 13 }]);
  expect(await members(group)).toBe('Cy');
  org.clock.set('2025-03-05T00:10:00Z');
  await followCalendar.run(org.ctx, undefined);
  expect(await members(group)).toBe('');
});

test('a rule leaves alone its leaders, those who came by hand, and those who chose to go', async () => {
  const [al, bo, di] = [await org.employee('1'), await org.employee('2'), await org.employee('4')];
  const group = await create([await is('location', 'paris')], 'open');
  const { id } = group;
  expect(await org.admin.refusal(groups.removeGroupMember, { id, personId: bo.id })).toBe(
    'memberIsInRule',
  );
  await org.admin.call(groups.setGroupRole, { id, personId: al.id, role: 'owner' });
  await bo.call(groups.leaveGroup, { id });
  await di.call(groups.joinGroup, { id });
  await org.importPeople('id,location,job title\n1,Leeds,New\n2,Paris,New\n4,Rome,New');
  expect(await members(group)).toBe('Al Di');

  expect((await al.call(groups.getGroup, { id })).rule).toBeNull();
  expect(
    await al.refusal(groups.updateGroup, { id, version: 1, name: 'x', access: 'open', rule: null }),
  ).toBe('groupNeedsAdministrator');
  await org.admin.call(groups.updateGroup, { id, version: 1, name: 'x', access: 'mandatory' });
  expect(await members(group)).toBe('Al Bo Di');
});

test('a new rule does what its preview said, and taking it away freezes the group', async () => {
  const group = await create([await is('location', 'paris')]);
  const { id, name, access } = group;
  const rule = { conditions: [await is('unit', 'retail')] };
  expect(await org.admin.call(previewGroupRule, { rule, groupId: id })).toMatchObject({
    count: 2,
    joining: 1,
    leaving: 1,
  });
  expect(
    (await org.admin.call(groups.updateGroup, { id, name, access, rule, version: 1 })).ruleNames,
  ).toMatchObject([{ name: 'Retail' }]);
  expect(await members(group)).toBe('Bo Cy');

  await org.admin.call(groups.updateGroup, { id, name, access, rule: null, version: 2 });
  await org.importPeople('id,department\n2,Legal\n4,Retail');
  expect(await members(group)).toBe('Bo Cy');
});

test('a rule that names nothing real is refused', async () => {
  const refusal = (condition) =>
    org.admin.refusal(groups.createGroup, {
      name: 'x',
      access: 'open',
      rule: { conditions: [condition] },
    });
  expect(await refusal({ field: 'unit', ids: [999], isNegated: true })).toBe(
    'invalidInput rule unknownItem',
  );
  expect(await refusal({ field: 'custom', customFieldId: 999, values: ['x'] })).toBe(
    'invalidInput rule unknownItem',
  );
  expect(await refusal({ field: 'hireDate', from: '2021-01-01', to: '2020-01-01' })).toBe(
    'invalidInput rule.conditions.0 datesReversed',
  );
  expect(await refusal({ field: 'hireDate', from: '0000-01-01' })).toBe(
    'invalidInput rule.conditions.0.from date',
  );
});

test('a rule that is taken away and given again takes charge again, and a leader who steps down follows it', async () => {
  const rule = { conditions: [await is('location', 'paris')] };
  const group = await create(rule.conditions);
  const { id, name, access } = group;
  const personId = (await org.employee('1')).id;
  await org.admin.call(groups.updateGroup, { id, name, access, rule: null, version: 1 });
  await org.admin.call(groups.updateGroup, { id, name, access, rule, version: 2 });
  await org.admin.call(groups.setGroupRole, { id, personId, role: 'sub_admin' });
  await org.importPeople('id,location\n1,Rome\n2,Rome');
  expect(await members(group)).toBe('Al');
  await org.admin.call(groups.setGroupRole, { id, personId, role: 'member' });
  expect(await members(group)).toBe('');
});
