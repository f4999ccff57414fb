import { sql, type RawBuilder } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { switchSetting } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { lockDirectory } from './directory.ts';

export const showSecondaryManager = switchSetting('show_secondary_manager', 'people', false);

/** The setting as SQL, so that what depends on it can be part of any query. */
export const areSecondariesOn = sql`exists (select from settings where key = ${sql.lit(showSecondaryManager.key)} and value = 'true')`;

/** A subquery for the people whose secondary manager this is. */
export const secondaryReportsOf = (manager: number | RawBuilder<unknown>) => sql<number>`(
  select report.id from secondary_managers join people report on report.id = secondary_managers.person_id
  where secondary_managers.manager_id = ${manager} and report.status <> 'left' and ${areSecondariesOn}
)`;

export const listSecondaryManagers = ({ db }: Context, personId: number) =>
  db
    .selectFrom('secondaryManagers as link')
    .innerJoin('people', 'people.id', 'link.managerId')
    .select(['id', 'name'])
    .where('personId', '=', personId)
    .orderBy(byName('name'))
    .execute();

/** The caller has checked the managers, and that they differ from the present ones. */
export function setSecondaryManagers(
  outer: Context,
  personId: number,
  managerIds: readonly number[],
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    await ctx.db.deleteFrom('secondaryManagers').where('personId', '=', personId).execute();
    await sql`
      with added as (
        insert into secondary_managers select distinct ${personId}::bigint, unnest(${managerIds}::bigint[])
      )
      update people set version = version + 1 where id = ${personId}
    `.execute(ctx.db);
    await recordAudit(ctx, 'person.updated', {
      personId,
      details: { secondaryManagerIds: managerIds },
    });
  });
}
