import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf, lock, type Paging } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { searchColleagues } from './colleagues.ts';
import { peopleChanged } from './events.ts';

const isColleagueOf = ({ actor }: UserContext) =>
  sql<boolean>`(person.status <> 'left' and person.id <> ${actor.id})`;

export const listPossibleDelegates = (ctx: UserContext, search: Paging & { q: string }) =>
  searchColleagues(ctx, isColleagueOf(ctx), search);

export const listDelegates = (ctx: UserContext) =>
  searchColleagues(
    ctx,
    sql`person.id in (select delegate_id from delegates where manager_id = ${ctx.actor.id})`,
    { q: '', page: 1, pageSize: 100 },
  );

export function setDelegates(
  outer: UserContext,
  { personIds }: { personIds: number[] },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const managerId = ctx.actor.id;
    await lock(ctx.db, `delegates ${managerId}`);
    await ctx.db.deleteFrom('delegates').where('managerId', '=', managerId).execute();
    const { rows } = await sql`
      insert into delegates select ${managerId}, id from people person
      where ${isAnyOf('id', personIds)} and ${isColleagueOf(ctx)} returning delegate_id
    `.execute(ctx.db);
    if (rows.length < new Set(personIds).size) throw invalidField('personIds', 'unknownItem');
    await recordAudit(ctx, 'acting.delegates_changed', {
      details: { personIds, people: rows.length },
    });
  });
}

/** So that a rehire does not bring an old delegation back. */
export const endDelegationsOfLeavers = peopleChanged.subscribe({
  name: 'people.end-delegations-of-leavers',
  inTransaction: true,
  async run({ db }, { leftIds }) {
    if (leftIds.length === 0) return;
    await db
      .deleteFrom('delegates')
      .where((eb) => eb.or([isAnyOf('managerId', leftIds), isAnyOf('delegateId', leftIds)]))
      .execute();
  },
});
