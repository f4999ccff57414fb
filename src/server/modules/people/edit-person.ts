import { sql } from 'kysely';
import type { PersonInput } from '#contract/people.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import type { PersonValues } from './check-person.ts';
import { createPerson } from './create-person.ts';
import { lockDirectory } from './directory.ts';
import { checkValues, setCustomValues } from './fields/values.ts';
import { findJobRole, type JobRoleNames } from './options.ts';
import { isInReach, mayManageAccountOf } from './policy.ts';
import { findAdministered } from './read-person.ts';
import { listSecondaryManagers, setSecondaryManagers } from './secondary-managers.ts';
import { updatePerson } from './update-person.ts';

type Given = Omit<PersonInput, 'customValues' | 'secondaryManagerIds'>;
/** Empty for a new person. */
type Before = Partial<PersonValues>;

export function addPerson(
  outer: Context,
  input: PersonInput & { firstName: string },
  jobRoles: JobRoleNames,
): Promise<number> {
  const { customValues, secondaryManagerIds, ...given } = input;
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    await checkLinks(ctx, {}, { unitId: null, ...given }, jobRoles);
    const id = await createPerson(ctx, { ...given, leaveDate: await lastDay(ctx, {}, given) });
    await recordAudit(ctx, 'person.created', { personId: id });
    await saveRest(ctx, id, { customValues, secondaryManagerIds });
    return id;
  });
}

export function editPerson(
  outer: Context,
  input: PersonInput & { id: number; version: number },
  jobRoles: JobRoleNames,
): Promise<void> {
  const { id, version, customValues, secondaryManagerIds, ...given } = input;
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const before = await findAdministered(ctx, id);
    if (!can(ctx, 'MANAGE_PEOPLE') && !(await mayManageAccountOf(ctx, id)))
      throw new Problem('roleBeyondYourOwn');
    if (before.version !== version) throw new Problem('editConflict');

    await checkLinks(ctx, before, given, jobRoles);
    await updatePerson(ctx, id, { ...given, leaveDate: await lastDay(ctx, before, given) });
    await saveRest(ctx, id, { customValues, secondaryManagerIds });
  });
}

async function saveRest(
  ctx: Context,
  id: number,
  { customValues = [], secondaryManagerIds }: PersonInput,
): Promise<void> {
  await checkValues(ctx, customValues);
  await setCustomValues(ctx, id, customValues);
  if (!secondaryManagerIds) return;

  const wanted = new Set(secondaryManagerIds);
  if (wanted.has(id)) throw invalidField('secondaryManagerIds', 'managerCycle');
  const present = new Set((await listSecondaryManagers(ctx, id)).map((manager) => manager.id));
  if (wanted.symmetricDifference(present).size === 0) return;
  await checkManagers(ctx, 'secondaryManagerIds', {
    added: [...wanted.difference(present)],
    removed: [...present.difference(wanted)],
  });
  await setSecondaryManagers(ctx, id, secondaryManagerIds);
}

/** Only a leaver has a last day at work. It is today unless another is given, and is never still to come. */
async function lastDay(ctx: Context, before: Before, given: Given) {
  const { status, hireDate } = { ...before, ...given };
  if (status !== 'left') return null;

  const today = await orgToday(ctx);
  if (given.leaveDate === undefined) {
    if (before.status === 'left') return undefined;
    return hireDate && hireDate > today ? null : today;
  }
  if (given.leaveDate && given.leaveDate > today) throw invalidField('leaveDate', 'dateInFuture');
  if (given.leaveDate && hireDate && hireDate > given.leaveDate)
    throw invalidField('leaveDate', 'datesReversed');
  return given.leaveDate;
}

async function checkLinks(ctx: Context, before: Before, given: Given, jobRoles: JobRoleNames) {
  const { jobRoleId, unitId, managerId } = given;
  if (jobRoleId && !(await findJobRole(ctx, jobRoleId, jobRoles)))
    throw invalidField('jobRoleId', 'unknownItem');

  const isBack = before.status === 'left' && given.status && given.status !== 'left';
  if (unitId !== undefined && unitId !== before.unitId) await checkUnit(ctx, unitId);
  else if (isBack) await checkUnit(ctx, before.unitId ?? null);

  if (managerId !== undefined && managerId !== before.managerId)
    await checkManagers(ctx, 'managerId', {
      added: managerId ? [managerId] : [],
      removed: before.managerId ? [before.managerId] : [],
    });
}

async function checkUnit(ctx: Context, unitId: number | null): Promise<void> {
  const unit = await ctx.db
    .selectFrom('orgUnits as unit')
    .select('status')
    .where('id', '=', unitId ?? 0)
    .where(isInReach(ctx, 'MANAGE_PEOPLE', 'unit.id'))
    .executeTakeFirst();
  if (!unit && !can(ctx, 'MANAGE_PEOPLE')) throw invalidField('unitId', 'outsideYourUnit');
  if (unit && unit.status !== 'active') throw invalidField('unitId', 'unitNotOpen');
}

/** A unit's administrator neither gives a report to someone outside it, nor takes one from them. */
async function checkManagers(
  ctx: Context,
  field: string,
  { added, removed }: { added: number[]; removed: number[] },
): Promise<void> {
  const managers = await ctx.db
    .selectFrom('people as person')
    .select([
      'id',
      'status',
      sql<boolean | null>`${isInReach(ctx, 'MANAGE_PEOPLE')}`.as('isInReach'),
    ])
    .where(isAnyOf('id', [...added, ...removed]))
    .execute();
  if (managers.length < added.length + removed.length) throw invalidField(field, 'unknownItem');
  if (managers.some((manager) => !manager.isInReach)) throw invalidField(field, 'outsideYourUnit');
  if (managers.some(({ id, status }) => status === 'left' && added.includes(id)))
    throw invalidField(field, 'hasLeft');
}
