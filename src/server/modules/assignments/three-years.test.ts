import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { listRuleOptions } from '#contract/group-rules.ts';
import { createGroup } from '#contract/groups.ts';
import { addDays } from '#rules/days.ts';
import { complete, dutiesByName, goTo, settled } from '#testing/assignments.ts';
import {
  addLevels,
  extendOverdue,
  statesOf,
  upsetEverything,
  wholeReport,
} from '#testing/compliance.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { seededRandom } from '../../sample/random.ts';

const outage = { from: '2027-03-25', until: '2027-04-08' };
const auditedDay = '2025-06-13';
const crowd = Array.from({ length: 12 }, (_, index) => `Crowd${index}`);

/** On each day: who, and either `done` or what the people file then says of them. */
const story = {
  '2025-04-10': ['Steady done', 'MovesOut done', 'Leave done'],
  '2025-04-20': ['Leaver status left'],
  '2025-06-02': ['Late done'],
  '2025-09-01': ['Hire department Depot'],
  '2025-09-10': ['Hire done'],
  '2026-01-12': ['MovesIn done'],
  '2026-02-02': ['MovesOut department Office'],
  '2026-03-02': ['Leave status on_leave'],
  '2026-04-10': ['Steady done', 'Hire done'],
  '2026-07-01': ['MovesIn department Depot'],
  '2027-04-10': ['Steady done', 'Late done', 'Hire done'],
  '2027-05-03': ['Leave status active'],
  '2027-06-01': ['Leaver status active'],
};

async function setUp() {
  const org = await newOrganisation();
  const staff = ['Steady', 'Late', 'Leaver', 'MovesOut', 'Leave', ...crowd];
  const rows = staff.map((name) => `${name},${name},Depot,Boss`);
  await org.importPeople(
    `id,name,department,manager\nBoss,Boss,Office,\nMovesIn,MovesIn,Office,Boss\n${rows.join('\n')}\n`,
  );
  const [depot] = (await org.admin.call(listRuleOptions, { field: 'unit', q: 'Depot' })).items;
  const group = await org.admin.call(createGroup, {
    name: 'Depot staff',
    access: 'mandatory',
    rule: { conditions: [{ field: 'unit', ids: [depot.id] }] },
  });
  const card = await org.card({ title: 'Fire safety', certificate: { validMonths: 12 } });
  await org.admin.call(assignCard, {
    cardId: card.id,
    groupIds: [group.id],
    dueDate: '2025-04-30',
    recurrence: { startDate: '2025-04-01', frequency: 'annually', renewalDays: 30 },
  });

  async function happen(event) {
    const [name, what, value] = event.split(' ');
    if (what !== 'done') return org.importPeople(`id,name,${what}\n${name},${name},${value}\n`);
    const { id } = await org.ctx.db
      .selectFrom('people')
      .select('id')
      .where('employeeId', '=', name)
      .executeTakeFirstOrThrow();
    return complete(org, id, card.id);
  }
  return { org, card, group, happen };
}

/** Worked out from people's records alone: those in the depot who lack this year's cycle, and those elsewhere who owe one. */
async function findAmiss({ ctx }, day) {
  const cycle = Number(day.slice(0, 4)) - (day.slice(5) < '04-01' ? 2025 : 2024);
  const { rows } = await sql`
    select person.name, person.status, unit.name = 'Depot' as is_in_depot,
      array(select status from duties where person_id = person.id and cycle = ${cycle}) as present,
      (select count(*) from duties where person_id = person.id and status = 'open') as open
    from people person join org_units unit on unit.id = person.unit_id
  `.execute(ctx.db);
  const allowed = { active: ['open', 'completed'], on_leave: ['open', 'completed', 'excused'] };
  return rows.filter(({ status, isInDepot, present, open }) =>
    isInDepot && status !== 'left' && cycle > 0
      ? present.length !== 1 ||
        !allowed[status].includes(present[0]) ||
        open !== Number(present[0] === 'open')
      : open > 0,
  );
}

test('in three years of an annual campaign, nobody is missed or assigned twice, and a day’s report stays as it was', async () => {
  const { org, card, group, happen } = await setUp();
  await addLevels(org);
  let report;
  const amissInOutage = [];
  const random = seededRandom(3);
  const chances = [
    'done',
    'done',
    'done',
    'department Depot',
    'department Office',
    'status on_leave',
    'status left',
    'status active',
    'status active',
  ];
  const months = Array.from({ length: 37 }, (_, index) => addDays('2025-03-15', index * 30));
  const openings = ['2025-04-01', '2026-04-01', '2027-04-01', outage.until, '2028-03-31'];

  for (const day of [...new Set([...months, ...openings, ...Object.keys(story)])].toSorted()) {
    const isDown = outage.from <= day && day < outage.until;
    await goTo(org, day, { isDown });
    if (isDown) {
      amissInOutage.push(...(await findAmiss(org, day)));
      continue;
    }
    const byChance = `${crowd[random.below(crowd.length)]} ${chances[random.below(chances.length)]}`;
    for (const event of [...(story[day] ?? []), byChance]) await happen(event);
    await settled(org);
    expect([day, await findAmiss(org, day)]).toEqual([day, []]);
    if (day === auditedDay) report = await wholeReport(org, {});
    if (day === addDays(auditedDay, 30)) await extendOverdue(org, report, '2025-08-31');
  }
  expect(amissInOutage).not.toEqual([]);

  const duties = await dutiesByName(org);
  expect(duties).toMatchObject({
    Steady: ['1 completed 2025-04-30', '2 completed 2026-04-30', '3 completed 2027-04-30'],
    Late: ['1 completed 2025-04-30', '2 missed 2026-04-30', '3 completed 2027-04-30'],
    Hire: ['1 completed 2025-09-30', '2 completed 2026-04-30', '3 completed 2027-04-30'],
    Leaver: ['1 lapsed 2025-04-30', '3 open 2027-06-30'],
    MovesOut: ['1 completed 2025-04-30'],
    MovesIn: ['2 completed 2026-04-30', '3 open 2027-04-30'],
    Leave: ['1 completed 2025-04-30', '2 excused 2026-04-30', '3 open 2027-06-01'],
  });
  expect(duties.Boss).toBeUndefined();
  const cycles = Object.entries(duties).flatMap(([name, own]) =>
    own.map((duty) => name + duty.slice(0, 2)),
  );
  expect(new Set(cycles).size).toBe(cycles.length);

  await goTo(org, '2028-03-31');
  const { imported } = await upsetEverything(org, { card, group, report });
  expect(await wholeReport(org, { day: auditedDay })).toEqual(report);
  expect(statesOf(report.rows)).toMatchObject({
    Steady: 'on_time',
    Late: 'late',
    MovesOut: 'on_time',
    [imported]: 'overdue',
  });

  const { rows: now } = await wholeReport(org, { day: auditedDay, reading: 'now' });
  expect(statesOf(now)).toMatchObject({
    'Steady Married': 'overdue',
    Later: 'on_time',
    [imported]: 'late',
  });
  expect(statesOf(now)).not.toHaveProperty('MovesOut');
  expect(now.items.find(({ person }) => person.name === 'Leave')).toMatchObject({
    unit: { name: 'Depot' },
    manager: { name: 'Old Boss' },
    card: { title: 'Fire safety', version: 1 },
    completion: { certificate: { status: 'revoked' } },
  });
});
