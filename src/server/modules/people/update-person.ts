import { sql } from 'kysely';
import { changesBetween, recordAudit } from '#modules/audit/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { checkPerson, type PersonValues } from './check-person.ts';
import { lockDirectory, personSearchVector } from './directory.ts';
import { peopleChanged } from './events.ts';
import { keepFormerNames } from './former-names.ts';
import { recordHistory } from './history.ts';
import { administratorPermission, holdsAll, loadPermissions } from './policy.ts';
import { checkNothingLost } from './roles/last-administrator.ts';

/** Whoever controls these controls the account. */
const accountFields = new Set(['email', 'employeeId', 'status']);

/**
 * Changes the values that are given, with history, audit entry and event. The caller has decided that the actor may
 * edit this person. It still refuses to hand over a more powerful account, or to leave the organisation with no administrator.
 */
export function updatePerson(
  outer: Context,
  id: number,
  changes: Partial<PersonValues>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const before = found(
      await ctx.db.selectFrom('people').selectAll().where('id', '=', id).executeTakeFirst(),
    );
    if (before.erasedAt) throw new Problem('personErased');
    const changed: Partial<PersonValues> = Object.fromEntries(
      Object.entries(changes).filter(
        ([field, value]) => value !== undefined && value !== Reflect.get(before, field),
      ),
    );
    const fields = Object.keys(changed);
    if (fields.length === 0) return;

    const after = { ...before, ...changed };
    const permissions = await loadPermissions(ctx, id);
    const isAnothers = id !== ctx.actor.id;
    if (
      isAnothers &&
      fields.some((field) => accountFields.has(field)) &&
      !holdsAll(ctx.actor, permissions)
    )
      throw new Problem('roleBeyondYourOwn');
    await checkPerson(ctx, id, { ...changed, email: after.email, employeeId: after.employeeId });

    await keepFormerNames(
      ctx,
      sql`select ${id}::bigint, ${after.firstName}::text, ${after.lastName}::text, ${after.employeeId}::text`,
    );
    await ctx.db
      .updateTable('people')
      .set({ ...changed, search: personSearchVector(after), version: before.version + 1 })
      .where('id', '=', id)
      .execute();
    const isLeaving = changed.status === 'left';
    if (isLeaving && permissions.includes(administratorPermission))
      await checkNothingLost(ctx, permissions);

    await recordHistory(ctx, [id], await orgToday(ctx));
    await recordAudit(ctx, isLeaving ? 'person.deactivated' : 'person.updated', {
      personId: id,
      details: { fields },
      personal: { changes: await withNames(ctx, changesBetween(before, after, fields)) },
    });
    await peopleChanged.publish(ctx, { personIds: [id], leftIds: isLeaving ? [id] : [] });
  });
}

const linkedTables: Record<string, 'orgUnits' | 'locations' | 'people' | undefined> = {
  unitId: 'orgUnits',
  locationId: 'locations',
  managerId: 'people',
};

/** The audit log is read long afterwards, when a unit may be renamed or gone. */
async function withNames({ db }: Context, changes: ReturnType<typeof changesBetween>) {
  for (const change of changes) {
    const table = linkedTables[change.field];
    for (const side of ['before', 'after'] as const) {
      const id = change[side];
      if (table && typeof id === 'number')
        change[side] = (
          await db.selectFrom(table).select('name').where('id', '=', id).executeTakeFirst()
        )?.name;
    }
  }
  return changes;
}
