import { expect } from 'vitest';
import { revokeCertificate } from '#contract/certificates.ts';
import {
  getComplianceEvidence,
  getComplianceSummary,
  listComplianceRows,
} from '#contract/compliance.ts';
import { correctCompletion, voidCompletion } from '#contract/records.ts';
import { grantRelief } from '#contract/reliefs.ts';
import { deleteUnit } from '#contract/units.ts';
import { deleteGroup, updateGroup } from '#modules/groups/api.ts';
import { ensureUnit, moveUnit, updatePerson, updateUnit } from '#modules/people/api.ts';
import { asPerson } from '#platform/context.ts';
import { groupings } from '#rules/compliance.ts';
import { settled } from './assignments.ts';
import { republish } from './cards.ts';
import { applyHistory, previewHistory } from './history.ts';

const readerOf = (org) => org.signedIn(org.admin.id);

/** All that an administrator can read about a day: every row with its evidence, and every level of every summary. */
export async function wholeReport(org, when) {
  const reader = await readerOf(org);
  const read = async (endpoint, input) => ({
    ...(await reader.call(endpoint, { ...when, pageSize: 200, ...input })),
    today: undefined,
  });
  async function summary(by, id?) {
    const level = await read(getComplianceSummary, { by, [`${by}Id`]: id });
    const below = level.items.filter(({ hasParts }) => hasParts);
    // A line with no forks is passed over, and shows only in the heading of what is at its end.
    const ends = level.items.filter((part) => part.id && !part.hasParts);
    return {
      ...level,
      below: await Promise.all(below.map((part) => summary(by, part.id))),
      ends: await Promise.all(
        ends.map((part) => read(listComplianceRows, { [`${by}Id`]: part.id })),
      ),
    };
  }
  const rows = await read(listComplianceRows, {});
  return {
    rows,
    summaries: await Promise.all(groupings.map((by) => summary(by))),
    evidence: await Promise.all(
      rows.items.map(({ person, card }) =>
        read(getComplianceEvidence, { personId: person.id, cardId: card.id }),
      ),
    ),
  };
}

export const statesOf = ({ items }) =>
  Object.fromEntries(items.map(({ person, state }) => [person.name, state]));

/** Puts the depot under a region and a division, and the boss under a chief, so that there are levels to lose. */
export async function addLevels(org) {
  const [id, parentId] = [await ensureUnit(org.ctx, 'Depot'), await ensureUnit(org.ctx, 'North')];
  await moveUnit(org.ctx, { id, parentId });
  await moveUnit(org.ctx, { id: parentId, parentId: await ensureUnit(org.ctx, 'Field') });
  await org.importPeople('id,name,manager\nChief,Chief,\nBoss,Boss,Chief\n');
}

/** Gives more time to the last person who was overdue in a report. */
export async function extendOverdue(org, report, untilDay) {
  const { person, card } = report.rows.items.findLast(({ state }) => state === 'overdue');
  const terms = { personId: person.id, cardId: card.id, kind: 'extension', reason: 'At sea' };
  await (await readerOf(org)).call(grantRelief, { ...terms, untilDay });
  expect(statesOf((await wholeReport(org, { q: person.name })).rows)[person.name]).toBe('open');
}

/** Changes whatever the report of the three-year campaign rests on, through the product. */
export async function upsetEverything(org, { card, group, report }) {
  const { ctx } = org;
  const admin = await readerOf(org);
  const rowOf = (name) => report.rows.items.find(({ person }) => person.name === name);
  const overdue = report.rows.items.find(({ state }) => state === 'overdue').person;

  const mistake = { version: 0, reason: 'From the paper register' };
  const [late, steady, leave] = ['Late', 'Steady', 'Leave'].map((name) => rowOf(name).completion);
  await admin.call(correctCompletion, { ...mistake, id: late.id, completedOn: '2025-04-29' });
  await admin.call(voidCompletion, { ...mistake, id: steady.id });
  await admin.call(revokeCertificate, { code: leave.certificate.code, reason: 'Issued in error' });
  const file = `Employee ID,Course,Completed\n${overdue.employeeId},Fire safety,2025-05-20\n`;
  expect(await applyHistory(admin, await previewHistory(admin, file))).toMatchObject({
    state: 'done',
  });
  await republish(admin, card, () => ({ title: 'Fire and rescue', change: 'retraining' }));

  await org.importPeople('id,name,manager\nBoss,Old Boss,\nChief,Chief,Boss\nLate,Later,Chief\n');
  await updatePerson(ctx, rowOf('Steady').person.id, { lastName: 'Married', employeeId: 'E1' });
  await updatePerson(ctx, admin.id, { lastName: 'Auditor' });
  await updatePerson(ctx, rowOf('MovesOut').person.id, { status: 'left', leaveDate: '2025-05-31' });

  // Each to a unit of its own, or what is kept of one change would cover for the next.
  const [depot, north] = [await ensureUnit(ctx, 'Depot'), await ensureUnit(ctx, 'North')];
  await updateUnit(ctx, {
    id: await ensureUnit(ctx, 'Field'),
    name: 'Sites',
    typeId: null,
    version: 1,
  });
  await moveUnit(ctx, { id: depot, parentId: await ensureUnit(ctx, 'South') });
  await admin.call(deleteUnit, { id: north });

  const owner = asPerson(ctx, admin.id);
  const fields = { description: '', access: 'mandatory', posting: 'members', version: 1 };
  await updateGroup(owner, { ...fields, id: group.id, name: 'Hub staff' });
  await deleteGroup(owner, { id: group.id });
  await settled(org);
  return { imported: overdue.name };
}
