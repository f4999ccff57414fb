import { sql } from 'kysely';
import { reportsOf, updatePerson } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf, jsonb } from '#platform/db/sql.ts';
import { ownId, scimId, userType } from '../scim/schema.ts';
import type { Snapshot } from '../tables.ts';
import { holdersOfUserName } from './search-users.ts';

/** The standard asks for a manager's id. Providers also send their own id for them, a user name, an address or an employee number. */
export async function findManager({ db }: Context, reference: string): Promise<number | undefined> {
  const { rows } = await sql<{ id: number }>`
    select id from (
      select 1 as rank, id from people where id = ${ownId(userType, reference) ?? 0}
      union all select 2, person_id from scim_users where lower(external_id) = lower(${reference})
      union all select 3, id from ${holdersOfUserName(reference)} as holders (id)
      union all select 4, id from people where email = ${reference.toLowerCase()}
      union all select 5, id from people where lower(employee_id) = lower(${reference})
    ) as named
    where not exists (select from scim_users where person_id = named.id and deleted_at is not null)
    order by rank, id limit 1
  `.execute(db);
  return rows[0]?.id;
}

/** Gives these people the reports who named them before they were here. */
export async function linkAwaitingReports(ctx: Context, managerIds: number[]): Promise<void> {
  const { rows } = await sql<{ reportId: number; managerId: number }>`
    select distinct on (waiting.person_id) waiting.person_id as report_id, person.id as manager_id
    from people person
    left join scim_users link on link.person_id = person.id
    join scim_users waiting on waiting.awaited_manager = any(
      array[link.user_name_key, lower(link.external_id), person.email, lower(person.employee_id)]
    )
    where exists (select from scim_users where awaited_manager is not null)
      and ${isAnyOf('person.id', managerIds)} and link.deleted_at is null and waiting.person_id <> person.id
    order by waiting.person_id, person.id
  `.execute(ctx.db);

  for (const { reportId, managerId } of rows) {
    // A cycle must not keep the manager out. The report goes on waiting.
    const below = await idsFrom(
      ctx.db,
      sql`select 1 where ${managerId}::bigint in ${reportsOf(reportId, 'all')}`,
    );
    if (below.length > 0) continue;

    const manager = jsonb({ manager: scimId(userType, managerId) });
    await ctx.db
      .updateTable('scimUsers')
      .set({ awaitedManager: null, snapshot: sql<Snapshot>`snapshot || ${manager}` })
      .where('personId', '=', reportId)
      .execute();
    await updatePerson(ctx, reportId, { managerId });
  }
}
