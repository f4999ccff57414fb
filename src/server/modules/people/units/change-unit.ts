import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/units.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isTrue, jsonb } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { found, invalidField, Problem, toFailure } from '#platform/problem.ts';
import { lockDirectory } from '../directory.ts';
import { peopleChanged } from '../events.ts';
import { keepFormerUnit } from './former-units.ts';
import { presentTree, treeOn, unitsUnder, unitsWithin, type PlacedUnit } from './tree.ts';

interface Change {
  unitId: number;
  kind: contract.UnitChange['kind'];
  /** Where a move puts it. */
  parentId: number | null;
}

const statusAfter = { open: 'active', close: 'closed', move: undefined } as const;

/** Refuses a change that does not fit a tree. Returns the unit as it is there, and its parent afterwards. */
async function check({ db }: Context, change: Change, tree: RawBuilder<PlacedUnit>) {
  const within = unitsUnder(sql`select ${change.unitId}::bigint`, tree);
  const find = (id: number) =>
    db
      .selectFrom(tree.as('unit'))
      .selectAll()
      .select(sql<boolean>`id in ${within}`.as('isWithin'))
      .where('id', '=', id)
      .executeTakeFirst();

  const unit = found(await find(change.unitId));
  const parentId = change.kind === 'move' ? change.parentId : unit.parentId;
  const parent = parentId === null ? null : await find(parentId);
  if (parent === undefined) throw invalidField('parentId', 'unknownItem');

  const status = statusAfter[change.kind] ?? unit.status;
  const names = { unit: unit.name, parent: parent?.name ?? '' };
  if (parent?.isWithin) throw new Problem('unitCycle', names);
  if (parent && status === 'active' && parent.status !== 'active')
    throw new Problem('parentNotOpen', names);
  return { unit, parent, isSame: parentId === unit.parentId && status === unit.status };
}

/** Asked only when the closing takes effect, because people are usually moved out in the meantime. */
async function checkEmpty({ db }: Context, { id, name }: PlacedUnit): Promise<void> {
  const isOccupied = sql`
    exists (select from people where unit_id = ${id} and status <> 'left')
      or exists (select from org_units where parent_id = ${id} and status = 'active')
  `;
  if (await isTrue(db, isOccupied)) throw new Problem('unitNotEmpty', { unit: name });
}

async function checkNow(ctx: Context, change: Change) {
  const result = await check(ctx, change, presentTree);
  if (change.kind === 'close') await checkEmpty(ctx, result.unit);
  return result;
}

type Checked = Awaited<ReturnType<typeof check>>;

async function apply(ctx: Context, changeId: number, { kind }: Change, { unit, parent }: Checked) {
  await ctx.db
    .updateTable('unitChanges')
    .set({ state: 'applied', oldParentId: unit.parentId, oldStatus: unit.status })
    .where('id', '=', changeId)
    .execute();
  if (kind === 'move') await keepFormerUnit(ctx, unit.id);
  await ctx.db
    .updateTable('orgUnits')
    .set({ parentId: parent?.id ?? null, status: statusAfter[kind] })
    .where('id', '=', unit.id)
    .execute();
  if (kind !== 'move') return;
  const moved = sql`select id from people where unit_id in ${unitsWithin([unit.id])}`;
  await peopleChanged.publish(ctx, { personIds: await idsFrom(ctx.db, moved), leftIds: [] });
}

function audit(ctx: Context, { kind }: Change, { unit, parent }: Checked) {
  const details = { unitId: unit.id, title: unit.name };
  return kind === 'move'
    ? recordAudit(ctx, 'unit.moved', {
        details: { ...details, parentId: parent?.id ?? null, parent: parent?.name ?? null },
      })
    : recordAudit(ctx, kind === 'open' ? 'unit.opened' : 'unit.closed', { details });
}

/** Makes a change now, or schedules it. The caller has locked the directory. Returns nothing if it changes nothing. */
export async function recordChange(ctx: Context, change: Change, effectiveDate?: string) {
  const today = await orgToday(ctx);
  const effectiveOn = effectiveDate ?? today;
  if (effectiveOn < today) throw invalidField('effectiveDate', 'dateInPast');

  const isLater = effectiveOn > today;
  const checked = await (isLater ? check(ctx, change, treeOn(effectiveOn)) : checkNow(ctx, change));
  if (checked.isSame) return undefined;
  const { id } = await ctx.db
    .insertInto('unitChanges')
    .values({
      ...change,
      state: 'scheduled',
      failure: null,
      effectiveOn,
      recordedAt: ctx.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!isLater) await apply(ctx, id, change, checked);
  return { ...checked, isLater };
}

function changeUnit(outer: Context, change: Change, effectiveDate?: string): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const done = await recordChange(ctx, change, effectiveDate);
    if (done?.isLater)
      await recordAudit(ctx, 'unit.scheduled', {
        details: { ...change, title: done.unit.name, dueDate: effectiveDate },
      });
    else if (done) await audit(ctx, change, done);
  });
}

export const moveUnit = (
  ctx: Context,
  { id, parentId, effectiveDate }: CheckedInput<typeof contract.moveUnit>,
) => changeUnit(ctx, { unitId: id, kind: 'move', parentId }, effectiveDate);

export function setUnitStatus(
  ctx: Context,
  { id, status, effectiveDate }: CheckedInput<typeof contract.setUnitStatus>,
) {
  const kind = status === 'active' ? 'open' : 'close';
  return changeUnit(ctx, { unitId: id, kind, parentId: null }, effectiveDate);
}

export function cancelUnitChange(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const change = await ctx.db
      .deleteFrom('unitChanges')
      .where('id', '=', id)
      .where('state', '<>', 'applied')
      .returning(['unitId', 'kind', 'effectiveOn as dueDate'])
      .returning(sql<string>`(select name from org_units where id = unit_id)`.as('title'))
      .executeTakeFirst();
    await recordAudit(ctx, 'unit.cancelled', { details: found(change) });
  });
}

/** Makes the changes whose day has come, in the order that they were planned. One that no longer fits is marked, and waits for someone to see it. */
export const applyUnitChanges: Job = {
  name: 'people.apply-unit-changes',
  schedule: '1 * * * *',
  async run(outer) {
    const today = await orgToday(outer);
    const findDue = ({ db }: Context) =>
      db
        .selectFrom('unitChanges')
        .select(['id', 'unitId', 'kind', 'parentId'])
        .where('state', '=', 'scheduled')
        .where('effectiveOn', '<=', today)
        .orderBy('effectiveOn')
        .orderBy('id')
        .execute();
    if ((await findDue(outer)).length === 0) return;

    await transaction(outer, async (ctx) => {
      await lockDirectory(ctx);
      for (const change of await findDue(ctx)) await applyOrMark(ctx, change);
    });
  },
};

async function applyOrMark(ctx: Context, change: Change & { id: number }): Promise<void> {
  const checked = await checkNow(ctx, change).catch(async (error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    await ctx.db
      .updateTable('unitChanges')
      .set({ state: 'failed', failure: jsonb(toFailure(error)) })
      .where('id', '=', change.id)
      .execute();
    return undefined;
  });
  if (!checked) return;
  await apply(ctx, change.id, change, checked);
  await audit(ctx, change, checked);
}
