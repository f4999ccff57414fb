import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/job-roles.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { lockTaxonomy } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, contains, inputRows, pageFrom } from '#platform/db/sql.ts';
import { defineEvent } from '#platform/events.ts';
import { Problem } from '#platform/problem.ts';
import { roleColumns } from './edit-job-role.ts';

export const jobFamilyRenamed = defineEvent<{ from: string; to: string }>(
  'job-roles.family-renamed',
);

/** A family is only a name, so one of its roles lends it an id. */
export const jobFamilies = (q: string) => sql<{ id: number; name: string; roles: number }>`(
  select min(id) as id, family as name, count(*) as roles from job_roles
  where is_adopted and ${contains('family', q)} group by family
)`;

export function listJobFamilies(
  { db }: Context,
  { q, ...paging }: CheckedInput<typeof contract.listJobFamilies>,
) {
  const families = db.selectFrom(jobFamilies(q).as('family')).selectAll();
  return pageFrom(families.orderBy(byName('name')), paging);
}

export function renameJobFamily(
  outer: Context,
  { from, name }: CheckedInput<typeof contract.renameJobFamily>,
) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const roles = await ctx.db
      .selectFrom('jobRoles')
      .selectAll()
      .where('family', '=', from)
      .execute();
    if (roles.length === 0) throw new Problem('notFound');
    const rows = roles.map((role) => ({ id: role.id, ...roleColumns({ ...role, family: name }) }));
    await sql`
      update job_roles set family = ${name}, search = input.search, version = version + 1
      from ${inputRows(rows, { id: 'bigint', search: 'tsvector' })} where job_roles.id = input.id
    `.execute(ctx.db);
    await jobFamilyRenamed.publish(ctx, { from, to: name });
    await recordAudit(ctx, 'job_role.lists_changed', {
      details: { kind: 'family', before: from, name },
    });
  });
}
