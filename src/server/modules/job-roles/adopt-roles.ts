import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/taxonomy-editing.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { peopleChanged } from '#modules/people/api.ts';
import { lockTaxonomy } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { matchesRoleFilter } from './managed-lists.ts';

const heldRoleIds = sql`select job_role_id from people where job_role_id is not null and status <> 'left'`;

/** A role that someone has is always one of the organisation's own. */
export function adoptJobRoles(
  outer: Context,
  { isAdopted, roles }: CheckedInput<typeof contract.adoptJobRoles>,
) {
  const isChosen = Array.isArray(roles) ? isAnyOf('id', roles) : matchesRoleFilter(roles);
  const wouldChange = sql`${isChosen} and is_adopted <> ${isAdopted}`;
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const changed = await idsFrom(
      ctx.db,
      sql`update job_roles set is_adopted = ${isAdopted} where ${wouldChange} and (${isAdopted} or id not in (${heldRoleIds})) returning id`,
    );
    // Read after the change, a filter by state finds just those that stayed.
    const held = await idsFrom(ctx.db, sql`select id from job_roles where ${wouldChange}`);
    if (changed.length > 0)
      await recordAudit(ctx, isAdopted ? 'job_role.adopted' : 'job_role.set_aside', {
        details: { roles: changed.length },
      });
    return { changed: changed.length, held: held.length };
  });
}

/** Until an administrator has put a published role aside, every imported role is listed. */
export const hasChosenRoles = async ({ db }: Context) =>
  Boolean(
    await db
      .selectFrom('jobRoles')
      .select('id')
      .where('isAdopted', '=', false)
      .where('source', 'in', ['esco', 'onet'])
      .limit(1)
      .executeTakeFirst(),
  );

export const adoptHeldRoles = peopleChanged.subscribe({
  name: 'job-roles.adopt-held',
  inTransaction: true,
  async run({ db }, { personIds }) {
    await sql`
      update job_roles set is_adopted = true where not is_adopted and id in (${heldRoleIds} and ${isAnyOf('people.id', personIds)})
    `.execute(db);
  },
});
